version: 1
number: 1
title: I Choose You!
recap: Last time, you became Pokémon Trainers. And far away, on an empty mountain, somebody rang a bell.
cast:
  Professor: grandma
  Pikachu: squeaky
keep: [pond, packed]

scenes:
  the doorstep:
    - note: Lay out two Bulbasaur, two Pikachu, Charmander and Squirtle, with the die and a coin.
    - <knock> It is early in the morning, and somebody is knocking at your door.
    - do: Call out, who's there?
      reply: Nobody answers. So you open the door.
    - There is a muddy little footprint on the step. And another. And another! Beside them lies a letter, with one
      corner chewed off.
    - Professor: Dear {trainers}. Today is the day to meet your first Pokémon. Follow the feet! Love from Professor
        Bramble.
    - ask: A Trainer needs a backpack. {trainer}, name one thing to put in it.
      remember: packed
      fallback: a wooden spoon
      reply: In goes {packed}, right at the bottom. Zip! One day, that will come in very handy.
    - go: the greenhouse

  the greenhouse:
    - The footprints go down the lane, under a gate, and into a big glass house full of plants.
    - do: Let's follow them. Stamp your feet, and say, squish, squish, squish!
      reply: What splendid mud.
    - <creak> There stands Professor Bramble. She has one red mitten, and a flowerpot on her head. She is peeking into a
      teapot.
    - Professor: Not there. Never mind. Oh, good, you came! The Pokémon were so excited that they went all shy. Now
        they're hiding.
    - ask: Can you call them out? Say something kind, in your friendliest voice.
      reply: Hush. I think it's working!
    - <rustle> A cabbage stands up and walks. It's Bulbasaur, the plant one! A lantern sneezes. <fire> It's Charmander,
      the fire one! The watering can giggles. <bubbles> It's Squirtle, the water one!
    - Pikachu: Pika, pika!
    - ask: That came from the Professor's flowerpot! Who could it be?
      reply: Let's find out.
    - Up goes the pot, and out pop two long ears. <zap> It's Pikachu, the electric one!
    - Professor: Tumbling turnips! I thought my hair felt fizzy. Now, my dears. Who will be your friend?
    - starters: [Bulbasaur, Charmander, Squirtle, Pikachu, Bulbasaur 2, Pikachu 2]
    - ask: "{trainer}, {pokemon} snuggles up to you. What will you two do for fun?"
      each: yes
      reply:
        - "{pokemon} wiggles all over. That means yes!"
        - "{pokemon} can hardly wait!"
        - "{pokemon} thinks you are the best Trainer in the world."
    - go: the footprints

  the footprints:
    - Professor: That's funny. These Pokémon all have clean feet. So who made the muddy footprints? And who has taken my
        basket of Trainer badges?
    - Outside, the mud goes two ways. One way, something is splashing. The other way, something is flapping.
    - choose: Where will you look?
      options:
        - words: [the pond, pond, the water, splashing, the splashing]
          go: the pond
        - words: [the apple tree, apple tree, the tree, tree, apples, flapping, the flapping]
          go: the apple tree

  the pond:
    - remember: pond
    - count: There are stepping stones across the pond. You hop on two. Then you hop on two more. How many stones is
        that?
      answer: 4
      reply: And only one wet sock.
    - <splash> There is the basket, floating like a boat. And the captain is a round, blue Poliwag! It carried your
      letter all that way, and nobody asked it to play.
    - ask: Poor Poliwag. What could you say to it?
      reply: Poliwag's tail begins to wag.
    - Professor: It wants a practice contest! Nobody gets hurt. You pick a power, and roll the die. A Pokémon with too
        many hits just faints, and has a nap.
    - note: Each Trainer names a power, then each rolls. The Narrator rolls for Poliwag.
    - contest:
        foes: {pokemon: Poliwag, powers: Bubble}
        between:
          - Professor: That's the way! You've got the hang of it already.
          - A bubble lands on the Professor's nose. Pop!
        win:
          - <bubbles> Poliwag flops on its back, and blows one big, happy bubble. The bubble pushes the basket right to
            your feet.
          - go: the badges
        lose:
          - Poliwag has never won anything before! It spins for joy, and over goes the basket. <splash> The badges sink
            into the mud.
          - go: the buttons

  the apple tree:
    - count: Bonk! Three apples land by your foot. Bonk! Down comes one more. How many apples is that?
      answer: 4
      reply: Somebody up there wants you to notice.
    - <chirp> It's Pidgey, with muddy toes, sitting in the basket. It carried your letter all that way, and nobody said
      thank you.
    - ask: Oh, dear. What should we tell Pidgey?
      reply: Pidgey puffs up, as round as a bun.
    - Professor: Now it wants to play! A practice contest never hurts. Choose a power, then roll the die. Too many hits,
        and a Pokémon faints. That's only a nap.
    - note: Each Trainer names a power, then each rolls. The Narrator rolls for Pidgey.
    - contest:
        foes: {pokemon: Pidgey, powers: Gust}
        between:
          - Professor: Lovely! Anyone would think you'd done this before.
          - An apple lands in the Professor's flowerpot. She saves it for later.
        win:
          - Pidgey floats down like a leaf, with a sleepy smile. The basket tumbles after it, right into your arms.
          - go: the badges
        lose:
          - Pidgey is so proud that it loops the loop. <whoosh> The badges fly out of the basket, and far away over the
            hedge.
          - go: the buttons

  the badges:
    - do: Your very first contest, and you won! Give your Pokémon a high five.
      reply: Ouch. That one had claws.
    - The Professor takes out the shiny badges, and wipes off the mud.
    - Professor: "{trainer} and {pokemon}, you are a team."
      each: yes
    - go: the soup

  the buttons:
    - remember: buttons
    - ask: Your Pokémon tried so hard. What do you tell them?
      reply: That is just what a real Trainer would say.
    - Snip, snip! The Professor cuts the gold buttons off her own coat. They make even better badges.
    - Professor: "{trainer} and {pokemon}, this one is yours."
      each: yes
    - go: the soup

  the soup:
    - do: Pat your chest, where the badge goes. Now say, I am a Pokémon Trainer!
      reply: <fanfare> So you are.
    - center: You all walk to the Pokémon Center, where Nurse Ladle makes everything better with soup. Today it is
        banana soup.
    - The Professor fills one extra bowl, and puts it outside the door. She does that every night. She doesn't say why.
    - ask: "{trainer}, what kind of soup would {pokemon} like tomorrow?"
      reply: Nurse Ladle writes that on his sleeve.
    - The sun goes down. And then, from very far away, you hear this. <bell>
    - Professor: That's the old bell on Mount Tiptop. It has rung every night since spring. But there's nobody up there.
        Nobody at all.
    - ask: So who do you think is ringing it?
      reply: The Professor writes that in her big book, and draws a star beside it.
    - Professor: Somebody ought to go and find out. Somebody with a backpack. Come and see me in the morning.
    - end: That night, you keep your gold button under your pillow. Something warm curls up on your feet. Tomorrow, the
        journey begins.
      if: buttons
      lost: yes
    - end: That night, something warm curls up on the end of your bed, and starts to snore. Tomorrow, there is a whole
        world to explore.
