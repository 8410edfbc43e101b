version: 1
number: 10
title: The Gym That Floated Away
about: You row out to sea after the second Gym, which has floated off in the night.
also: [boat, the sea, sailing, the second gym, the seaside]
recap: Last time, you sailed after a runaway Gym, got the second key, and found a scrap of old balloon.
cast:
  Skipper Pearl: girl
  Old Barnacle: grandpa
keep: [boat]
earlier: {team: the Muddy Boots}

scenes:
  the harbor:
    - Here is the seaside. Here is the sign for the second Gym. And here is a rope, with nothing on the end.
    - ask: Oh, dear. Where do you think the Gym has gone?
      suggest: [into the fog, under the sea, to an island]
      reply: It could be.
    - An old sailor shakes his head. He's called Old Barnacle.
    - Old Barnacle: Floated off in the night, with the Gym Leader still in bed. Somebody tied it up with a bow, instead
        of a knot. I'm not saying who. Hop in my boat.
    - ask: Every boat needs a name. {trainer}, what's this one called?
      suggest: [the Duck, the Star, the Fish]
      remember: boat
      fallback: the Soggy Biscuit
      reply: You paint {boat} on the side.
    - Old Barnacle: We sing as we row. I do the hard part, and you sing, yo, ho, splash! Oh, I once had a fish, and he
        grew a mustache.
    - do: Your turn. Yo, ho, splash!
      by: Old Barnacle
      reply: <splash> That's the way!
    - Away goes {boat}, over the waves. Soon, something clinks on the side. It's a bottle, with a riddle in it. It goes
      like this.
    - ask: I have five arms, but not one hand. I'm a star that lives on the sand. What am I?
      suggest: [a starfish, a fish, a duck]
      reply: You turn the paper over.
    - A starfish! The note says, follow the Staryu. But there are two trails of them. One goes into a fog. One goes
      toward a tiny island.
    - choose: Which way, sailors?
      options:
        - words: [into the fog, the fog, fog]
          go: the fog
        - words: [to the island, the island, island]
          go: the island

  the fog:
    - The fog is as thick as porridge. Somewhere ahead, a lot of little voices are crying. It's a school of Poliwag, on
      a school trip. They've lost their teacher.
    - ask: How will you help her to find them?
      ideas:
        - words: [make a loud noise, shout for the teacher, be a foghorn, blow a whistle, sing]
          then:
            - do: Be a foghorn. Make it long and low.
              reply: <horn> Somebody honks back!
        - words: [shine a light, use a torch, make a lighthouse, light a fire]
          if: can make light
          then:
            - remember: escorted
            - <sparkle> {helper} climbs the mast, and shines like a lighthouse.
        - words: [blow the fog away, flap our wings, use the wind, fan it]
          then:
            - remember: escorted
            - do: Everybody, take a deep breath, and blow!
              reply: <wind> The fog rolls up, like a carpet.
      other:
        win:
          - remember: escorted
          - A round blue head pops up, wearing spectacles.
        lose:
          - Then Old Barnacle sneezes, and she hears that instead.
    - count: Up swims the teacher. She had nine in her class. Eight are here. How many are missing?
      answer: 1
      reply: And there it is, under Old Barnacle's hat.
    - That one likes boats better than school, and its teacher says it may stay. The others give you a push. They wrap
      your oar in a scrap of spotted silk, for luck.
    - give: Poliwag
    - go: the waves

  the island:
    - The tide has gone out, and left some Staryu stuck on the hot sand. They wave their arms, feebly.
    - count: There are four by the rocks, and four by the tree. How many need your help?
      answer: 8
      reply: Pick them up carefully.
    - ask: How will you get them back in the water?
      ideas:
        - words: [throw them in, carry them to the sea, pick them up, put them in a bucket]
          then:
            - do: Skim them like plates. Say, one, two, wee!
              reply: <splash> Eight happy splashes.
        - words: [dig a channel, dig a river in the sand, make a slide]
          then:
            - remember: escorted
            - You dig a long, wiggly ditch. In comes the sea, and away they float, holding hands.
        - words: [squirt them with water, splash them, make a big wave]
          if: can squirt water
          then:
            - remember: escorted
            - <splash> {helper} makes a wave, and they all surf home on it.
      other:
        win:
          - remember: escorted
          - They like it so much that two of them climb out, to have another turn.
        lose:
          - It takes so long that the tide comes back in, and does it for you.
    - They're so grateful that they show you their treasure. It has hung in the palm tree for sixty years. It's a scrap
      of spotted silk.
    - go: the waves

  the waves:
    - Old Barnacle: Oh, the waves are so tall, and they come with a crash.
    - do: That's your cue. Yo, ho, splash!
    - Old Barnacle: I wasn't singing. I meant it. Look out!
    - ask: <splash> A great wave dumps a heap of seaweed on the oars. You're stuck! What do you do?
      ideas:
        - words: [pull it off, cut it, attack the seaweed, untangle it, use our powers]
          then:
            - say: The friends that you helped have followed you, and they start to nibble.
              if: escorted
            - contest:
                foes: {obstacle: the seaweed}
                size: short
                edge: escorted
                win: [The last slimy strand goes over the side.]
                lose: [Old Barnacle ties the rest in a bow. It will just have to come too.]
        - words: [paddle with our hands, use the sail, kick with our feet, row harder]
          then:
            - hazard: It's slow, and the waves are high. Hold on to the boat!
              good: ["{trainer} rides it like a pony.", "{trainer} hangs on tight.", "{trainer} ducks, and stays dry."]
              bad: ["{pokemon} gets an ear full of seaweed.", "A crab lands on {pokemon}, and says sorry."]
        - words: [get a Pokémon to tow us, swim and push the boat, jump in and swim]
          if: can swim
          then:
            - remember: early
            - <whoosh> {helper} takes the rope in its mouth, and {boat} goes like a speedboat.
        - words: [eat the seaweed, have it for lunch]
          then:
            - remember: early
            - It tastes like salty noodles. You feel as strong as sailors!
      other:
        win:
          - remember: early
          - The seaweed slithers off, and the boat shoots forward.
        lose:
          - You go round in three circles. Luckily, the last one is in the right direction.
    - Bump. You've hit a raft, with a house on it. A window opens, and out leans a girl in pajamas. She is seven years
      old.
    - go: the gym

  the gym:
    - Skipper Pearl: Ahoy! I'm Skipper Pearl, the Gym Leader. Did you get my bottle? Grandpa, did you do a bow again?
    - Old Barnacle: It looked prettier.
    - ask: "{trainer}, if you had your own Gym, what would be in it?"
      suggest: [a ball, some water, a bed]
      by: Skipper Pearl
      reply: Ooh. I'm getting one of those.
    - Skipper Pearl: My Gym has just one rule. It wobbles. Win, and you get my seashell ribbon. Staryu, all hands on
        deck!
    - say: You've come so soon that Staryu is still brushing its teeth.
      if: early
    - contest:
        foes: Staryu
        size: short
        edge: early
        owner: Skipper Pearl
        between:
          - The raft tips. Everybody slides to the left, and so does the piano.
          - The raft tips back. Here comes the piano again!
          - Skipper Pearl: This is the best morning ever!
        win:
          - Staryu spins, wobbles, and plops into the goldfish bowl. Skipper Pearl salutes, and hands you the seashell
            ribbon.
        lose:
          - remember: dunked
          - One last wobble, and you all slide off the edge. <splash> The water is lovely and warm. No ribbon today, but
            Skipper Pearl jumps in too.
    - go: the tow

  the tow:
    - do: Now to tow the Gym home. Shout, anchors away!
      reply: But the wind has dropped, and the raft won't budge.
    - Then the sun sets. <bell> And here comes that warm wind from Mount Tiptop. It blows you out to sea. It sucks you
      back to land. Out, and in.
    - ask: We only want to go in. How shall we get home?
      by: Skipper Pearl
      ideas:
        - words: [put the sail up when it blows in, use the wind, wait for the right wind, raise the sail]
          then:
            - Skipper Pearl: Down when it blows out, and up when it blows in!
            - <wind> It works! Puff by puff, you sail into the harbor. This time, you tie the knot.
        - words: [row together, everybody paddle, swim and push, pull it with the boat, ask the Pokémon to tow]
          then:
            - You paddle with oars, and spoons, and the lid of the piano. You reach the harbor by starlight, and you tie
              the knot yourselves.
        - words: [stay out at sea, leave the Gym here, drop the anchor, sleep on the raft]
          then:
            - remember: afloat
            - Skipper Pearl: A Gym that lives at sea? Why didn't I think of that? Drop the anchor!
      other:
        win:
          - The Gym glides into the harbor, and everybody on the pier claps.
        lose:
          - remember: afloat
          - The Gym sits down on a sandbank. Skipper Pearl looks at the view, and decides that she likes it here.
    - Skipper Pearl: Anyone who rescues a whole Gym gets the key. That's my other rule. And Staryu wants to join your
        crew.
    - give: Staryu
    - count: One key from the library, and one from the sea. How many have you got?
      answer: 2
      reply: Only one to go!
    - center: Nurse Ladle paddles up, with seaweed soup. It waves as you eat it.
    - Old Barnacle: That spotted silk of yours. That's off the old fairground balloon. It blew away when I was a boy,
        with nobody in it. Or so they say.
    - do: One more verse! Oh, we're home for our supper, of sausage and mash.
      by: Old Barnacle
      reply: Yo, ho, splash! You're true sailors now.
    - end: You drip all the way up the pier, to the old theater. They say that there's a ghost in it, and the ghost
        needs your help.
      if: dunked
      lost: yes
    - end: You row ashore, and the Gym twinkles behind you, out on the waves. Who would know about that balloon? Perhaps
        the ghost, in the theater on the pier.
      if: afloat
    - end: The Gym is home, with seven knots in its rope. Now, who would know about that balloon? Only somebody very old
        indeed. Somebody like the ghost, in the theater at the end of the pier.
