version: 1
number: 6
title: The Backwards Day
recap: Last time, Psyduck turned a whole day backwards, and delivered a very old recipe for apple pie.
cast:
  Nurse Ladle: man
  Monty: boy
  Postmistress: woman
  Psyduck: squeaky
  Professor: grandma

scenes:
  the end:
    - And they all lived happily ever after. The end. <pause> Hold on. That's not right. We've only just started!
    - do: Let's try again. Say hello to me.
      reply: Goodbye! Oh, dear. I didn't mean to say that.
    - <bell> The bedtime bell is ringing, and you are getting out of bed. You unbrush your teeth. You walk downstairs,
      bottom first. Today, in the town of Turnabout, everything is going backwards.
    - ask: "{trainer}, what silly backwards thing is {pokemon} doing?"
      each: yes
      reply:
        - "{pokemon} looks as surprised as you are."
        - And it's doing it upside down.
        - "{pokemon} thinks it might keep doing that."
    - center: You go to the Pokémon Center, although nobody is tired yet.
    - Nurse Ladle: Come again soon! Here's your empty bowl. Keep spooning, and it will fill right up.
    - do: Can you slurp your soup backwards? What does that sound like?
      by: Nurse Ladle
      reply: Disgusting! That means lovely, today.
    - go: the street

  the street:
    - Outside, the rain is falling up. <rain> A hedge goes, crash, and Monty flies out of it, and lands neatly on his
      scooter.
    - Monty: That knew I! I'm last! I'm always last! Oh, I don't like this day at all.
    - choose: Monty wants to know where the trouble began. But remember, yes means no today. Will you help him?
      yes:
        - Monty: You won't? Oh, thank you! I mean, how rude! I mean, follow me!
      no:
        - Monty: You will? Hurray! I mean, boo! Walk in front, and I'll lead the way.
    - count: The town clock is striking backwards. Ten, nine, eight, seven. What comes next?
      answer: 6
      reply: At this rate, it will soon be lunch time.
    - Letters are hopping out of mailboxes, and fluttering home to the post office. That must be the place! But you can
      only get there by going somewhere else.
    - choose: Which way do you not want to go?
      options:
        - words: [up the hill, the hill, hill, up]
          then:
            - So of course, up the hill you go. A sled comes sliding up behind you, and scoops you off your feet.
            - roll: Hold tight! Today, small numbers are best.
              results:
                1-3: ["<whoosh> {trainer} steers all the way up, and in at the post office window."]
                4-6: ["<boing> {trainer} falls off before getting on. You all land on the post office mat."]
        - words: [through the farm, the farm, farm, the animals]
          then:
            - So of course, through the farm you go. An egg rolls by, and pops back into a very surprised hen.
            - do: A cow is saying moo, backwards. How does that go?
              reply: The cow is delighted. She gives you a ride to the post office, tail first.
    - go: the post office

  the post office:
    - In the middle of the floor stands Psyduck, the mail duck. It is holding its head, and turning round and round, the
      wrong way.
    - Postmistress: It found a letter, stuck behind the shelf. It's sixty years late! Psyduck wished so hard to go back
        and deliver it, that everything went back.
    - ask: Psyduck feels terrible about being late. What can you say, when somebody makes a mistake?
      reply: Psyduck slows down a little. But it can't stop.
    - do: A contest might shake it loose. And since it's a backwards day, you shake hands first. Say, good game!
      reply: <applause> Well played, everyone! What a finish! Now, let's begin.
    - contest:
        foes: {pokemon: Psyduck, powers: Confusion}
        catch: yes
        between:
          - Psyduck: Duck! Sigh! I mean, Psyduck! Oh, my head!
          - Monty: Come on, lose! Lose! That's me being nice.
          - A stamp peels itself off a parcel, and licks the Postmistress.
        win:
          - Psyduck sits down, bump. Everything stops. The rain hangs in the air, like beads.
          - go: forwards
        lose:
          - Psyduck spins until it is dizzy, and topples into a mail sack, fast asleep. The day will just have to unwind
            by itself.
          - go: still backwards

  forwards:
    - do: Now, turn the world the right way. Roll your hands over and over, and count, one, two, three!
      reply: <sparkle> The clock goes tick, instead of tock.
    - <rain> Down comes the rain. Far away, there's a crash, as Monty goes back into his hedge. He sounds very happy
      about it.
    - go: the letter

  still backwards:
    - remember: unwinding
    - do: So you'll take the letter yourself, backwards. Make a noise like a truck backing up.
      reply: Beep, beep, beep. Mind the hen.
    - It's rather nice, once you get used to it. A dropped ice cream jumps back on its cone. A grazed knee gets better.
    - go: the letter

  the letter:
    - ask: The envelope says, to little Posy Bramble, aged six. Bramble? Who do we know with that name?
      reply: I can hear somebody coming.
    - It's Professor Bramble, with a flowerpot on her head.
    - Professor: Tumbling turnips! I'm Posy Bramble. Or I was. It's from my granny!
    - She opens it, and reads.
    - Professor: Dear Posy. Don't cry. Here is my apple pie recipe. Bake it, and he is sure to come home.
    - ask: "{trainer}, who do you think her granny meant?"
      reply: The Professor blows her nose, like a trumpet.
    - Professor: It was all a long time ago. But it's a very good pie. And there's a baking contest in the next town.
    - count: The recipe needs seven apples. The Professor has five in her pockets. How many more does she need?
      answer: 2
      reply: She finds them in her hat.
    - Psyduck opens one eye.
    - Psyduck: Is the letter there? Did it get there? Then my headache has gone!
    - Now there's only one thing left to do. We've had the end, and we've had the middle. So we still need the
      beginning.
    - ask: How does every good story begin?
      reply: That's how I'll do it, then.
    - end: The sun sinks into the east. You climb into bed, and wake up. By tomorrow, it will all have worn off, and
        there will be pie. Once upon a time.
      if: unwinding
      lost: yes
    - end: There was a brave team of Trainers, who had no idea that tomorrow they would bake the biggest pie in the
        world. Once upon a time.
