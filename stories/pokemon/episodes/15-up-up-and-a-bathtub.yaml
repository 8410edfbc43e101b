version: 1
number: 15
title: Up, Up, and a Bathtub
about: You climb Mount Tiptop in a storm, and fly the last part in Lady Pinch's bathtub.
also: [bathtub, the mountain, the storm, Lady Pinch, flying]
recap: Last time, you made friends with Lady Pinch, and flew her bathtub to the top of Mount Tiptop.
cast:
  Professor: grandma
  Lady Pinch: sly
  Noodle: giant
  Butterfree: girl
keep: [badge]
earlier: {packed: a wooden spoon, sleeper: Button, promised: no, duck: no, cart: an old sofa}

scenes:
  the gate:
    - Here is the gate to Mount Tiptop. Professor Bramble's lost Pokémon is somewhere up there. Big Noodle has brought
      the sandwiches.
    - do: Three locks, and three keys. Turn them, and say, click, clack, clunk!
      reply: <creak> The gate swings open.
    - Up you go, pulling {cart} behind you, through the pine trees, and into the snow. Then the path just stops. There's
      a great wide gap, and no
      bridge.
    - ask: Tumbling turnips! How will we get across?
      by: Professor
      ideas:
        - words: [build a bridge, push a rock over, lay a tree across, use the boulders, find another way]
          then:
            - You put your hands on the biggest boulder, and push. The boulder giggles.
        - words: [fly across, get carried through the air, flap over]
          if: can fly
          then:
            - remember: early
            - <whoosh> {helper} carries you over, one by one. But nobody could lift Noodle. He sits down sadly on a
              boulder. The boulder giggles.
        - words: [swing on a rope, use vines, make a tightrope, throw a line across]
          if: can make rope
          then:
            - remember: early
            - "{helper} makes a swing, and over you go! Noodle is last. He leans on a boulder, to get his courage up.
              The boulder giggles."
        - words: [jump over it, take a big leap, run and jump]
          then:
            - You step back, to take a run at it, and tread on a boulder. The boulder giggles.
      other:
        win:
          - remember: early
          - You're nearly all across, when Noodle bumps into a boulder. And the boulder giggles.
        lose:
          - You sit down on a boulder, to think again. And the boulder starts to giggle.
    - do: I think I know who that is. Wiggle your fingers, and say, tickle, tickle!
      reply: <roar> Up pops a big stone head.
    - It's ticklish Onix, from Echo Cave! It stretches across the gap, and makes a bridge. It's coming with you, too.
    - give: Onix
    - count: Noodle steps on its boulders, two at a time. Two, four, six, eight. What comes next?
      answer: 10
      reply: And he's over!
    - go: the storm

  the storm:
    - <thunder> Now the storm arrives. The wind howls. And there, stuck in the top of a tree, is a bathtub. In it sits
      Lady Pinch, the robber, holding on to her hat.
    - Lady Pinch: Go away! I am not stuck! I parked here!
    - do: Call up to her, over the wind. We're coming!
      reply: She doesn't look pleased.
    - Lady Pinch: You only want my golden bell! Nobody ever helps me unless they want something. Koffing! Geodude! Keep
        them off!
    - ask: The branch is starting to bend. What do you do?
      ideas:
        - words: [have a contest, battle her Pokémon, fight them, use our powers]
          go: the contest
        - words: [tell her we just want to help, we don't want the bell, be her friend, talk to her kindly, give her a
            sandwich]
          then:
            - Lady Pinch: You don't want anything? Nothing at all?
            - She thinks about it for a long time. Then she shuts her eyes, and jumps into Noodle's arms. The bathtub
              slides down after her.
            - go: the present
        - words: [climb up and rescue her, get Onix to lift her down, catch her, make a slide, fly up and get her]
          then:
            - remember: early
            - Onix stretches up, like a ladder. Two shivering Pokémon come out to stop you.
            - go: the contest
      other:
        win:
          - Down comes the bathtub, as gently as a snowflake. Lady Pinch is too astonished to be rude.
          - go: the present
        lose: the contest

  the contest:
    - contest:
        foes: [Koffing, Geodude]
        owner: Lady Pinch
        edge: early
        between:
          - Noodle: Please come down! I saved you the egg sandwich!
          - <wind> Away goes her hat.
          - Koffing isn't trying very hard. It wants to get down too.
        win:
          - Koffing and Geodude flop down, glad of the rest. You shake the tree, and the bathtub slides gently into the
            snow.
        lose:
          - remember: late
          - She keeps you off until it's nearly dark. Then the branch goes, crack! Noodle runs, and catches her, bathtub
            and all.
    - go: the present

  the present:
    - ask: Lady Pinch is wet through, and her nose is dripping. What do you say to her?
      suggest: [have a blanket, have a hug, come to the fire]
      reply: She wasn't expecting that.
    - Lady Pinch: You may as well know. It's my birthday. Nobody has ever remembered it. I thought, if I had a big gold
        bell, I could ring it, and people would come.
    - ask: Nobody has ever given her a thing. What will you give her?
      ideas:
        - words: [sing happy birthday, a song, throw her a party, make a cake]
          then:
            - ask: Noodle sticks a twig in a sandwich, for a candle. Sing it out, over the storm! Happy birthday to you!
              suggest: [a song, happy birthday]
              reply: Noodle does the low notes.
            - Lady Pinch tries to catch the song, and put it in her pocket. But she can't. So she just listens. Then she
              bursts into tears.
        - words: [give her a Trainer badge, my badge, a ribbon, something shiny, let her join the team]
          then:
            - remember: badge
            - ask: You unpin your Trainer badge. It means that she's on the team. What do you say, as you pin it on?
              suggest: [you're our friend, you're a star]
              reply: She holds very still.
            - She has taken a thousand shiny things. But this one has mud on it, and it's really hers. She bursts into
              tears.
        - words: [give her a hug, a cuddle, a kiss, hold her hand]
          then:
            - It's like hugging a wet umbrella. Then, very slowly, the umbrella hugs you back, and bursts into tears.
      other:
        win:
          - She says it's just what she always wanted. And it really is. She bursts into tears.
        lose:
          - The wind blows it clean away. But she saw that it was meant for her, and she bursts into tears.
    - Lady Pinch: It's only rain. Well, get in, then! You'll never reach the top on foot.
    - do: Squeeze into the bathtub, everybody. Shout, up, up, and a bathtub!
      reply: <whoosh> Koffing puffs up, and off you go!
    - go: the flight

  the flight:
    - But the plug has been pulled too often. It crumbles to bits, and the air comes whistling out. <hiss>
    - if: duck
      then:
        - Noodle: Gerald can do it! Be brave, Gerald!
        - In goes the rubber duck that you gave him. It's a perfect fit!
      else:
        - Noodle sits on the hole. It's a perfect fit!
    - ask: Now you're in a cloud, and quite lost. But something with wings has landed on the tap. Who could it be?
      suggest: [a bird, a butterfly, a bat]
      reply: It tiptoes closer.
    - It's a Butterfree. And it seems rather shy.
    - Butterfree: You once sang me to sleep, when I was a Caterpie. I'm all different now. You promised that you'd still
        know me.
      if: promised
    - Butterfree: I used to be a Caterpie. Now I'm all different, and nobody calls me by my name.
      if: not promised
    - do: Of course! It's {sleeper}! Call out that name!
    - Butterfree: You know me! It's still me! Follow my wings!
    - give: Butterfree
    - Butterfree leads you up and up. You're almost at the top. But a big lump of cloud is stuck on the front. You need
      something to poke it with.
    - ask: Dig down to the very bottom of your backpack. Can you remember what's there?
      suggest: [a rope, an apple, a teddy]
      reply: It's been there since your very first day.
    - You pull out {packed}! Poke! The cloud pops. Didn't I say that it would come in handy?
    - Lady Pinch: We need one last push. I never thought I'd say this. Noodle! Pull the plug!
    - do: Everybody, as loud as you can. Pull the plug!
      reply: <whoosh> Pop!
    - go: the top

  the top:
    - You shoot out of the storm, and land, bump, on soft green grass. It's warm here. There are apple trees. And
      there's an old stone tower, with a bell.
    - Lady Pinch: Why, it's only rusty iron. And do you know, I don't mind. Koffing, go with these children. You deserve
        some fun.
    - give: Koffing
    - do: That's the first present she ever gave. What do you say?
    - Lady Pinch: Oh! Noodle, you were right. It does make your tummy warm!
    - center: Nurse Ladle climbs out from under the soap dish. He has brought cloud soup.
    - Beside the tower is a big, round, furry hill. It isn't on the map. The hill goes up. The hill goes down. <snore>
    - ask: Tiptoe closer. There's something tiny and red on the very top. What do you think it is?
      suggest: [an apple, a flower, a heart]
      reply: The Professor takes off her glasses, and wipes them.
    - end: But you've come so late that the last of the light is gone. You will have to find out in the morning. One
        more sleep.
      if: late
      lost: yes
    - end: Lady Pinch polishes her badge, and stands guard, like a real Trainer. The Professor holds up her one red
        mitten. It's a match. And what happened next is the very last story of all.
      if: badge
    - end: Lady Pinch gives the rusty bell one small birthday ding, and everybody comes. Then the Professor holds up her
        one red mitten. It's a match. There's just one story left.
