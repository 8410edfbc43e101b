version: 1
number: 11
title: The Ghost Who Couldn't Say Boo
about: You put on a play with a shy ghost, who cannot say boo.
also: [ghost, the theater, the play, the show, Gastly]
recap: Last time, you put on a show with Gastly, who once saw a runaway balloon with a snoring basket.
cast:
  Madame Velvet: woman
  Gastly: ghost
  Professor: grandma
keep: [boo]

scenes:
  the theater:
    - <creak> The theater on the pier smells of dust and popcorn. A lady in nine scarves sweeps toward you.
    - do: Darlings! Are you actors? Let me hear you say, ta da!
      by: Madame Velvet
      reply: You're hired!
    - Madame Velvet: I am Madame Velvet. The show is tonight, and it's a disaster. Our ghost has only one word to say.
        Come out, Gastly, dear.
    - A small purple cloud drifts out of a tuba.
    - Gastly: Hello. I hope I didn't startle you. Here comes my word. Ready? <pause> Boots!
    - do: That's not quite it. What is a ghost supposed to say?
      reply: Gastly squeals, and dives back into the tuba.
    - Gastly: You're so good at it. When I try, it goes wrong. Book. Balloon. Blueberry. I have been practicing for a
        hundred years.
    - ask: "{trainer}, what is something that you found hard, until you practiced?"
      suggest: [to swim, to draw, to run]
      by: Gastly
      reply: Really? Even you?
    - Gastly: The truth is, I don't like making people jump. I'd rather make them laugh.
    - ask: You are the teachers now. How will you help Gastly?
      ideas:
        - words: [pick a different word, say something else, tell a joke, say a funny word, be silly]
          go: a new word
        - words: [try a tiny boo, whisper it, say it quietly, practice saying boo, say it together, play peekaboo]
          go: a tiny boo
      other:
        win:
          - Gastly giggles, and feels much braver. Brave enough for a word of its very own.
          - go: a new word
        lose:
          - Gastly: That's a bit big for me. Could we start with something smaller?
          - go: a tiny boo

  a new word:
    - remember: funny
    - ask: What's the funniest word you know?
      suggest: [sock, bubbles, cheese]
      remember: boo
      fallback: pickles
      reply: Gastly tries it, very carefully.
    - Gastly: "{boo}. {boo}! Oh, that's much more me!"
    - Madame Velvet laughs so hard that two of her scarves fall off. She gets a pencil, and changes the play.
    - go: the rehearsal

  a tiny boo:
    - remember: {boo: peekaboo}
    - do: Show Gastly the smallest, gentlest boo in the world. One that you'd give to a baby.
      reply: Gastly covers its eyes, and then uncovers them.
    - Gastly: Like this? Peekaboo! Oh! There was a boo on the end, and nobody minded!
    - Madame Velvet dabs her eyes with three of her scarves.
    - go: the rehearsal

  the rehearsal:
    - Madame Velvet: Now, I need more actors. Kings! Dragons! Talking cabbages!
    - ask: "{trainer}, what part will {pokemon} play?"
      suggest: [a tree, a ghost, a star]
      each: yes
      by: Madame Velvet
      reply: [Born for it!, I have just the hat for that., At last! A real star!]
    - Madame Velvet: Next, we rehearse the big battle. It's only pretend, darlings. Lots of swishing, and fall over
        beautifully.
    - note: A practice duel. Trainers play in pairs, and an odd one out meets Gastly. Nobody stays fainted.
    - contest:
        foes: Gastly
        style: duel
        between:
          - Madame Velvet: Bigger! Think of the people at the back!
          - A cardboard tree falls over. It gets a round of applause.
          - Gastly: Is everybody all right? Oh, good.
    - Madame Velvet: Bravo! Now, places, everyone. The people are coming in!
    - count: You peep through the curtain. There are five people in the front row, and five behind. How many have come?
      answer: 10
      reply: And one of them has a flowerpot on her head.
    - go: the show

  the show:
    - <drums> The curtain goes up. It is a dark and stormy night. But the thunder machine is broken!
    - ask: The people are waiting. How will you make a storm?
      ideas:
        - words: [stamp our feet, shout and roar, bang a drum, make the noise ourselves, clap, bang on pots]
          then:
            - do: Go on, then. Stamp, and rumble!
              reply: <thunder> Somebody in the front row puts up an umbrella.
        - words: [make real lightning, use thunder shock, zap it with electricity, flash the lights]
          if: can zap
          then:
            - remember: lit
            - <zap> {helper} lights up the whole theater! Every bulb will glow for a week.
        - words: [make it rain, squirt water, splash the audience, use a watering can]
          then:
            - remember: wet
            - <rain> It rains on the stage. It rains on the front row. They say that it's wonderfully real.
        - words: [fix the machine, mend it, plug it in, hit the machine]
          then:
            - You give it a thump. <crash> Out falls a sleepy Rattata, and it thunders beautifully.
      other:
        win:
          - <thunder> It's the best storm that this theater has ever had.
        lose:
          - It sounds more like a duck. So Madame Velvet announces that it was a dark and ducky night.
    - Now comes the old castle door. But the door has been oiled, by mistake!
    - do: "{trainer}, quick! Be a creaky door."
      reply: <creak> The best door that they ever heard.
    - And now, the ghost. <pause> I said, and now, the ghost. Oh, no. Gastly is so nervous that it has turned invisible.
    - ask: How will you find an invisible ghost?
      ideas:
        - words: [feel for a cold spot, search the stage, look everywhere, reach out our hands]
          then:
            - search: Feel around the stage for a chilly patch.
              good: Here's a cold spot, and it's trembling.
              bad: [That's only the ice cream cart., That's a wet mop., That's Madame Velvet's nose.]
              win: the big moment
              lose: the empty stage
        - words: [throw a sheet over it, throw flour, use paint, sprinkle glitter, shine a light]
          then:
            - There's a small, round, trembling shape, right beside the tuba.
            - go: the big moment
        - words: [make it laugh, tell a joke, call its name, say you can do it, look in the tuba]
          then:
            - You hear a tiny giggle, just above your head.
            - go: the big moment
        - words: [let it stay invisible, say its line from hiding, an invisible ghost is better]
          then:
            - remember: unseen
            - You whisper that nobody needs to see it at all. And out of the empty air comes a happy voice.
            - Gastly: "{boo}!"
            - <applause> The people have never seen anything like it. They haven't seen it now.
            - go: the bow
      other:
        win: the big moment
        lose: the empty stage

  the big moment:
    - do: Whisper something to Gastly, to give it courage.
      reply: Slowly, two big eyes appear. Then a wobbly smile.
    - It floats to the middle of the stage. It takes a deep breath. You could hear a pin drop.
    - Gastly: "{boo}!"
    - say: <applause> The people laugh until they slide off their seats.
      if: funny
    - say: <applause> Everyone sighs. A baby in the back row giggles, and asks for more.
      if: not funny
    - go: the bow

  the empty stage:
    - remember: hidden
    - do: You can't find it anywhere. So you say its line yourselves. All together, {boo}!
      reply: <applause> The show is saved.
    - The curtain comes down. The people go home. And then, from inside the tuba, just for you, comes a very small
      voice.
    - Gastly: "{boo}. There. I did it. Next time, I might do it with people."
    - go: the bow

  the bow:
    - do: Blow kisses, and say, thank you, thank you, you're too kind!
      reply: Somebody throws a bunch of carrots.
    - center: Backstage, Nurse Ladle hands round invisible soup. It's very filling.
    - say: The people in the front row wring out their socks, and ask to come again.
      if: wet
    - say: The lights are still so bright that everybody wears sunglasses.
      if: lit
    - do: Have a spoonful. Can you slurp something that isn't there?
      reply: Delicious.
    - Professor Bramble is peeking in the costume box. You show Gastly a scrap of spotted silk that you found at sea.
    - Gastly: That's from the runaway balloon! Sixty years ago, I saw it fly to the top of Mount Tiptop. And its picnic
        basket was snoring.
    - ask: Baskets don't snore. Who do you think was hiding inside?
      suggest: [a snore monster, a cat, a mouse]
      reply: Gastly tries to remember.
    - Gastly: All I could see was a little red mitten.
    - The Professor looks at her own red mitten.
    - Professor: The balloon. I looked everywhere at that fair. But I never looked up! Oh, my dears. It's my Dumpling.
        He's still hiding!
    - ask: <bell> Her long lost Pokémon is on that mountain! What will you promise the Professor?
      suggest: [to look for it, to climb up, a hug]
      reply: She hugs you so hard that her flowerpot falls off.
    - Gastly wants to help, and floats into your backpack.
    - give: Gastly
    - do: Who's that in your backpack? Say hello!
    - Gastly: "{boo}!"
    - end: There's no time to lose. But here comes Psyduck, with a soggy letter. It says, Come quick. I am in trouble.
        Love from Noodle.
      if: hidden
      lost: yes
    - end: Tomorrow's posters will say, come and don't see the ghost! But here comes Psyduck, with a letter. It says,
        Help. I have been arrested. Love from Noodle.
      if: unseen
    - end: By morning, the whole town is saying, {boo}, instead of hello. But here comes Psyduck, with a letter. It
        says, I am in jail. Please come. Love from Noodle.
      if: funny
    - end: Every baby in town sleeps well tonight. But here comes Psyduck, with an urgent letter. It says, I have been
        arrested. Please bring a sandwich. Love from Noodle.
