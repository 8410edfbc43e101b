version: 1
number: 9
title: Down in Echo Cave
recap: Last time, you rescued Monty from Echo Cave, and he said three brave words. I don't know.
cast:
  Monty: boy
  Echo: ghost
  Geodude: giant
  Zubat: squeaky
keep: [secret]
earlier: {knitted: no, team: the Muddy Boots}

scenes:
  the puppy:
    - Wake up! It's Growlithe, Monty's puppy, and it's all alone. It tugs at your sleeve, and whines.
    - do: Can you talk puppy? Bark, and ask it what's wrong.
      reply: Growlithe understands every woof.
    - <footsteps> It leads you to a hole in the hillside. There lies Monty's scooter. And there is a sign, which says,
      this is not a short cut.
    - do: This is a job for {team}! Call into the cave. Hello!
    - Echo: Hello. Hello. Hello.
    - Echo: Lovely weather. Weather. Weather.
    - That's a very friendly echo. But it's too dark to go in without a guide. Luckily, two Pokémon are sitting by the door.
    - Zubat: I'm Zubat! I find the way by listening.
    - Geodude: Geodude. I find the way by bumping into it.
    - choose: Who will lead you?
      options:
        - words: [Zubat, the bat, listening]
          go: by ear
        - words: [Geodude, the rock, bumping]
          go: by hand

  by ear:
    - give: Zubat
    - Zubat: I have no eyes at all, and I never get lost. You just squeak, and hear what comes back.
    - do: Try it. Give your highest squeak.
      by: Zubat
      reply: Very good! You just said, sausages.
    - Zubat takes you the high way, along a ledge. Soon you can hear the shape of the cave. On one side, there's this.
      <bubbles> On the other side, there's this. <wind>
    - ask: That's a river, and that's a tunnel. {trainer}, which one keeps your socks dry?
      by: Zubat
      reply: We'll take the tunnel. You're nearly a bat already!
    - go: the hole

  by hand:
    - give: Geodude
    - Geodude: Dark is easy. Hands out. Pat the wall. Say hello to the rocks. That one's my aunt.
    - ask: Pat something near you. How does it feel?
      by: Geodude
      reply: Good. Your hands know the way.
    - Geodude takes you the low way, on your hands and knees. The floor gets smoother, and smoother, and steeper, and steeper.
    - do: It's a slide! What do you shout, all the way down?
    - Echo: Wee. Wee. Wee.
    - go: the hole

  the hole:
    - Now hold still. Somebody is tapping on a stone.
    - count: Tap. Tap. Tap. <pause> Tap. Tap. How many taps? You must tap the same number back.
      answer: 5
      reply: You tap five times. And a small voice comes up from a hole in the floor.
    - Monty: Who's there? I'm not stuck. I'm just having a look at the bottom of this hole. A very long look.
    - ask: "{trainer}, ask him if he knows the way out."
      reply: You listen.
    - There is a long, long quiet.
    - Monty: I don't know. <pause> I don't know the way, and I don't like the dark. Please will you help me?
    - ask: Monty has never said that before. What can you tell him, to make him feel braver?
      reply: Down in the hole, the sniffing stops.
    - Monty: I'm glad it's you.
    - if: knitted
      then:
        - You need a rope. And there in your backpack is the spare half of that long, long sock! Down it goes.
      else:
        - You need a rope. So all the Pokémon hold on to each other's tails, and make a chain. Down it goes.
    - do: He's got it! Hand over hand, now. Say, pull, pull, pull!
      reply: Here comes his hair. Here come his ears.
    - Up comes Monty! Growlithe licks him all over. You all sit down to rest, on a row of big, round boulders. <pause> The boulders giggle.
    - go: the boulders

  the boulders:
    - ask: Boulders don't giggle. What do you think you are sitting on?
      reply: Hold on tight.
    - <roar> It lifts its great stone head. It's Onix! It isn't cross. It's just terribly ticklish. And it's lying right across the only way out. You'll have to
      tickle it until it moves.
    - contest:
        foes: {pokemon: Onix, flees: yes, powers: Squeeze}
        size: big
        between:
          - Onix is laughing so hard that pebbles come out of its nose.
          - Monty: Try under its chin! I don't know if it'll work, but try!
          - Echo: Tickle. Tickle. Tickle.
          - Onix gets the hiccups. The whole cave bounces.
        win:
          - <crash> Onix can't bear any more! It dives through the wall, and leaves a brand new tunnel, full of sunshine.
        lose:
          - remember: long
          - Onix sighs happily, and dozes off, right where it is. So you crawl out the long way, through the mud. It takes until supper time.
    - go: daylight

  daylight:
    - ask: You're out! Take a big sniff of fresh air. {trainer}, what can you smell?
      reply: Nothing ever smelled so good.
    - Monty: I've got six big sisters, you see. I'm last at everything. I even get the last bath. So I pretend that I know things.
    - Here comes Nurse Ladle, with blankets. Monty goes red.
    - Monty: Are you going to tell that I was scared?
    - choose: What will you do?
      options:
        - words: [keep it quiet, keep quiet, keep it secret, a secret, secret]
          then:
            - remember: secret
            - You say that it's Monty's story, and he can tell it when he likes. He squeezes your hand.
            - Monty: I owe you one. I won't forget.
        - words: [say he was brave, he was brave, brave, tell]
          then:
            - You tell Nurse Ladle that Monty was scared, and asked for help, and that it was the bravest thing you ever heard.
            - Monty: Was it? I didn't know that.
    - ask: "{trainer}, who do you ask, when you need help?"
      reply: That's a good one to ask.
    - center: There is stone soup for everyone. Geodude eats the stone.
    - <bell> The mountain bell rings. Tomorrow you'll go to the seaside, to find the second Gym. If it's still there.
    - do: Call goodbye to the cave!
    - Echo: Goodbye. Goodbye. Bring cake next time.
    - end: Deep in the hill, Onix dreams of being tickled. It has never had so much fun, and it won't forget you.
      if: long
      lost: yes
    - end: Deep in the hill, Onix is still chuckling. It's heading for Mount Tiptop, and it won't forget you.
