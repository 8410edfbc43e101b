version: 1
number: 8
title: Caterpie Can't Sleep
about: A quiet bedtime story, about a Caterpie who is not at all tired.
also: [Caterpie, bedtime, sleeping, camping, the caterpillar]
recap: Last time, you put Caterpie to bed, with a story about a game of hide and seek.
cast:
  Professor: grandma
  Caterpie: squeaky
keep: [sleeper, promised]

scenes:
  the camp:
    - note: A bedtime story, with no contest. Turn the lights low, and find a blanket.
    - This is a quiet story. You are camping in Slumber Wood, and the fire is low. <fire> Get comfortable.
    - ask: "{trainer}, where does {pokemon} like to sleep?"
      suggest: [in a bed, in a tree, in a hat]
      each: yes
      reply:
        - "{pokemon} turns round three times, and settles down."
        - That's the warmest spot of all.
        - "{pokemon} is there already, with its eyes shut."
    - center: Nurse Ladle has left a flask of warm milk soup. It's really just warm milk.
    - Professor Bramble peeks under her pillow.
    - Professor: Not there. Never mind. Good night, everyone.
    - All is still. <pause> Then a tiny voice speaks, right by your ear.
    - Caterpie: I'm not tired.
    - ask: It's a small green Caterpie. It hasn't got a name yet. What shall we call it?
      suggest: [Leaf, Star, Apple]
      remember: sleeper
      fallback: Button
      reply: "{sleeper} likes that very much."
    - Caterpie: Tonight I'm supposed to start my long sleep. But I can't. I need a drink of water.
    - count: You find some dew on a leaf. Caterpie drinks three drops. Then it drinks three more. How many drops is
        that?
      answer: 6
      reply: That's a lot, for somebody so small.
    - You tuck it in. Good night, {sleeper}. <pause>
    - Caterpie: I'm still not tired. There's a noise.
    - ask: <rustle> There! Is it something friendly? What is it?
      suggest: [a mouse, an owl, a frog]
      by: Caterpie
      reply: Oh. Is that all? I like those.
    - It's the trees, turning over in their sleep. And here comes the warm wind from the mountain. Out, and in. Out, and
      in.
    - do: Breathe along with it. In through your nose. And out, with a long, soft sigh.
      reply: That's lovely.
    - You tuck it in again. Good night, {sleeper}. <pause>
    - Caterpie: I'm still not tired. My feet are wide awake. And I have such a lot of them.
    - do: Show Caterpie how to put feet to bed. Curl your toes up tight. Now let them go, and say, good night, toes.
      reply: One by one, all the little feet lie down.
    - do: Now your shoulders. Lift them up to your ears. Let them drop, and say, good night, shoulders.
      reply: Caterpie hasn't any shoulders. But it enjoyed that.
    - The Professor says that counting helps. Some people count sheep. In this wood, you count Jigglypuff, floating over
      a log.
    - roll: Here they come.
      each: yes
      results:
        1: ["Just one, for {trainer}. It's wearing a nightcap."]
        2-3: ["{number} drift past {trainer}, holding hands."]
        4-5: ["{number} float over {pokemon}, as soft as soap bubbles."]
        6: ["Six for {trainer}. The last one falls asleep on the way down."]
    - go: the scratchy leaf

  the scratchy leaf:
    - You tuck it in, nice and tight. Good night, {sleeper}. <pause>
    - do: Can you guess what Caterpie says?
    - Caterpie: I'm still not tired. My leaf is too scratchy.
    - ask: What could you find, to make a softer bed?
      ideas:
        - words: [fetch some moss, soft grass, flower petals, a different leaf]
          go: the moss
        - words: [find a feather, ask a bird, feathers from Pidgey]
          go: the feather
        - words: [lend it a sock, a blanket, my pillow, some wool, my hat, a teddy bear]
          then:
            - remember: tucked
            - It's still warm, and it smells of you. Caterpie crawls right inside, and turns round twice.
            - go: the story
      other:
        win:
          - Caterpie presses it with one foot, and then with all the others. That will do nicely.
          - go: the story
        lose:
          - It's just a little too tickly. The Professor whispers that moss is good.
          - go: the moss

  the moss:
    - The best moss grows by the stream. <bubbles> You pad down there in your socks. Seven Poliwag are asleep in the
      water, holding tails, so that nobody drifts away.
    - flip: One of them is coming loose. Reach out, gently.
      yellow: [You hook its tail back on. It smiles in its sleep.]
      red: [It floats in a slow circle and bumps into its mother. She tucks it under her chin.]
    - You carry home a cool, green cushion. Caterpie bounces on it, once.
    - go: the story

  the feather:
    - The best feathers are up in the old oak. You climb, one branch at a time. A whole row of Pidgey are asleep there,
      with their heads under their wings.
    - ask: The smallest one opens an eye. How do you ask for a feather, without waking the rest?
      suggest: [in a quiet voice, with a hug]
      reply: <chirp> It gives you its fluffiest one.
    - You carry it down in your teeth. Caterpie snuggles under it, and sneezes, once.
    - go: the story

  the story:
    - Caterpie: Now I need a story.
    - Professor: I know one. Once, there was a little girl with two red mittens. Her best friend was a baby Pokémon, as
        round as a bun. She called him Dumpling.
    - ask: "{trainer}, what do you like to play with your best friend?"
      suggest: [ball, a song, paint]
      by: Professor
      reply: They liked that too.
    - Professor: But best of all, they loved hide and seek. One cold day, at the fair, she put one mitten on his head,
        to keep him warm. Then she shut her eyes, and counted.
    - count: Cover your eyes, like the little girl. Seven, eight, nine. What comes next?
      answer: 10
      reply: And off she went to look.
    - Professor: She looked behind the tents. She looked under the tables. But Dumpling was very, very good at hiding.
    - ask: Where would you have looked?
      suggest: [under the bed, up a tree, in the water]
      by: Professor
      reply: Do you know, she never thought of that.
    - do: Cup your hands, and call him softly. Dumpling! Dumpling!
      reply: That's just how she called, until the stars came out.
    - Caterpie: Did she find him?
    - Professor: Not yet. But she grew up, and she never stopped looking. Because you don't, when it's your friend.
    - The Professor puts her hands in her lap. One of them is wearing a red mitten.
    - ask: Who do you think that little girl was?
      suggest: [my granny, a bird]
      reply: The Professor smiles, and the firelight twinkles in her glasses.
    - go: the worry

  the worry:
    - Caterpie: Can I tell you something? I am tired, really. But when I wake up, I'll be a Butterfree. I'll be all
        different. What if nobody knows that it's me?
    - ask: So that's the trouble. What would you like to tell {sleeper}?
      suggest: [I love you, don't be scared]
      reply: Caterpie holds on to your finger, with four of its feet.
    - choose: Shall we tie a little ribbon round it, so that you'll be sure to know it?
      yes:
        - You tie it in a loose bow, with plenty of room for wings.
      no:
        - You're right. You would know those eyes anywhere.
    - ask: "{trainer}, you were a baby once, and you changed. What can you do now, that you couldn't do then?"
      suggest: [run, sing, draw]
      by: Caterpie
      reply: And you're still you? Oh. That's good.
    - remember: promised
    - You make a promise. However long it sleeps, and however it looks, you will know it, and you'll call it by its
      name.
    - Caterpie: Then I just need a night light.
    - ask: It's very dark in the wood. Where will you get a little light?
      ideas:
        - words: [look for a glow worm, catch a firefly, find a lightning bug]
          then:
            - search: Feel about in the grass, and see if one will come.
              good: <sparkle> A glow worm climbs on your thumb, and switches on.
              bad: [That's a pebble. It's asleep., That's a snail. It says good night., That's the Professor's toe.]
              win:
                - You hang it on a twig. It makes a little pool of gold, just big enough for one.
              lose:
                - remember: dark
                - The glow worms have all gone to bed. So you stay close, and let Caterpie hold your finger.
        - words: [let the moon in, look at the stars, move the branches, use moonlight]
          then:
            - remember: moonlit
            - You hold back a branch. The moon leans in, and lays a silver blanket over the bed.
        - words: [ask a Pokémon to glow, use a flashlight, light a candle, use a lamp, make a spark, use its tail]
          if: can make light
          then:
            - remember: watched
            - <sparkle> {helper} curls up close by, and glows, as low as it can.
      other:
        win:
          - remember: moonlit
          - It's just enough to see by. And then the moon comes out, to help.
        lose:
          - remember: moonlit
          - It flickers, and goes out. But never mind. Here comes the moon.
    - go: the lullaby

  the lullaby:
    - ask: One last thing, to help it drift off. What will you do?
      ideas:
        - words: [sing a lullaby, sing a song, hum a tune, play some music]
          then:
            - ask: Sing it very softly. Any song will do.
              suggest: [a song, the moon and the stars]
              reply: <lullaby> The whole wood listens.
        - words: [rock it gently, give it a cuddle, stroke its back, kiss it good night, give it a hug]
          then:
            - remember: rocked
            - do: Cup your hands, and sway. This way, and that way.
              reply: <lullaby> The trees sway too.
        - words: [give it warm milk, a bedtime snack, something to eat]
          then:
            - It has one drop of milk soup, and gets a tiny white mustache.
      other:
        win:
          - <lullaby> Caterpie's eyes go all heavy.
        lose:
          - It makes Caterpie giggle. But the giggle turns into a yawn.
    - Caterpie spins a silver thread. Round and round its toes. Round and round its middle. Round and round, up to its
      chin.
    - Caterpie: I'm still. Not. Tired.
    - do: Can you do a great, big yawn?
      reply: That did it.
    - say: It has fallen asleep in your hands. You lay it down, ever so slowly.
      if: rocked
    - It's asleep. Its little brothers and sisters creep out from the leaves. They aren't ready for wings. They'd like
      to see the world first.
    - give: Caterpie
    - ask: "{trainer}, what will you dream about tonight?"
      suggest: [a cake, a balloon, a dolphin]
      each: yes
      reply: [That will be a good one., "{pokemon} will meet you there.", I'll save that dream for you.]
    - say: You'll have one cold foot tonight, or one cold ear. You don't mind a bit.
      if: tucked
    - Good night, stream. Good night, oak tree. Good night, {sleeper}. <bell> And good night, Dumpling, wherever you
      are.
    - do: Whisper good night.
      reply: Sleep tight.
    - end: You hold on to that small foot all night long. And when morning comes, a puppy will run into camp, with a
        scooter bell in its mouth.
      if: dark
      lost: yes
    - end: The moon keeps watch till morning. And when morning comes, a puppy will run into camp, all alone, with a
        scooter bell in its mouth.
      if: moonlit
    - end: "{helper} glows till morning, and never blinks. And then a puppy will run into camp, all alone, with a
        scooter bell in its mouth."
      if: watched
    - end: The glow worm shines till morning. And when morning comes, a puppy will run into camp, all alone, with a
        scooter bell in its mouth.
