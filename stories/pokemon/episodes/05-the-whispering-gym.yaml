version: 1
number: 5
title: The Whispering Gym
about: The first Gym is a quiet library, where Jigglypuff has a song stuck inside.
also: [library, whispering, the first gym, Jigglypuff, the quiet one]
recap: Last time, you got the first key, and heard a long, slow rumble from Mount Tiptop.
cast:
  Mister Tiptoe: grandpa
  Jigglypuff: squeaky
  Monty: boy
  Professor: grandma
keep: [song]

scenes:
  the door:
    - This is Hushington. The dogs wear slippers here. The first Gym is in the library, and the door only opens for a
      whisper.
    - do: Whisper, please may we come in?
      reply: Beautifully small.
    - <creak> The door opens, and Monty slides out on a cushion.
    - Monty: I got sent outside! For crunching! It was only one carrot!
    - Inside, an old man glides up to you, with a pillow tied to each foot.
    - ask: Good morning, {trainer}. Can you say hello, as softly as a mouse?
      suggest: [hello, good morning]
      by: Mister Tiptoe
      reply: What a delightful little noise.
    - Mister Tiptoe: I am Mister Tiptoe. I keep the first key to Mount Tiptop. Most Trainers only know how to shout. A
        good one knows how to listen. Here is your first test.
    - count: Count my taps, and nothing else. Tap. <chirp> Tap. Tap. <bubbles> Tap. How many taps?
      by: Mister Tiptoe
      answer: 4
      reply: The bird and the bubbles were there to muddle you.
    - ask: Your second test. <rain> What was that?
      suggest: [the rain, the wind, a bird]
      by: Mister Tiptoe
      reply: I call it rain. But I like the way you listen.
    - Mister Tiptoe: For your third test, meet me at the far end of the library. Mind the floor. It squeaks.
    - ask: How will you cross a squeaky floor, without a sound?
      ideas:
        - words: [go on tiptoe, walk very slowly, creep quietly, crawl, step carefully]
          then:
            - hazard: Tiptoe, tiptoe.
              good: ["{trainer} is as quiet as snow.", "Not a peep from {trainer}.", "{trainer} floats by like a
                feather."]
              bad: ["<creak> {pokemon} stubs a toe on the dictionary.", "<boing> {pokemon} trips over a poem."]
        - words: [tie pillows to our feet, slide on a cushion, take off our shoes, wear slippers, slide in our socks]
          then:
            - remember: silent
            - You glide across like skaters. Even Mister Tiptoe doesn't hear you coming.
        - words: [fly over it, float across, get carried through the air]
          if: can fly
          then:
            - remember: silent
            - "{helper} lifts you over, one at a time. Your feet never touch the floor."
        - words: [climb along the shelves, walk on the books, swing from the lights, jump on the tables]
          then:
            - You go along the top shelf, from A to Z. Up there, you find a mouse, reading. It lends you its bookmark.
      other:
        win:
          - remember: silent
          - Not one squeak! A librarian writes down how you did it.
        lose:
          - <creak> The floor squeaks a whole tune. Forty people look up, and say, shush.
    - go: the pink thing

  the pink thing:
    - Halfway there, you bump into something soft, and round, and pink. It's Jigglypuff. Its cheeks are bulging. It's as
      big as a sofa, and it's getting bigger.
    - ask: Puff out your cheeks like that. Now let go! What do you think is the matter?
      suggest: [it's sad, it's scared, it needs a nap]
      reply: Jigglypuff opens one corner of its mouth.
    - Jigglypuff: I've got a song stuck inside. I've been holding it in since Tuesday. There's no singing in the
        library!
    - ask: "{trainer}, what do you think the song is about?"
      suggest: [a cake, the moon, a cat]
      remember: song
      fallback: wobbly jelly
      reply: Jigglypuff nods. It's all about {song}!
    - Now it's as big as a bus. Its feet are leaving the floor. That song has got to come out somewhere.
    - ask: What do you do?
      ideas:
        - words: [roll it outside, take it to the garden, push it out of the door, let it sing outdoors, open a window]
          go: the roof garden
        - words: [ask Mister Tiptoe, tell the Gym Leader, change the rule, let it sing here, get a grown-up]
          go: the loud minute
        - words: [sing it in a whisper, sing very quietly, hum it softly, sing into a pillow, write the song down]
          go: the tiny song
      other:
        win:
          - A little bit of song leaks out. That gives you a plan.
          - go: the tiny song
        lose:
          - Jigglypuff grows even bigger. There's nothing for it. You'll have to tell.
          - go: the loud minute

  the roof garden:
    - You roll Jigglypuff past the fairy tales, and up to the back door. It sticks.
    - do: Push with both hands, and give a very quiet grunt.
      reply: Plop. It's through.
    - <lullaby> Out on the grass, Jigglypuff sings all about {song}. It shrinks with every note. All over Hushington,
      windows open. People had forgotten how much they liked a tune.
    - do: The whole town starts to hum. Will you hum too?
      reply: Even the dogs are tapping their slippers.
    - Mister Tiptoe: I heard that. I hear everything. But I never heard how sad my Jigglypuff was. You did.
    - go: the third test

  the loud minute:
    - remember: loud
    - You tug his sleeve, and explain. Mister Tiptoe looks up at Jigglypuff, who is bumping on the ceiling.
    - Mister Tiptoe: Oh, my poor friend. I was so busy with the quiet, I forgot to listen to you. New rule! Once a day,
        we shall have a Loud Minute. It starts now.
    - do: This is it! Roar, stamp, and be as loud as you like!
      reply: <roar> Books fly off the shelves!
    - <lullaby> Jigglypuff sings all about {song}, and shrinks to the size of a ball. Somebody is yodeling. It's Mister
      Tiptoe.
    - do: And that's the minute. Fingers on lips, everyone, and say, hush.
      by: Mister Tiptoe
      reply: Goodness. I enjoyed that.
    - go: the third test

  the tiny song:
    - remember: whispered
    - do: Show Jigglypuff how. Sing la, la, la, as small as an ant.
      reply: <lullaby> Out it comes, a little at a time, all about {song}.
    - One by one, the readers lay their heads on their books. It's the best nap that they ever had.
    - Mister Tiptoe: A song that fits in a library! I never knew that my Jigglypuff needed one. You did.
    - go: the third test

  the third test:
    - ask: "{trainer}, what is your favorite sound in the whole world?"
      suggest: [a bird, the rain, a cat]
      by: Mister Tiptoe
      reply: I shall make room for that one in my library.
    - Mister Tiptoe: Now for your third test. You will meet my Onix, one Trainer at a time.
    - The longest bookshelf yawns. It's a giant snake, made of boulders! Every boulder wears a woolly sock.
    - ask: Onix is enormous. Have you got a plan?
      ideas:
        - words: [be brave and have a go, just attack, use our strongest power, battle it, work together]
          then:
            - You stand up tall. Onix bows, very politely.
        - words: [pull off its socks, tickle it, tie its socks together, make it slip]
          then:
            - remember: silent
            - Off comes a sock. Now Onix has to hold one cold boulder up in the air.
        - words: [sing it to sleep, ask Jigglypuff to sing, sing a lullaby, read it a bedtime story]
          then:
            - remember: silent
            - <lullaby> Onix's eyelids droop, with a sound like a garage door.
        - words: [splash it with water, squirt it, get it wet]
          if: can squirt water
          then:
            - remember: silent
            - <splash> {helper} soaks every sock. There's nothing that Onix likes less.
      other:
        win:
          - remember: silent
          - Onix is so puzzled that it bumps its head on the ceiling.
        lose:
          - Onix has read about that one in a book.
    - say: Onix is not at all ready for you.
      if: silent
    - contest:
        foes: {pokemon: Onix, powers: Squeeze}
        owner: Mister Tiptoe
        style: one at a time
        edge: silent
        between:
          - Onix roars its mightiest roar. It sounds like a kitten yawning.
          - The people reading books all clap, with one finger.
          - Mister Tiptoe: Thrilling. I very nearly gasped.
        win:
          - Mister Tiptoe takes his fingers out of his ears. Onix has sunk down, as softly as a feather. You have won
            the velvet ribbon!
        lose:
          - remember: ribbonless
          - Onix curls round you all, and puts a bookmark on your head. The ribbon will have to wait for another day.
    - go: the key

  the key:
    - ask: Onix lays its great head beside you. What do you whisper in its stony ear?
      suggest: [I love you, good job, sleep tight]
      reply: Onix goes a little bit pink.
    - Mister Tiptoe: Ribbons are for winning. But the key is for listening, and you listened to Jigglypuff. Here it is.
        And I think somebody needs a noisier home.
    - give: Jigglypuff
    - count: You need three keys, and now you have one. How many more must you find?
      answer: 2
      reply: It's cold and heavy in your pocket.
    - center: Nurse Ladle tiptoes in with marshmallow soup. It's the only kind that you can't slurp.
    - Professor Bramble is here too, peeking behind the atlases.
    - Professor: Not there. Never mind.
    - ask: She is always doing that. What do you think she's looking for?
      suggest: [her key, her hat, her cat]
      reply: The Professor just strokes her one red mitten.
    - Mister Tiptoe: Before you go, try my ear trumpet. Point it at the mountain. First comes the bell. <bell> But
        listen underneath.
    - ask: <snore> A long, slow rumble. What could make a noise like that?
      suggest: [a snore, thunder, a tiger]
      by: Mister Tiptoe
      reply: Perhaps. I have been wondering for years.
    - end: You tuck the key away safely. Who needs a ribbon? But go to bed early, because tomorrow is going to start at
        the wrong end.
      if: ribbonless
      lost: yes
    - end: From now on, Hushington has one Loud Minute every day, and the dogs take their slippers off for it. Now
        sleep, because tomorrow starts at the wrong end.
      if: loud
    - end: From now on, the library has a nap every afternoon, with a very small song. Have yours now, because tomorrow
        begins at the wrong end.
      if: whispered
    - end: As you leave, the whole town is still humming on its doorsteps. Go to bed early, because tomorrow is going to
        start at the wrong end.
