version: 1
number: 2
title: The Hat That Ran Away
recap: Last time, you chased a hat, and set off to find three keys to Mount Tiptop.
cast:
  Professor: grandma
  Monty: boy
  Baker: man
  Oddish: squeaky
keep: [team, helped]
earlier: {pond: no}

scenes:
  the garden:
    - Professor Bramble is peeking into her boot.
    - Professor: Not there. Never mind. Good morning, {trainers}! Every team needs a name.
    - ask: What shall your team be called?
      remember: team
      fallback: the Muddy Boots
      reply: "{team}! That sounds famous already."
    - Professor: Now, you want to know who rings the bell on Mount Tiptop. You'll need my map. I keep it somewhere very
        safe. It's in my hat.
    - Her hat is a flowerpot. It is sitting on the grass. <boing> It grows two little feet. It runs away.
    - do: Quick! Shout, come back, hat!
      reply: The hat does not come back.
    - go: the lane

  the lane:
    - <footsteps> Down the lane goes the hat. And after the hat comes you. And after you comes the Professor, holding up
      her skirts.
    - do: Run! Drum your hands on your knees, and say, pitter patter, pitter patter!
      reply: You're catching up!
    - A boy zooms past on a scooter, with a Growlithe puppy at his heels.
    - Monty: Out of the way! I'm Monty, and I'm always first. I'll catch that hat!
    - do: Monty is heading straight for a hedge. What do you shout?
      reply: Too late!
    - <crash> Two legs stick out of the hedge.
    - Monty: I knew that was there.
    - The hat is getting away. But Monty is really stuck.
    - choose: What will you do?
      options:
        - words: [pull Monty out, pull him out, Monty, pull, the boy]
          go: the hedge
        - words: [chase the hat, the hat, hat, chase, chase it]
          go: the market

  the hedge:
    - remember: helped
    - do: Grab an ankle. Lean back, and say, heave!
      reply: Pop! Out he comes, with a nest in his hair.
    - Monty: I was just about to do that. But, well. There's a short cut by the mill. I don't tell everybody.
    - The short cut goes under a long line of wet washing. The sheets are flapping like mad.
    - hazard: Duck!
      good:
        - "{trainer} dives under a sheet."
        - "{trainer} and {pokemon} slip between two socks."
        - "{trainer} doesn't even get damp."
      bad: ["Flap! {pokemon} is wearing a nightgown.", "Flop! {pokemon} has underpants on its head."]
    - The washing line comes loose, and the baker runs out, waving.
    - Baker: Hey! Those are my pajamas!
    - go: the parade

  the market:
    - Growlithe tugs Monty out by his shoelace. You run on, right into the market. The hat bumps a stall, and a hundred
      melons come rolling down the street.
    - hazard: <stampede> Jump!
      good:
        - "{trainer} sails right over."
        - "{trainer} and {pokemon} hop like frogs."
        - "{trainer} rides a melon, and steps off neatly."
      bad: ["Splat! {pokemon} sits in a melon.", "Whoops! {pokemon} rolls into the custard."]
    - One melon bowls through the bakery door, and out runs the baker.
    - Baker: Hey! Who squashed my buns?
    - go: the parade

  the parade:
    - Now the baker is running too! And behind the baker comes a brass band, because they think it's a parade. <horn>
    - ask: "{trainer}, who else joins in the chase?"
      remember: runner
      fallback: a very old tortoise
      reply: Well, why not? There's plenty of room.
    - So here goes the hat. Then you. Then Monty. Then the Professor, the baker, the band, and last of all, {runner}!
    - count: The band has three trumpets, and two big drums. How many things are making that noise?
      answer: 5
      reply: <drums> No wonder the hat is running.
    - The hat swerves through a gate, and disappears. You skid to a stop. Oh, no. It's the flowerpot shop. There are
      flowerpots everywhere.
    - search: Lift them up, very gently.
      good: This one is warm. And it's out of breath!
      bad: [Only a worm. It waves., Only a cheese sandwich., "Nothing. The Professor looks twice, just in case."]
      lose:
        - Then some dust blows by, and the very last flowerpot sneezes.
    - go: the oddish

  the oddish:
    - Out peeps a little round Pokémon, with leaves on top. It's Oddish!
    - Oddish: My pot! Mine! I never had a pot before.
    - ask: Oddish only wanted a home. {trainer}, what's the coziest place you know?
      reply: Oddish sighs. That does sound nice.
    - Professor: It's a wild Pokémon, my dears. If you win a contest, you catch it, and it makes its home with you.
    - Oddish: Only if you can keep up!
    - contest:
        foes: Oddish
        difficulty: easy
        catch: yes
        between:
          - <drums> The band plays exciting music.
          - Monty: I would have done it that way too.
          - The baker is selling buns to the crowd.
        win:
          - Oddish hops out of the flowerpot, and into your backpack. It wiggles its feet. This is much better. This
            home goes places!
        lose:
          - remember: bareheaded
          - Oddish hugs the pot so tightly that the Professor laughs, and says, keep it. Off it trots. And out drops the
            map!
    - go: the map

  the map:
    - do: Everybody has run so far. Let's hear you puff and pant!
      reply: Even the trumpets are wheezing.
    - center: Nurse Ladle comes from the Pokémon Center, with a wheelbarrow full of soup. Today it is toast soup.
    - The Professor unrolls the map.
    - Professor: Here is Mount Tiptop. At the bottom is a gate, with three locks. And three Gym Leaders keep the keys.
    - do: Three keys! Hold up three fingers, and say, we'll find them!
      reply: And then you'll know who rings that bell.
    - Monty: I knew that. And I'll get there first!
    - Off he scoots. <crash> It's the same hedge.
    - say: Just then, somebody tugs at your sock. It's Poliwag, from the pond. And it has brought Pidgey!
      if: pond
    - say: Just then, somebody lands on your head. It's Pidgey, from the apple tree. And Poliwag is hopping along below!
      if: not pond
    - They both want to come.
    - give: [Poliwag, Pidgey]
    - do: The whole town has come to wave. What do you call, as you march away?
      reply: <applause> Three cheers for {team}!
    - <bell> Far away, the bell rings once. The road goes over the hill, to a village where the lights are coming on.
    - end: The Professor follows, wearing a saucepan. And from the village comes a terrible cry. Where is my other sock?
      if: bareheaded
      lost: yes
    - end: And from that village comes a terrible cry. Where, oh where, is my other sock?
