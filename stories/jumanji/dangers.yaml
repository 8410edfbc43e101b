# Our own thirty danger cards. The numbers follow the printed deck: twelve 1s, fourteen 3s, four 5s.
version: 1

dangers:
  - riddle: The ground goes soft. The ground goes slow. Quicksand wants to taste your toe!
    symbol: rope
    number: 1
  - riddle: Green and creepy, up they twine. Look out! Here comes a tickling vine!
    symbol: saber
    number: 3
  - riddle: Who took the jam? Who swings and hoots? It's monkeys, wearing all your boots!
    symbol: die
    number: 1
  - riddle: A creak, a crack, a mighty roar. A tree is growing through the floor!
    symbol: axe
    number: 3
  - riddle: A tiny hum, a hungry whine. Mosquitoes think it's time to dine!
    symbol: racquet
    number: 1
  - riddle: A golden mane, a sleepy head. A lion's yawning on your bed!
    symbol: open door
    number: 3
  - riddle: A drip, a drop, and no one cares. Now rivers tumble down the stairs!
    symbol: raft
    number: 5
  - riddle: The bridge is old. The planks are few. And one just fell from under you!
    symbol: rope
    number: 3
  - riddle: Eight long legs and silver thread. A web is hanging overhead!
    symbol: saber
    number: 1
  - riddle: Round and round, which way to go? The fog has come, and hangs so low!
    symbol: die
    number: 3
  - riddle: Tall bamboo, row after row, has made a cage. You cannot go!
    symbol: axe
    number: 1
  - riddle: They sleep all day, heels over head. The bats have tumbled out of bed!
    symbol: racquet
    number: 3
  - riddle: The teacups shake. The windows hum. Make way, make way! The elephants come!
    symbol: open door
    number: 5
  - riddle: That bumpy log has quite a smile. Oh dear. It is a crocodile!
    symbol: raft
    number: 1
  - riddle: A pit is hiding, dark and deep, beneath the leaves. Too late to leap!
    symbol: rope
    number: 3
  - riddle: No arms, no legs, but what a hug! A python's underneath the rug!
    symbol: saber
    number: 3
  - riddle: Red and blue, they squawk all day. The parrots send you the wrong way!
    symbol: die
    number: 1
  - riddle: The thorns grow thick. The thorns grow tall. They've built a prickly, stickly wall!
    symbol: axe
    number: 3
  - riddle: Look up! Look out! From way up high, the coconuts begin to fly!
    symbol: racquet
    number: 1
  - riddle: Left, right, left, they march and dance. Your kitchen's full of army ants!
    symbol: open door
    number: 1
  - riddle: Two little ears, one giant grin. A hippo's bath, and you fell in!
    symbol: raft
    number: 3
  - riddle: The mountain grumbles, glowing red. Climb high! There's lava up ahead!
    symbol: rope
    number: 5
  - riddle: A pretty flower, just for you. But this one snaps, and likes to chew!
    symbol: saber
    number: 1
  - riddle: Two yellow eyes, a spotted back. A leopard's sniffing at your track!
    symbol: die
    number: 3
  - riddle: The temple door slides shut. Ker-thunk! It's wedged behind a fallen trunk!
    symbol: axe
    number: 3
  - riddle: You found some honey in the trees. And now you've also found the bees!
    symbol: racquet
    number: 3
  - riddle: Who's that giggling in the night? Hyenas, out to get a bite!
    symbol: open door
    number: 1
  - riddle: The sky goes black. It's dark at noon. Hold on! Here comes the big monsoon!
    symbol: raft
    number: 3
  - riddle: The wind goes round. The wind goes whoo! It wants to dance away with you!
    symbol: die
    number: 5
  - riddle: It gurgles, bubbles, slurps and goos. The swamp has swallowed both your shoes!
    symbol: raft
    number: 1
