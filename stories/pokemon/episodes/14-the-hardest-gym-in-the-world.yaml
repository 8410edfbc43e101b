version: 1
number: 14
title: The Hardest Gym in the World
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
    - ask: "{trainer}, how will you cheer up a baby?"
      each: yes
      reply:
        - It works! One baby stops, and hiccups.
        - "{pokemon} joins in, and gets a gummy smile."
        - The babies want you to do that four hundred more times.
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
    - Baby Charmander toasts the tablecloth. <fire> Baby Squirtle puts it out. <splash> Now there's soup on the floor,
      and the babies are swimming in it.
    - go: four babies

  painting:
    - ask: You get out the paints. {trainer}, what shall the babies paint?
      reply: They try. But mostly, they paint each other.
    - hazard: Baby Pikachu has found the glitter, and the electric fan. Get down!
      good:
        - "{trainer} dives under the rug."
        - Not a speck on {trainer}.
        - "{trainer} opens an umbrella, just in time."
      bad: ["<sparkle> {pokemon} will twinkle for a week.", "{pokemon} is stuck to the wall, and very shiny."]
    - Baby Bulbasaur paints the ceiling. Baby Squirtle washes the brushes, and the curtains, and the piano. <splash>
      Baby Charmander is eating a crayon.
    - go: four babies

  four babies:
    - count: Better count them. Bulbasaur. Charmander. Squirtle. Pikachu. How many babies is that?
      answer: 4
      reply: Good. No, not good! There should be five!
    - ask: Who is missing?
      reply: Oh, no.
    - Where is fluffy little Eevee? <rustle> There's a squeak from the toy cupboard. You open the door. <crash> Out
      falls every toy in the house, in a heap as high as the roof. And the squeak is underneath. Dig!
    - contest:
        foes: {obstacle: the toy mountain}
        size: big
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
      reply: It sniffs.
    - Eevee: The others all know what they are. Plant, and fire, and water, and zap. Everybody asks what I'm going to
        be. And I don't know. So I hid.
    - ask: "{trainer}, what might you be, when you grow up?"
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
    - if: messy
      then:
        - Nanny Thunder: Goodness, what a mess. I can't give you the Tidy Ribbon. But I count five happy babies, and
            that's what the key is for.
      else:
        - Nanny Thunder: Five babies, all asleep, and I can see the carpet! Nobody has ever done it before. You get the
            Tidy Ribbon, and the key.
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
      reply: She stands up straight, and ties her flowerpot on tight.
    - end: You fall asleep with a rattle in your hair. Tomorrow, you climb the mountain. But a bathtub has got there
        first, and a storm is coming.
      if: messy
      lost: yes
    - end: Tomorrow, you climb the mountain. But high above, black clouds are gathering. And a little bathtub is flying
        straight toward them.
