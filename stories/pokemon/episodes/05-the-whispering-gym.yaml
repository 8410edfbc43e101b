version: 1
number: 5
title: The Whispering Gym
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
      by: Mister Tiptoe
      reply: What a delightful little noise.
    - Mister Tiptoe: I am Mister Tiptoe. I keep the first key to Mount Tiptop. Most Trainers only know how to shout. A
        good one knows how to listen. Here is your first test.
    - count: Count my taps, and nothing else. Tap. <chirp> Tap. Tap. <bubbles> Tap. How many taps?
      by: Mister Tiptoe
      answer: 4
      reply: The bird and the bubbles were there to muddle you.
    - ask: Your second test. <rain> What was that?
      by: Mister Tiptoe
      reply: I call it rain. But I like the way you listen.
    - Mister Tiptoe: For your third test, meet me at the far end of the library. Mind the floor. It squeaks.
    - hazard: Tiptoe, tiptoe.
      good: ["{trainer} is as quiet as snow.", "Not a peep from {trainer}.", "{trainer} floats by like a feather."]
      bad: ["<creak> {pokemon} stubs a toe on the dictionary.", "<boing> {pokemon} trips over a poem."]
    - go: the pink thing

  the pink thing:
    - Halfway there, you bump into something soft, and round, and pink. It's Jigglypuff. Its cheeks are bulging. It's as
      big as a sofa, and it's getting bigger.
    - ask: Puff out your cheeks like that. Now let go! What do you think is the matter?
      reply: Jigglypuff opens one corner of its mouth.
    - Jigglypuff: I've got a song stuck inside. I've been holding it in since Tuesday. There's no singing in the
        library!
    - ask: "{trainer}, what do you think the song is about?"
      remember: song
      fallback: wobbly jelly
      reply: Jigglypuff nods. It's all about {song}!
    - Now it's as big as a bus. Its feet are leaving the floor. That song has got to come out somewhere.
    - choose: What will you do?
      options:
        - words: [roll it outside, outside, roll it, take it outside, roll]
          go: the roof garden
        - words: [ask Mister Tiptoe, Mister Tiptoe, ask him, ask, tell him]
          go: the loud minute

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

  the third test:
    - ask: "{trainer}, what is your favorite sound in the whole world?"
      by: Mister Tiptoe
      reply: I shall make room for that one in my library.
    - Mister Tiptoe: Now for your third test. You will meet my Onix, one Trainer at a time.
    - The longest bookshelf yawns. It's a giant snake, made of boulders! Every boulder wears a woolly sock.
    - contest:
        foes: {pokemon: Onix, powers: Squeeze}
        owner: Mister Tiptoe
        style: one at a time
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
      reply: The Professor just strokes her one red mitten.
    - Mister Tiptoe: Before you go, try my ear trumpet. Point it at the mountain. First comes the bell. <bell> But
        listen underneath.
    - ask: <snore> A long, slow rumble. What could make a noise like that?
      by: Mister Tiptoe
      reply: Perhaps. I have been wondering for years.
    - end: You tuck the key away safely. Who needs a ribbon? But go to bed early, because tomorrow is going to start at
        the wrong end.
      if: ribbonless
      lost: yes
    - end: One key, one ribbon, and one more clue. Now go to bed early, because tomorrow is going to start at the wrong
        end.
