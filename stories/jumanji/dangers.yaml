# Our own thirty danger cards. The numbers follow the printed deck: twelve 1s, fourteen 3s, four 5s.
# A card's sound is played in the middle of its riddle.
version: 1

dangers:
  - riddle: The ground goes soft, your feet go slow. Quicksand wants to taste your toe!
    symbol: rope
    number: 1
    sound: bubbles
  - riddle: Green and creepy, up they twine. Look out! Here comes a tickling vine!
    symbol: saber
    number: 3
    sound: rustle
  - riddle: Who swings and chatters, leaps and hoots? It's monkeys, wearing all your boots!
    symbol: die
    number: 1
    sound: chatter
  - riddle: A creak, a crack, a mighty roar. A tree is growing through the floor!
    symbol: axe
    number: 3
    sound: crash
  - riddle: A tiny hum, a hungry whine. Mosquitoes think it's time to dine!
    symbol: racquet
    number: 1
    sound: buzz
  - riddle: A golden mane, a sleepy head. A lion's yawning on your bed!
    symbol: open door
    number: 3
    sound: snore
  - riddle: A drip, a drop, and no one cares. Now rivers tumble down the stairs!
    symbol: raft
    number: 5
    sound: splash
  - riddle: The bridge is old, the planks are few. And one just fell from under you!
    symbol: rope
    number: 3
    sound: creak
  - riddle: Eight long legs and silver thread. A web is hanging overhead!
    symbol: saber
    number: 1
    sound: heartbeat
  - riddle: Round and round, which way to go? The fog has come, and hangs so low!
    symbol: die
    number: 3
    sound: wind
  - riddle: Bamboo shoots up, row on row. It's made a cage, you cannot go!
    symbol: axe
    number: 1
    sound: knock
  - riddle: They sleep all day, heels over head. The bats have tumbled out of bed!
    symbol: racquet
    number: 3
    sound: screech
  - riddle: The teacups shake, the windows hum. Make way, for here the elephants come!
    symbol: open door
    number: 5
    sound: stampede
  - riddle: That bumpy log has quite a smile. Oh dear, it is a crocodile!
    symbol: raft
    number: 1
    sound: splash
  - riddle: The leaves hide something dark and deep. A pit, and it's too late to leap!
    symbol: rope
    number: 3
    sound: whoosh
  - riddle: No arms, no legs, but what a hug! A python's underneath the rug!
    symbol: saber
    number: 3
    sound: hiss
  - riddle: Red and blue, they squawk all day. The parrots send you the wrong way!
    symbol: die
    number: 1
    sound: chirp
  - riddle: The thorns grow thick, the thorns grow tall. They've built a prickly, stickly wall!
    symbol: axe
    number: 3
    sound: rustle
  - riddle: Something wobbles, way up high. The coconuts begin to fly!
    symbol: racquet
    number: 1
    sound: boing
  - riddle: Left, right, left, they march and dance. Your kitchen's full of army ants!
    symbol: open door
    number: 1
    sound: footsteps
  - riddle: Two little ears, one giant grin. A hippo's bath, and you fell in!
    symbol: raft
    number: 3
    sound: splash
  - riddle: The mountain grumbles, glowing red. Climb high! There's lava up ahead!
    symbol: rope
    number: 5
    sound: thunder
  - riddle: A pretty flower, just for you. But this one snaps, and likes to chew!
    symbol: saber
    number: 1
    sound: knock
  - riddle: Two yellow eyes, a spotted back. A leopard's sniffing at your track!
    symbol: die
    number: 3
    sound: roar
  - riddle: The temple door slides shut, ker-thunk! It's wedged behind a fallen trunk!
    symbol: axe
    number: 3
    sound: crash
  - riddle: You found some honey in the trees. And now you've also found the bees!
    symbol: racquet
    number: 3
    sound: buzz
  - riddle: Who's that giggling in the night? Hyenas, out to get a bite!
    symbol: open door
    number: 1
    sound: chatter
  - riddle: The sky goes black, it's dark at noon. Here comes the drenching, great monsoon!
    symbol: raft
    number: 3
    sound: rain
  - riddle: A whirling wind is whistling through. It wants to dance away with you!
    symbol: die
    number: 5
    sound: wind
  - riddle: It gurgles, bubbles, slurps and goos. The swamp has swallowed both your shoes!
    symbol: raft
    number: 1
    sound: bubbles
