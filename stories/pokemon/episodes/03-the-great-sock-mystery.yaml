version: 1
number: 3
title: The Great Sock Mystery
about: You are detectives, and somebody is stealing one sock from every pair.
also: [socks, detectives, the mystery, the thief, the snake]
recap: Last time, you solved the Great Sock Mystery, and felt a strange, warm wind from the mountain.
cast:
  Mayor: man
  Granny Purl: woman
  Monty: boy
  Meowth: squeaky
  Ekans: sly
keep: [knitted]

scenes:
  the village:
    - In the village of Little Darning, everybody is hopping. Here comes the Mayor. <boing>
    - Mayor: Detectives! At last! You are detectives, aren't you?
    - do: Rub your chin, like a detective, and say, very interesting.
    - Mayor: I can tell that you're the best.
    - Mayor: Somebody is stealing our socks. Never a pair. Only one! We have to hop, to keep the cold foot off the
        ground.
    - count: Last night, the Mayor had six socks. This morning, one is gone. How many are left?
      answer: 5
      reply: And he was very fond of number six.
    - Three Pokémon were out last night. Listen carefully. There was Meowth, who has four soft paws. There was Pidgey,
      who has two scratchy feet. And there was Ekans, the snake, who has no feet at all.
    - choose: You need clues. Where will you start?
      options:
        - words: [the garden, garden, outside, the flowers]
          go: the garden
        - words: [the wool shop, wool shop, the shop, shop, wool]
          go: the wool shop

  the garden:
    - The Mayor's garden is all mud. Monty is there already, crawling about with a magnifying glass. He likes to be
      first.
    - Monty: There are no footprints. So it's obvious. The socks walked off by themselves.
    - ask: "{trainer}, can socks really walk?"
      suggest: [yes they can, no they can't]
      reply: Monty thinks about that.
    - Monty: I knew that. I was only testing you.
    - You pat the mud. He's right, there are no footprints. But there is one long, smooth, wiggly line.
    - do: That's a clue! Draw a wiggly line in the air, and say, wiggle, wiggle.
      reply: Just like that. It wiggles all the way to the gate.
    - go: the suspects

  the wool shop:
    - <creak> Granny Purl keeps the wool shop. She can knit anything. She knitted her own front door.
    - Granny Purl: I heard the thief, you know. It sounded like my kettle. But my kettle wasn't on! It went like this.
    - do: <hiss> That's a clue! Can you make that noise?
    - Granny Purl: That's it exactly! It wasn't you, was it?
    - Granny Purl: And something else was rattling. I do believe it was teeth. That thief was shivering.
    - ask: "{trainer}, what do you do when you are cold?"
      suggest: [get a blanket, drink by the fire, have a hug]
      reply: Very interesting. Perhaps the thief does that too.
    - go: the suspects

  the suspects:
    - Next, you line up the three suspects, and walk up and down in front of them.
    - do: Use your sternest voice. Say, where were you last night?
    - Meowth answers first.
    - Meowth: Singing on the fence. Ask anybody. They all threw slippers.
    - <chirp> Pidgey was fast asleep, with both feet tucked up in its feathers. And what about Ekans?
    - Ekans: Socks? Such a silly suggestion. I was simply somewhere else. Is it chilly in here?
    - ask: "{trainer}, who sounds suspicious to you?"
      suggest: [the cat, the snake, a ghost]
      reply: Perhaps. But a good detective needs proof.
    - go: the night watch

  the night watch:
    - ask: That night, you hang up one beautiful sock, as a trap. How will you know when the thief comes?
      ideas:
        - words: [hide and watch, stay up all night, keep guard, spy on it, use a camera]
          then:
            - You climb into the laundry basket, and pull the lid down.
        - words: [tie a bell to it, put a string on the sock, set an alarm, make it noisy]
          then:
            - remember: jingling
            - You sew a tiny bell inside the toe. Then you curl up nearby, to listen.
        - words: [sprinkle flour on the floor, put down paint, look for tracks, use glue, make it sticky, drop a net]
          then:
            - remember: floured
            - You spread flour and honey all round it. Whoever comes will get very white, and very sticky.
      other:
        win:
          - remember: jingling
          - Granny Purl is so impressed that she adds a little bell, for luck.
        lose:
          - It all falls down on the Mayor. So you just hide in the laundry basket.
    - ask: "{trainer}, what does that sock smell like?"
      suggest: [old cheese, a flower, a fish]
      remember: smell
      fallback: old cheese
      reply: It smells of {smell}. No thief could resist it.
    - It is very still. Then a wind comes down from Mount Tiptop. <wind> It's warm! It blows out. It blows in. It blows
      out again. How odd. But that's a different mystery.
    - flip: It makes you so sleepy. Can you stay awake?
      yellow:
        - You pinch your nose, and stay awake. Something slides over your toes. It is long, and thin, and as cold as a
          cucumber.
      red:
        - <snore> You dream that a long, cold rope is tickling your toes. And the rope says, excuse me.
    - The sock is gone! You call everybody to the town hall.
    - say: <bell> Somebody in the crowd is jingling. Somebody very low down.
      if: jingling
    - say: One long, white, sticky line leads all the way there. It has no footprints beside it.
      if: floured
    - ask: Think hard. The thief is long and thin, and only ever needs one sock. Why only one?
      suggest: [it's a snake, it's a hat]
      reply: The whole village leans closer.
    - go: the town hall

  the town hall:
    - choose: Well, detectives? Who took the socks?
      options:
        - words: [Meowth, the cat, cat]
          then:
            - Meowth: Me? I have four paws! What would I do with one sock? Wear it on my nose?
            - Meowth tries it. It does look rather good. But then somebody behind you sniffles. Somebody who smells of
              {smell}.
        - words: [Pidgey, the bird, bird]
          then:
            - <chirp> Pidgey holds up one foot, and then the other. Pidgey would need two socks! But that was a useful
              guess, because somebody else has started to blush. Somebody who smells of {smell}.
        - words: [Ekans, the snake, snake]
          then:
            - Mayor: Of course! No feet, and just one tail! What brilliant detectives!
            - Everybody turns round. There is a strong smell of {smell}.
    - do: Point your finger, and say, it was you, Ekans!
      reply: Everybody gasps.
    - Ekans: Yes, it was me. I am so cold. I keep trying them on, and they are all too short! But you can't have them
        back. Not unless you catch me!
    - ask: Ekans is slithering for the door, with the socks! What do you do?
      ideas:
        - words: [catch it in a contest, battle it, fight it, chase it, throw a Poké Ball]
          go: the chase
        - words: [promise to warm it up, give it a hug, give it a blanket, we will help you, be kind to it, make it a
            longer sock]
          go: the promise
        - words: [shut the door, block the way, lock it in, grab its tail, trap it]
          then:
            - remember: cornered
            - <crash> Ekans skids, and ties itself in a knot.
            - go: the chase
      other:
        win:
          - Ekans stops in the doorway. Nobody has ever gone to so much trouble over it.
          - go: the promise
        lose: the chase

  the promise:
    - Ekans: You aren't cross? You would help a sneaky snake like me?
    - count: It coughs up four red socks, and five blue ones. How many socks is that?
      answer: 9
      reply: The rest are in a hollow log.
    - do: Hand them back to everybody. Hold one up, and call, whose is this?
      reply: The Mayor hugs number six.
    - give: Ekans
    - go: a warm snake

  the chase:
    - say: The honey from your trap has glued its tail to the floor!
      if: floured
    - remember: cornered
      if: floured
    - contest:
        foes: {pokemon: Ekans, powers: Wrap}
        catch: yes
        edge: cornered
        between:
          - Socks are flying everywhere. One lands on the Mayor.
          - Ekans: Not the stripy one! That's my favorite!
          - Ekans has tied itself in a bow by mistake.
        win:
          - Ekans flops down, and says sorry. It shows you a hollow log, stuffed with every sock in town.
        lose:
          - remember: odd
          - Ekans wriggles up the flagpole, and sneezes. <whoosh> The socks blow all over the countryside. Ekans slides
            down, and says sorry.
    - go: a warm snake

  a warm snake:
    - The mystery is solved. But Ekans is still shivering.
    - ask: How will you warm up a snake?
      ideas:
        - words: [knit a long sock, make it a scarf, wrap it in a blanket, sew the socks together, give it a sweater]
          go: the knitting
        - words: [run a bubble bath, put it in warm water, a hot shower, a hot water bottle]
          go: the bath
        - words: [light a cozy fire, use fire, make a campfire, breathe flames, put the heater on]
          if: can make fire
          then:
            - remember: hearth
            - <fire> {helper} lights the big stove in the town hall. Ekans curls all round it, like a sausage.
            - do: Hold out your hands to the fire, and say, aah!
              reply: Soon the whole village has come to do the same.
            - go: case closed
      other:
        win:
          - Ekans is warm from its nose to its middle. Granny Purl says that wool will do for the rest.
          - go: the knitting
        lose:
          - Ekans is still a little blue. The Mayor suggests a bath.
          - go: the bath

  the knitting:
    - remember: knitted
    - do: Granny Purl hands out the needles. Wiggle your fingers, and say, clickety clack!
      reply: It grows, and grows, and grows.
    - It goes out of the door, and twice round the pond. You have knitted far too much! Ekans wriggles into one half.
      You snip off the rest, and put it in your backpack.
    - go: case closed

  the bath:
    - ask: No bath is long enough. So you fill the Mayor's gutter with warm water. What does Ekans say, as it slides in?
      suggest: [that's lovely, hooray for bubbles]
      reply: <bubbles> And it blows a bubble out of each nostril.
    - The Mayor gives Ekans a job. Every Friday, it will slide through all the warm pipes in town, and polish them. It
      need never be chilly again.
    - go: case closed

  case closed:
    - center: At the Pokémon Center, Nurse Ladle has made spaghetti soup, with just one very long piece of spaghetti.
    - Granny Purl: Every detective gets a new pair of socks from me.
    - ask: "{trainer}, what shall I knit on yours?"
      suggest: [a star, a heart, a cat]
      each: yes
      by: Granny Purl
      reply: [Clickety clack! There you are., Lovely. And a tiny pair for your Pokémon., That's a tricky one. Done!]
    - <bell> There goes the bell on the mountain. Tomorrow you'll take the train, to look for the first key.
    - end: From now on, everyone here wears odd socks, and they like it. But what's that, floating across the moon? It
        can't be. It's a bathtub.
      if: odd
      lost: yes
    - end: The village toasts its toes at the stove until midnight. But what's that, floating past the chimney? It can't
        be. It's a bathtub.
      if: hearth
    - end: Ekans shows off its woolly tube to everyone it meets. But what's that, sailing over the rooftops? It can't
        be. It's a bathtub.
      if: knitted
    - end: The whole village walks you home, on both feet, while the pipes gurgle happily. But what's that, floating
        across the moon? It can't be. It's a bathtub.
