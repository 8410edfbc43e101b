version: 1
number: 1
title: I Choose You!

scenes:
  the doorstep:
    - note: Lay out two Bulbasaur, two Pikachu, Charmander and Squirtle, with the die and a coin.
    - say: >
        Knock, knock, knock! It is early in the morning, and nobody is at the door.
        But there is a muddy little footprint on the step. And another. And another!
    - say: >
        Beside them lies a letter, with one corner chewed off. It says,
        Dear {trainers}. Today you become Pokémon Trainers. Follow the feet! Love from Professor Bramble.
    - ask: A Trainer needs a backpack. What will you put in yours?
      reply: In it goes! Zip! That may come in very handy.
    - go: the greenhouse

  the greenhouse:
    - say: >
        The footprints go down the lane, under a gate, and into a big glass house full of plants.
        There stands Professor Bramble, with a flowerpot on her head.
    - say: >
        Oh, good, you came, she says. The Pokémon were so excited to meet you that they went all shy.
        Now they're hiding, and I can't find a single one.
    - ask: Can you call them out? Say something kind, in your friendliest voice.
      reply: Shh. Listen. I think it's working!
    - sound: gems
    - say: >
        A cabbage stands up and walks. It's Bulbasaur, the green one!
        A lantern sneezes. It's Charmander, the fire one!
    - say: >
        The watering can giggles. It's Squirtle, the water one!
        And the flowerpot on the Professor's head goes, pika! It's Pikachu, the yellow one!
    - starters: [Bulbasaur, Charmander, Squirtle, Pikachu, Bulbasaur 2, Pikachu 2]
    - ask: "{trainer}, {pokemon} looks up at you. What will you two do for fun?"
      each: yes
      reply:
        - "{pokemon} wiggles all over. That means yes!"
        - "{pokemon} can hardly wait!"
        - "{pokemon} thinks you are the best Trainer in the world."
    - go: the footprints

  the footprints:
    - say: >
        Wait a moment, says the Professor. These Pokémon all have clean feet. So who made the muddy footprints?
        And who has taken my basket of Trainer badges?
    - choose: Outside, the footprints go two ways. Where will you look?
      options:
        - words: [the pond, pond, the water]
          go: the pond
        - words: [the apple tree, apple tree, the tree, tree, apples]
          go: the apple tree

  the pond:
    - say: >
        Squish, squish, squish. There is the basket, floating like a boat. And the captain is a round, blue Poliwag!
        It carried your letter all that way, and nobody asked it to play.
    - say: >
        It wants a practice contest, says the Professor. Nobody gets hurt. Pick a power, and roll the die.
        A Pokémon with too many hits just faints, and has a nap.
    - note: Each Trainer names a power, then each rolls. The Narrator rolls for Poliwag.
    - contest:
        foes:
          - {pokemon: Poliwag, hit_points: 5, extra_per_trainer: 4, powers: Bubble}
        win: pond won
        lose: pond lost

  pond won:
    - say: Poliwag flops on its back, and blows one big, happy bubble. The bubble pushes the basket right to your feet.
    - go: the badges

  pond lost:
    - say: >
        Poliwag has never won anything before! It is so pleased that it paddles the basket to shore, all by itself.
        You made its day.
    - go: the badges

  the apple tree:
    - say: >
        Bonk! An apple lands by your foot. High up in the tree sits Pidgey, with muddy toes, in a shiny new nest.
        It carried your letter all that way, and kept the basket for its trouble.
    - say: >
        It will trade for a practice contest, says the Professor. Nobody gets hurt. Pick a power, and roll the die.
        A Pokémon with too many hits just faints, and has a nap.
    - note: Each Trainer names a power, then each rolls. The Narrator rolls for Pidgey.
    - contest:
        foes:
          - {pokemon: Pidgey, hit_points: 5, extra_per_trainer: 4, powers: Gust}
        win: tree won
        lose: tree lost

  tree won:
    - say: Pidgey floats down like a leaf, and the basket tumbles after it. You catch it! Pidgey can have your woolly hat for a nest.
    - go: the badges

  tree lost:
    - say: >
        Pidgey is so proud that it does a loop in the air. Whoosh! The wind tips the basket out of the tree,
        right into your arms.
    - go: the badges

  the badges:
    - center: Everyone walks to the Pokémon Center, where there are warm towels and little bowls of soup.
    - ask: What was the best thing your Pokémon did today?
      reply: The Professor writes that down in her big book, and draws a star beside it.
    - say: She takes a badge from the basket, and wipes off the mud. {trainer}, you and {pokemon} are a team now.
      each: yes
    - sound: fanfare
    - end: >
        That night, something warm curls up on the end of your bed, and starts to snore.
        Tomorrow, there is a whole world to explore. The end.
