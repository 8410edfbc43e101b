version: 1
number: 15
title: Up, Up, and a Bathtub
recap: Last time, you made friends with Lady Pinch, and flew her bathtub to the top of Mount Tiptop.
cast:
  Professor: grandma
  Lady Pinch: sly
  Noodle: giant
  Butterfree: girl
earlier: {packed: a wooden spoon, sleeper: Button, promised: no, duck: no}

scenes:
  the gate:
    - Here is the gate to Mount Tiptop. Professor Bramble's lost Pokémon is somewhere up there. Big Noodle has brought
      the sandwiches.
    - do: Three locks, and three keys. Turn them, and say, click, clack, clunk!
      reply: <creak> The gate swings open.
    - Up you go, through the pine trees, and into the snow. Then the path just stops. There's a great wide gap, and no
      bridge.
    - Professor: Tumbling turnips! What now? And why is this boulder giggling?
    - do: I think I know. Wiggle your fingers, and say, tickle, tickle!
      reply: <roar> Up pops a big stone head.
    - It's ticklish Onix, from Echo Cave! It stretches across the gap, and makes a bridge. It's coming with you, too.
    - give: Onix
    - count: You step on its boulders, two at a time. Two, four, six, eight. What comes next?
      answer: 10
      reply: And you're over!
    - go: the storm

  the storm:
    - <thunder> Now the storm arrives. The wind howls. And there, stuck in the top of a tree, is a bathtub. In it sits
      Lady Pinch, the robber, holding on to her hat.
    - Lady Pinch: Go away! I am not stuck! I parked here!
    - ask: "{trainer}, do you think she needs rescuing?"
      reply: You start toward the tree.
    - Lady Pinch: You only want my golden bell! Nobody ever helps me unless they want something. Koffing! Geodude! Keep
        them off!
    - contest:
        foes: [Koffing, Geodude]
        owner: Lady Pinch
        between:
          - Noodle: Please come down! I saved you the egg sandwich!
          - <wind> The tree bends. Away goes her hat.
          - Koffing doesn't seem to be trying very hard. It wants to get down too.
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
      reply: She wasn't expecting that.
    - Lady Pinch: You may as well know. It's my birthday. Nobody has ever remembered it. I thought, if I had a big gold
        bell, I could ring it, and people would come.
    - choose: Nobody has ever given her a thing. What will you give her?
      options:
        - words: [a birthday song, a song, song, sing, happy birthday]
          then:
            - ask: Sing it out, over the storm! Happy birthday to you!
              reply: Noodle does the low notes.
            - Lady Pinch tries to catch the song, and put it in her pocket. But she can't. So she just listens. Then she
              bursts into tears.
        - words: [a Trainer badge, a badge, badge, my badge, the badge]
          then:
            - ask: You unpin your Trainer badge. It means that she's on the team. What do you say, as you pin it on?
              reply: She holds very still.
            - She has taken a thousand shiny things. But this one has mud on it, and it's really hers. She bursts into
              tears.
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
      reply: The Professor takes off her glasses, and wipes them.
    - end: But you've come so late that the last of the light is gone. You will have to find out in the morning. One
        more sleep.
      if: late
      lost: yes
    - end: She holds up her one red mitten. It's a match. And what happened next is the very last story of all.
