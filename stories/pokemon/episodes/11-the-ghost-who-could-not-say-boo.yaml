version: 1
number: 11
title: The Ghost Who Couldn't Say Boo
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
      by: Gastly
      reply: Really? Even you?
    - Gastly: The truth is, I don't like making people jump. I'd rather make them laugh.
    - choose: You are the teachers now. What does Gastly need?
      options:
        - words: [a different word, a new word, different word, new word, a word]
          go: a new word
        - words: [a tiny boo, tiny boo, boo, a little boo, a small boo, tiny]
          go: a tiny boo

  a new word:
    - remember: funny
    - ask: What's the funniest word you know?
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
    - do: You'll have to be the storm. Stamp your feet, and rumble!
      reply: <thunder> Somebody in the front row puts up an umbrella.
    - Now comes the old castle door. But the door has been oiled, by mistake!
    - do: "{trainer}, quick! Be a creaky door."
      reply: <creak> The best door that they ever heard.
    - And now, the ghost. <pause> I said, and now, the ghost. Oh, no. Gastly is so nervous that it has turned invisible.
    - search: Feel around the stage for a chilly patch.
      good: Here's a cold spot, and it's trembling.
      bad: [That's only the ice cream cart., That's a wet mop., That's Madame Velvet's nose.]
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
    - Professor Bramble is peeking in the costume box. You show Gastly a scrap of spotted silk that you found at sea.
    - Gastly: That's from the runaway balloon! Sixty years ago, I saw it fly to the top of Mount Tiptop. And its picnic
        basket was snoring.
    - ask: Baskets don't snore. Who do you think was hiding inside?
      reply: Gastly tries to remember.
    - Gastly: All I could see was a little red mitten.
    - The Professor looks at her own red mitten.
    - Professor: The balloon. I looked everywhere at that fair. But I never looked up! Oh, my dears. It's my Dumpling.
        He's still hiding!
    - ask: <bell> Her long lost Pokémon is on that mountain! What will you promise the Professor?
      reply: She hugs you so hard that her flowerpot falls off.
    - Gastly wants to help, and floats into your backpack.
    - give: Gastly
    - do: Who's that in your backpack? Say hello!
    - Gastly: "{boo}!"
    - end: There's no time to lose. But here comes Psyduck, with a soggy letter. It says, Come quick. I am in trouble.
        Love from Noodle.
      if: hidden
      lost: yes
    - end: Just one more key! But here comes Psyduck, with an urgent letter. It says, I have been arrested. Please bring
        a sandwich. Love from Noodle.
