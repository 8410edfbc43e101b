version: 1
number: 14
title: The Hardest Gym in the World
about: The last Gym is babysitting five baby Pokémon, and one of them goes missing.
also: [babies, babysitting, the last gym, Eevee, the nursery]
recap: Last time, you looked after five baby Pokémon, and got the very last key to Mount Tiptop.
cast:
  Nanny Thunder: woman
  Eevee: squeaky
  Professor: grandma

scenes:
  the yellow house:
    - <thunder> This is it. The last Gym. Champions have run from this place, crying for their mothers.
    - do: Show me your muscles, and give your fiercest growl!
      reply: <creak> The door opens.
    - Nanny Thunder: Hello, poppets. I'm Nanny Thunder. I'm just popping out for some milk. All you have to do is mind
        the babies. There are five. There should still be five when I get back.
    - do: That sounds easy. Doesn't it?
      reply: Click goes the door.
    - Five baby Pokémon sit in a row. Bulbasaur. Charmander. Squirtle. Pikachu. And a ball of fluff called Eevee. They
      gaze at you. Then they all begin to howl. <screech>
    - ask: How will you cheer up five babies?
      ideas:
        - words: [make funny faces, play peekaboo, tickle them, do a silly dance, make them laugh]
          then:
            - do: Show me your silliest face, and make a noise to go with it.
              reply: The babies want you to do that four hundred more times.
        - words: [sing to them, sing a lullaby, rock them, give them a cuddle, read them a story]
          then:
            - remember: calm
            - <lullaby> One by one, they stop, and hiccup. They think that you are wonderful. They will do anything you
              say.
        - words: [give them toys, give them a teddy, give them a rattle, play with them]
          then:
            - You hand out toys from the cupboard. The babies cheer up at once, and throw them at you.
        - words: [give them milk, feed them, give them a bottle, give them food]
          then:
            - The howling stops as if you had switched it off. They were hungry!
            - go: lunch
      other:
        win:
          - remember: calm
          - Five mouths hang open. The babies have decided that you are the cleverest people alive.
        lose:
          - They howl even louder. Then Baby Squirtle burps, and they all forget what it was about.
    - choose: Now they're bored. What's next?
      options:
        - words: [lunch time, lunch, food, feed them, eat]
          go: lunch
        - words: [painting, paint, do some painting, pictures]
          go: painting

  lunch:
    - do: It's mashed peas. Make the spoon fly in, like an airplane.
      reply: Baby Bulbasaur opens wide. Then it takes a deep breath.
    - hazard: It's going to sneeze! Take cover!
      good: ["{trainer} hides behind a tray.", "The peas whistle past {trainer}.", "{trainer} catches them in a bib."]
      bad: ["Splat. {pokemon} has a green beard.", "Splot. {pokemon} has peas in both ears."]
    - ask: <fire> Oh, no! Baby Charmander has set the tablecloth on fire! What do you do?
      ideas:
        - words: [put it out with water, squirt it, splash it, use bubbles]
          if: can squirt water
          then:
            - remember: calm
            - <splash> {helper} puts it out with one squirt. The babies clap their sticky paws.
        - words: [pour the soup on it, throw a bucket of water, get Baby Squirtle to help, use a wet towel]
          then:
            - <splash> Out it goes. Now there's soup on the floor, and the babies are swimming in it.
        - words: [get everybody away and shout for help, call the fire engine, get a grown-up, run outside]
          then:
            - remember: calm
            - That's just what to do, in a real fire too. The neighbor reaches in at the window, with her garden hose.
      other:
        win:
          - The flame goes out, with a little puff. Nanny's tablecloths are used to it.
        lose:
          - Just then, Baby Squirtle sneezes. <splash> That does it.
    - go: four babies

  painting:
    - ask: You get out the paints. {trainer}, what shall the babies paint?
      suggest: [a sun, a cat, a flower]
      reply: They try. But mostly, they paint each other.
    - hazard: Baby Pikachu has found the glitter, and the electric fan. Get down!
      good:
        - "{trainer} dives under the rug."
        - Not a speck on {trainer}.
        - "{trainer} opens an umbrella, just in time."
      bad: ["<sparkle> {pokemon} will twinkle for a week.", "{pokemon} is stuck to the wall, and very shiny."]
    - ask: Now there are five painted babies, and Baby Charmander is eating a crayon. How will you get them clean?
      ideas:
        - words: [give them a bath, wash them, use soap and water, wipe them with a cloth]
          then:
            - <splash> Baby Squirtle helps. It washes the babies, and the curtains, and the piano.
        - words: [squirt them in the garden, spray them with water, use a hose]
          if: can squirt water
          then:
            - remember: calm
            - <rain> {helper} makes a fountain. They line up for it, as good as gold.
        - words: [roll them on some paper, make a picture, leave them painted]
          then:
            - remember: calm
            - They roll about until all the paint is on the paper. It's a masterpiece, and they are worn out.
      other:
        win:
          - They come up as good as new, and smelling of strawberries.
        lose:
          - Now you are painted, too. At least you all match.
    - go: four babies

  four babies:
    - count: Better count them. Bulbasaur. Charmander. Squirtle. Pikachu. How many babies is that?
      answer: 4
      reply: Good. No, not good! There should be five!
    - ask: Who is missing?
      suggest: [Eevee, the teddy]
      reply: Oh, no.
    - Where is fluffy little Eevee? <rustle> There's a squeak from the toy cupboard. You open the door. <crash> Out
      falls every toy in the house, in a heap as high as the roof. And the squeak is underneath.
    - ask: How will you get Eevee out?
      ideas:
        - words: [dig through the toys, tidy up, put the toys away, pull them off, use our powers]
          go: the tidying
        - words: [call Eevee gently, tempt it with a treat, say come out, offer it food]
          then:
            - remember: den
            - A small nose pokes out of a tunnel of building blocks. Eevee has made a den. You crawl in too, and there
              it sits, in a toy teacup.
            - go: eevee
        - words: [sniff it out, follow its smell, use a nose]
          if: can sniff
          then:
            - remember: den
            - "{helper} sniffs out a way in, between two teddies. It's like a little house inside. And there, in a
              teacup, is Eevee."
            - go: eevee
      other:
        win:
          - remember: calm
          - Half of the heap tumbles straight back into the cupboard!
          - go: the tidying
        lose: the tidying

  the tidying:
    - contest:
        foes: {obstacle: the toy mountain}
        size: big
        edge: calm
        between:
          - The babies are helping. They are putting the toys back on the heap.
          - Somebody steps on a building block. Everybody says, ouch.
          - You've found a fluffy tail! No, it's a slipper.
          - <footsteps> Is that Nanny Thunder, at the end of the street?
        win:
          - The last teddy flies into the cupboard. The room is tidy! And there, in a toy teacup, sits Eevee.
        lose:
          - remember: messy
          - The heap slides over, and spreads through the whole house. And down the side, in a toy teacup, comes Eevee.
    - go: eevee

  eevee:
    - ask: Eevee is safe, but its ears are drooping. Ask it what's the matter.
      suggest: [why are you sad, do you want a hug]
      reply: It sniffs.
    - Eevee: The others all know what they are. Plant, and fire, and water, and zap. Everybody asks what I'm going to
        be. And I don't know. So I hid.
    - ask: "{trainer}, what might you be, when you grow up?"
      suggest: [a star, a robot maker, a painter of pictures]
      by: Eevee
      reply: Ooh. But you don't have to be sure?
    - You tell Eevee that nobody has to know yet. Today, it can just be fluffy.
    - Eevee: I'm good at that. And thank you for looking. Hiding is only fun if somebody comes to find you.
    - count: Into the crib they go. Four babies, and one more. How many now?
      answer: 5
      reply: Thank goodness.
    - do: Rock them in your arms, and say, hush-a-bye.
      reply: <lullaby> Five little snores.
    - go: nanny comes home

  nanny comes home:
    - Nanny Thunder: Goodness, what a mess. I can't give you the Tidy Ribbon. But I count five happy babies, and that's
        what the key is for.
      if: messy
    - Nanny Thunder: A castle made of toys! I shall leave it just as it is. You get the Cozy Ribbon, and the key.
      if: den
    - Nanny Thunder: Five babies, all asleep, and I can see the carpet! Nobody has ever done it before. You get the Tidy
        Ribbon, and the key.
      if: [not messy, not den]
    - count: Jingle your keys. You had two, and here's one more. How many?
      answer: 3
      reply: <fanfare> You have every key to the mountain!
    - Nanny Thunder: Some of my bigger ones are ready to leave the nursery. They need somebody just like you.
    - give: [Bulbasaur, Charmander, Squirtle]
    - Nanny Thunder: And Eevee's big sisters have already packed. So have the Pikachu twins.
    - give: [Eevee, Pikachu]
    - center: Nurse Ladle brings soup in baby bottles. You are much too tired to argue.
    - Outside, Professor Bramble is gazing up at Mount Tiptop. For once, she isn't peeking into anything. <bell>
    - Professor: Sixty years, my Dumpling has been hiding up there. What if he's cross with me, for taking so long?
    - ask: What do you tell her?
      suggest: [it was fun, we need a nap]
      reply: She stands up straight, and ties her flowerpot on tight.
    - end: You fall asleep with a rattle in your hair. Tomorrow, you climb the mountain. But a bathtub has got there
        first, and a storm is coming.
      if: messy
      lost: yes
    - end: Tonight, you sleep in the toy castle, with a baby on each arm. Tomorrow, you climb the mountain. But a storm
        is coming, and a little bathtub is out in it.
      if: den
    - end: Tomorrow, you climb the mountain. But high above, black clouds are gathering. And a little bathtub is flying
        straight toward them.
