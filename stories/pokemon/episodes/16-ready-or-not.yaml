version: 1
number: 16
title: Ready or Not
recap: Last time, you found Dumpling, and finished the longest game of hide and seek in the world.
cast:
  Professor: grandma
  Dumpling: giant
  Monty: boy
  Lady Pinch: sly
  Gastly: ghost
earlier: {team: the Muddy Boots, boo: pickles, song: wobbly jelly, filling: rainbow sprinkles, office: no}

scenes:
  the hill:
    - <snore> On top of the mountain lies the biggest Snorlax in the world. On his head is one tiny red mitten.
    - do: Can you snore as loudly as that?
      reply: The apples shake on the trees.
    - Professor: It's my Dumpling. He hid in a balloon, when I was six, and he fell asleep. Oh, hasn't he grown!
    - So that's the warm wind. It's his breath! And that's the rumble. It's his snore!
    - ask: Now he rolls over. His big toe is tangled in a rope. <bell> So, who has been ringing the bell?
      reply: You've come all this way to find out.
    - It was Dumpling, all along! He grew, and he grew, until this spring, his toe reached the rope. Now you only have to wake him up. And here comes somebody to help, on a scooter.
    - Monty: Am I last? Good. I stopped to fetch everybody.
    - count: He's brought three Gym Leaders, and his six big sisters. How many helpers is that?
      answer: 9
      reply: And there's a brass band, who still think it's a parade. <horn>
    - ask: "{trainer}, how will you and {pokemon} try to wake him?"
      each: yes
      reply:
        - One ear twitches. That's all.
        - He smiles, and scratches his tummy.
        - He mumbles, five more minutes.
    - Gastly: Let me try. {boo}!
    - Dumpling snores on.
    - choose: There are two things left to try. Which one?
      options:
        - words: [the apple pie, apple pie, the pie, pie]
          go: the pie
        - words: [a noisy song, a song, song, sing, the song, Jigglypuff]
          go: the song

  the pie:
    - The Professor unwraps a slice that she has been saving. It's apple, with {filling} on top. Vulpix warms it up.
    - do: Wave the smell toward his nose, and call, dinner time!
      reply: His nose wiggles. His tummy gurgles. <thunder>
    - Dumpling stands up! But his eyes are still shut. He's following the smell in his sleep. And the breeze is blowing it toward the long, snowy slope.
    - go: the sleepwalker

  the song:
    - Jigglypuff climbs on his tummy, and sings its song about {song}. The band joins in. <drums> Mister Tiptoe yodels.
    - ask: You too! Sing anything, and clap along!
      reply: One enormous foot begins to tap.
    - Dumpling stands up! But his eyes are still shut. He's dancing in his sleep. And he's waltzing toward the long, snowy slope.
    - go: the sleepwalker

  the sleepwalker:
    - Professor: If he slides down there, we'll have to start all over again!
    - do: Your Pokémon must nudge him back. It's your biggest contest ever. Shout your team's name. {team}!
      reply: Every Pokémon stands tall.
    - contest:
        foes: {pokemon: Snorlax, powers: Snore}
        size: big
        difficulty: easy
        between:
          - Monty: You can do it! I don't know how, but you can!
          - Lady Pinch and Noodle have got hold of one leg. It takes them for a walk.
          - Skipper Pearl ties a rope round his middle. Her grandpa adds a bow.
          - Professor: Dumpling! It's me! It's Posy!
        win:
          - Dumpling wobbles. He sways. He sits down, right at the edge. <crash> And one eye begins to open.
        lose:
          - remember: sledding
          - Over he goes! You all jump on his tummy, and ride him down the mountain. <whoosh> He slides to a stop in the Professor's own garden. One eye begins to open.
    - go: found

  found:
    - ask: The Professor can hardly speak. What do you call, when you've finished counting in hide and seek?
      reply: She takes a deep breath.
    - Professor: Ready or not, here I come.
    - She peeks behind a tree. Not there. She peeks under a stone. Not there. Then she climbs up that great, soft tummy, and lifts one ear.
    - Professor: There. There you are.
    - do: Say it with her. Found you!
      reply: <sparkle> Two sleepy eyes open wide.
    - Dumpling: Hello, Posy. I had a little nap. <pause> Did I win?
    - Professor: Yes, my darling. You won. I'm sorry that I took so long.
    - Dumpling: That's all right. I knew you'd keep looking.
    - do: He gives her back the mitten, and the biggest hug in the world. Is there somebody that you'd like to hug?
      reply: There's plenty of time.
    - go: the party

  the party:
    - center: Nurse Ladle has made soup for everyone. It's just tomato. Everybody is amazed. And at last, somebody eats the extra bowl.
    - Lady Pinch: Noodle and I are running the Lost and Found now. Finders, givers!
      if: office
    - Lady Pinch: Noodle and I are giving bathtub rides in the park now. For free! Finders, givers!
      if: not office
    - do: Noodle has his mouth full, so say his line for him. And I'm Noodle!
      reply: He gives you a big, soupy smile.
    - Dumpling: You found me. So I'm on your team. Call me any time. After lunch is best.
    - give: Snorlax
    - The Professor opens her big book, at the very last page.
    - ask: "{trainer}, what was the best part of your whole journey?"
      each: yes
      reply:
        - She writes it down, and draws a star.
        - "{pokemon} loved that part too."
        - That one gets two stars.
    - Professor: "{trainers}. You listened, you helped, and you never gave up on anybody. There are no finer Trainers anywhere. <fanfare>"
    - That night, the mountain is quiet. Nobody needs to ring the bell. Then a big, sleepy voice says,
    - Dumpling: Posy? Shall we play again? It's your turn to hide.
    - count: Dumpling covers his eyes. Eight, nine. What comes next?
      answer: 10
      reply: Quick, everybody. Hide!
    - end: Off you run, round the garden where it all began. And this time, everybody is found by supper. The end.
      if: sledding
      lost: yes
    - end: Off you run, under the apple trees, with your Pokémon at your heels. And this time, everybody is found by supper. The end.
