version: 1
number: 7
title: The Biggest Pie in the World
recap: Last time, you baked an enormous pie. When the smell reached Mount Tiptop, the whole mountain rumbled.
cast:
  Chef Crumble: man
  Professor: grandma
  Monty: boy
  Vulpix: squeaky
  Lady Pinch: sly
  Noodle: giant
keep: [filling]
earlier: {helped: no, duck: no}

scenes:
  the tent:
    - <horn> Welcome to the Great Pie Contest! Here is the judge, Chef Crumble.
    - do: Cooks! Show me your clean hands, and shout, yes, Chef!
      by: Chef Crumble
      reply: Magnificent! I could weep!
    - Your friend Professor Bramble has brought her granny's apple pie recipe. She peeks in the flour bin.
    - Professor: Not there. Never mind. Now, it says, one cup of flour. Or is that one cart? Better be safe.
    - <crash> In goes a cart of flour.
    - count: Next, the apples. You tip in four barrels. Then you tip in three more. How many barrels is that?
      answer: 7
      reply: You'll have to mix it in a paddling pool.
    - Professor: The last line says, add something that you love.
    - ask: "{trainer}, what will you put in the pie?"
      each: yes
      reply:
        - Plop! Chef Crumble has never seen that in a pie before.
        - In it goes. The mixture gives a little burp.
        - "{pokemon} has a taste, and goes cross-eyed with joy."
    - ask: And on the very top, one special thing. What shall it be?
      remember: filling
      fallback: rainbow sprinkles
      reply: Apples and {filling}. Of course!
    - go: the dough

  the dough:
    - do: Now stir! Use both arms, and say, gloop, gloop, gloop.
      reply: <bubbles> Something says gloop back.
    - The dough is rising. It rises out of the pool. It rises over the table. It swallows Chef Crumble's hat.
    - Chef Crumble: It is alive! Pokémon, do something! Knead it! Squash it! Flatten it!
    - contest:
        foes: {obstacle: the giant dough}
        between:
          - The dough wobbles, and slowly eats a chair.
          - Chef Crumble: Such thumping! Such style!
          - The Professor has found the hat, but now she's lost a shoe.
        win:
          - Flump! The dough lies down, as smooth as a bedsheet. You tuck the apples in.
        lose:
          - remember: lumpy
          - <boing> The dough goes pop, and lands on the apples in a heap. It's lumpy. But lumps are just extra pie.
    - go: the oven

  the oven:
    - ask: "{trainer}, there's dough all over {pokemon}. How will you get it off?"
      reply: That works. Mostly.
    - No oven is big enough for this pie. But under the table hides a little fox, with six curly tails. It's Vulpix.
    - Vulpix: I used to work here. But I burned the toast, and everybody looked at me. I'm never cooking again.
    - ask: What can you tell Vulpix, to help it try again?
      reply: One tail lifts. Then all six.
    - Vulpix: All right. If you blow with me. Nice and slow.
    - do: Take a big breath, and blow. Whoosh!
      reply: <fire> A soft, golden flame curls all round the pie.
    - It's perfect. But at the next table, somebody is sniffling. It's Monty, the boy who has to be first. He turned his
      oven right up, to finish sooner. His pie is a small black pebble.
    - choose: What will you do about Monty?
      options:
        - words: [share our pie, share, share it, let him join, share the pie]
          go: one big team
        - words: [teach him to bake, teach him, teach, show him, bake]
          go: the little tart

  one big team:
    - remember: shared
    - Monty: You'd let me be on your team? First you pull me out of a hedge, and now this.
      if: helped
    - Monty: I suppose I could do the edges. I'm the best at edges.
    - do: He really is! Pinch all round the crust with him. Say, pinch, pinch, pinch.
    - Lady Pinch: Did somebody call me?
    - go: the inspectors

  the little tart:
    - You give Monty a lump of dough, and an apple. He wants to take it out of the oven right away.
    - ask: Show him how to be patient. Count to five, as slowly as a snail.
      reply: Monty sits on his hands.
    - Monty: That was the longest time of my life.
    - Out comes one small, golden tart. Monty stares at it.
    - Monty: So you have to let it cook. I knew that.
    - go: the inspectors

  the inspectors:
    - Two people in tall hats land in a bathtub. It's those robbers, Lady Pinch and Noodle!
    - Lady Pinch: We are pie inspectors. This pie is too big. We must take it away.
    - Noodle: We brought spoons.
    - ask: Are they real pie inspectors? Tell them what you think!
      reply: Lady Pinch's hat slips over her nose.
    - Lady Pinch: Enough talk. Noodle, grab the dish!
    - roll_off: It's a tug of war, with a pie in the middle!
      against: Noodle
      win:
        - Noodle lets go, to lick his fingers. He tumbles into the bathtub, and his foot catches the plug. <whoosh> Away
          they go!
      lose:
        - remember: halved
        - Noodle pulls so hard that the pie breaks in two. He sits down on the plug chain. <whoosh> Away go the robbers!
          Luckily, half of this pie is still the biggest in the world.
    - ask: Now for the judging. Chef Crumble takes one bite, and shuts his eyes. What do you think he says?
      reply: That's just what he says, with his mouth full.
    - if: lumpy
      then: the lumps
      else: first prize

  first prize:
    - Chef Crumble: So smooth! So golden! It tastes of apples and {filling}! First prize! The Golden Spoon!
    - say: Monty holds one end of the spoon. He's so happy that he forgets to boast.
      if: shared
    - say: Monty's tart comes second. He opens his mouth to complain, and finds that he's smiling.
      if: not shared
    - go: the smell

  the lumps:
    - Chef Crumble: Alas, the rules say no lumps. I cannot give you the Golden Spoon. But oh, the {filling}! May I have
        thirds?
    - say: Monty has never lost with friends before. He says that it's hardly like losing at all.
      if: shared
    - say: The spoon goes to Monty's little tart. He says, I had good teachers.
      if: not shared
    - go: the smell

  the smell:
    - do: Here's your slice. Let's hear you gobble it up!
      reply: Vulpix licks the plate, and climbs into your lap.
    - give: Vulpix
    - center: Nurse Ladle puts the leftovers in a pot, and calls it pie soup.
    - The smell of warm apples drifts up to Mount Tiptop.
    - count: The bell up there only ever rings once. But listen. <bell> <bell> How many times was that?
      answer: 2
      reply: It has never done that before. And then the whole mountain gurgles. <thunder>
    - ask: That wasn't thunder. It sounded like something that your tummy does. What could it mean?
      reply: The Professor drops her fork.
    - She wraps up one big slice, to keep.
    - Professor: No. It couldn't be. Come and camp with me tomorrow, my dears. I have a story to tell you.
    - do: It's getting late. Rub your full tummy, and say, I couldn't eat another crumb.
    - say: High in the clouds, two robbers are saying just the same.
      if: halved
    - end: The whole town says that the lumps were the best part. And off you go, to find your sleeping bag.
      if: lumpy
      lost: yes
    - end: You polish the Golden Spoon, and go to find your sleeping bag.
