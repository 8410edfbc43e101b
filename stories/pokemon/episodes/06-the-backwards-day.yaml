version: 1
number: 6
title: The Backwards Day
about: Psyduck wishes so hard that a whole day runs backwards.
also: [backwards, Psyduck, the late letter, the post office]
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
      suggest: [a backwards walk, wearing a sock, a silly song]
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
    - Nurse Ladle gives you some money for eating it, and waves hello. You back out of the door, with your coat on
      inside out.
    - ask: "{trainer}, it's nearly time for yesterday's party. What present will you take away?"
      suggest: [a ball, a cake, a teddy]
      remember: present
      fallback: a big red ball
      reply: You unwrap {present}, and carry it back to the shop. The shopkeeper is thrilled.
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
    - A kitten is stuck at the bottom of a tree. It's too scared to climb up. The firefighters have come, and gone, and
      now they are setting off.
    - ask: Poor kitten. How do you rescue it, on a day like this?
      ideas:
        - words: [put it up in the tree, lift it up, carry it up the ladder, help it climb, throw it up]
          then:
            - remember: kitten
            - You set it on the very highest twig. It's so relieved! It purrs backwards, which sounds like a small frog.
        - words: [give it some milk, feed it a fish, give it food]
          then:
            - The kitten fills the saucer right up, licks its lips, and feels hungry again. It's very grateful.
        - words: [give it a cuddle, stroke it, take it home, pick it up]
          then:
            - remember: kitten
            - You stroke it from its tail to its nose. It likes that so much that it runs away, straight into your arms.
      other:
        win:
          - remember: kitten
          - The kitten falls all the way up the tree, and lands on its feet.
        lose:
          - That only makes things better, which is no good at all. Luckily, the firefighters haven't arrived yet.
    - do: Say meow to it, backwards. I think it goes, wow, me!
      reply: The kitten says that you have a lovely accent.
    - count: The town clock is striking backwards. Ten, nine, eight, seven. What comes next?
      answer: 6
      reply: At this rate, it will soon be lunch time.
    - Letters are hopping out of mailboxes, and fluttering home to the post office. That must be the place! But the more
      you walk toward it, the further away it gets.
    - ask: How will you get there, on a backwards day?
      ideas:
        - words: [walk backwards, turn around, go the other way, run away from it, go in reverse]
          then:
            - You march away from it, up the hill. A sled comes sliding up behind you, and scoops you off your feet.
            - roll: Hold tight! Today, small numbers are best.
              results:
                1-3: ["<whoosh> {trainer} steers all the way up, and in at the post office window."]
                4-6: ["<boing> {trainer} falls off before getting on. You all land on the post office mat."]
        - words: [follow the letters, mail ourselves, climb in the mailbox, hold on to a letter, stick a stamp on]
          then:
            - remember: stamped
            - You stick a stamp on your nose, and sit on a doormat. <whoosh> You are undelivered, all the way to the
              post office.
        - words: [ride on a cow, go through the farm, take the bus, ride the scooter, go in a car]
          then:
            - The only ride today is a cow. An egg rolls by, and pops back into a very surprised hen.
            - do: The cow is saying moo, backwards. How does that go?
              reply: She is delighted. She takes you to the post office, tail first.
      other:
        win:
          - You arrive five minutes before you set off.
        lose:
          - You get completely lost. And today, that's the quickest way to get anywhere.
    - go: the post office

  the post office:
    - In the middle of the floor stands Psyduck, the mail duck. It is holding its head, and turning round and round, the
      wrong way.
    - Postmistress: It found a letter, stuck behind the shelf. It's sixty years late! Psyduck wished so hard to go back
        and deliver it, that everything went back.
    - ask: Psyduck feels terrible about being late. What can you say, when somebody makes a mistake?
      suggest: [I love you, you did a good job, don't be sad]
      reply: Psyduck slows down a little. But it can't stop.
    - ask: Round and round it goes. How will you stop it?
      ideas:
        - words: [spin it the other way, turn it around, twirl it forwards, wind it like a clock]
          go: the unwinding
        - words: [tell it to keep going, tell it not to stop, say go faster, say the opposite, spin backwards too]
          then:
            - Of course! Today, go means stop. Psyduck sits down, bump. The rain hangs in the air, like beads.
            - go: forwards
        - words: [deliver the letter for it, take the letter, post it, find who it belongs to, read the letter]
          go: still backwards
        - words: [give it a hug, hold it still, calm it down, rub its head, give it medicine]
          then:
            - You hold on tight, and go round with it, slower and slower. Its headache begins to melt.
            - go: the unwinding
      other:
        win:
          - Psyduck is so astonished that it forgets to spin. Everything stops, even the rain.
          - go: forwards
        lose:
          - remember: dizzy
          - Psyduck topples into a mail sack, fast asleep. The day will just have to unwind by itself.
          - go: still backwards

  the unwinding:
    - count: Psyduck has gone round eight times. You unwind it five times. How many more to go?
      answer: 3
      reply: Three, two, one. Bump!
    - Psyduck: Duck! Sigh! I mean, Psyduck! That's better.
    - go: forwards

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
    - The envelope says, to little Posy Bramble, aged six. But the address has been nibbled off.
    - ask: How will you find out who it's for?
      ideas:
        - words: [take it to the Professor, it's Professor Bramble, give it to the old lady, ask the Professor]
          then:
            - remember: guessed
            - Psyduck: You know her? Already? You should work here!
        - words: [shout her name, ask everybody, knock on doors, put up a poster, look in the phone book]
          then:
            - do: Cup your hands, and call. Posy! Posy!
              reply: A window opens. Somebody hasn't heard that name for sixty years.
        - words: [sniff it out, follow the smell, track the scent]
          if: can sniff
          then:
            - remember: guessed
            - "{helper} sniffs the envelope, and trots straight up to somebody who smells of geraniums."
      other:
        win:
          - And here comes somebody, hurrying up the street.
        lose:
          - You turn round to try again, and bump right into somebody.
    - It's Professor Bramble, with a flowerpot on her head.
    - Professor: Tumbling turnips! I'm Posy Bramble. Or I was. It's from my granny!
    - She opens it, and reads.
    - Professor: Dear Posy. Don't cry. Here is my apple pie recipe. Bake it, and he is sure to come home.
    - ask: "{trainer}, who do you think her granny meant?"
      suggest: [her friend, the duck, a ghost]
      reply: The Professor blows her nose, like a trumpet.
    - Professor: It was all a long time ago. But it's a very good pie. And there's a baking contest in the next town.
    - count: The recipe needs seven apples. The Professor has five in her pockets. How many more does she need?
      answer: 2
      reply: She finds them in her hat.
    - say: The kitten that you rescued is sitting in the hat, too. It has decided to be the post office cat.
      if: kitten
    - ask: "{trainer}, if you could send a letter to anybody at all, who would it be?"
      suggest: [my granny, a robot, a penguin]
      each: yes
      reply:
        - Psyduck promises that it will get there yesterday.
        - The Postmistress has just the stamp for that.
        - "{pokemon} signs it too, with a muddy paw."
    - Psyduck opens one eye.
    - Psyduck: Is the letter there? Did it get there? Then my headache has gone!
    - say: The Postmistress gives you a peaked cap, for being such quick deliverers.
      if: guessed
    - say: Psyduck has never had anybody to help before. It packs its mail bag, and stands beside you.
    - give: Psyduck
    - do: Since it's that sort of day, say goodbye to your new friend.
      reply: Psyduck is very pleased to meet you, too.
    - say: It peels the stamp off your nose, and keeps it forever.
      if: stamped
    - Now there's only one thing left to do. We've had the end, and we've had the middle. So we still need the
      beginning.
    - ask: How does every good story begin?
      suggest: [once upon a time, hello there]
      reply: That's how I'll do it, then.
    - end: The sun sinks into the east. You climb into bed, and wake up. By tomorrow, it will all have worn off, and
        there will be pie. Once upon a time.
      if: dizzy
      lost: yes
    - end: You liked this day so much that you let it run all the way back to breakfast. And you eat that twice.
        Tomorrow, there will be pie. Once upon a time.
      if: unwinding
    - end: There was a brave team of Trainers, who had no idea that tomorrow they would bake the biggest pie in the
        world. Once upon a time.
