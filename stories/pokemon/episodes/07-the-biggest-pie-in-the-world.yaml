version: 1
number: 7
title: The Biggest Pie in the World
about: You bake an enormous apple pie for a contest, and the dough comes alive.
also: [pie, baking, cooking, the dough, Vulpix]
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
      suggest: [an apple, some cheese, a fish]
      each: yes
      reply:
        - Plop! Chef Crumble has never seen that in a pie before.
        - In it goes. The mixture gives a little burp.
        - "{pokemon} has a taste, and goes cross-eyed with joy."
    - ask: And on the very top, one special thing. What shall it be?
      suggest: [a star, a flower, a heart]
      remember: filling
      fallback: rainbow sprinkles
      reply: Apples and {filling}. Of course!
    - go: the dough

  the dough:
    - do: Now stir! Use both arms, and say, gloop, gloop, gloop.
      reply: <bubbles> Something says gloop back.
    - The dough is rising. It rises out of the pool. It rises over the table. It swallows Chef Crumble's hat.
    - Chef Crumble: It is alive! Trainers, do something!
    - ask: The dough is rolling toward you. What do you do?
      ideas:
        - words: [squash it flat, punch it, knead it, jump on it, attack it, hit it]
          go: the kneading
        - words: [use a giant rolling pin, roll it out, roll a barrel over it, cut it into pieces]
          then:
            - remember: rolled
            - You push an apple barrel over it, there and back. That takes half the puff out of it.
            - go: the kneading
        - words: [pop it with a fork, poke a hole in it, let the air out, prick it like a balloon]
          then:
            - <hiss> The dough whizzes three times round the tent, and flops over the apples, as neat as a lid.
            - do: Make the noise that it made. A long, rude raspberry!
              reply: Chef Crumble faints, and gets up again.
            - go: the oven
        - words: [eat it, take a big bite, gobble it up]
          then:
            - remember: rolled
            - Everybody nibbles, until their cheeks are full. There's a good deal less of it now, but it's still coming!
            - go: the kneading
      other:
        win:
          - The dough gives a sigh, and lies down on the apples, as good as gold.
          - go: the oven
        lose: the kneading

  the kneading:
    - contest:
        foes: {obstacle: the giant dough}
        edge: rolled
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
      suggest: [with water, with a lick, with a tickle]
      reply: That works. Mostly.
    - No oven is big enough for this pie. But under the table hides a little fox, with six curly tails. It's Vulpix.
    - Vulpix: I used to work here. But I burned the toast, and everybody looked at me. I'm never cooking again.
    - ask: What can you tell Vulpix, to help it try again?
      suggest: [you're a star, I love you, try again]
      reply: One tail lifts. Then all six.
    - Vulpix: All right. If you blow with me. Nice and slow.
    - do: Take a big breath, and blow. Whoosh!
      reply: <fire> A soft, golden flame curls all round the pie.
    - It's perfect. But at the next table, somebody is sniffling. It's Monty, the boy who has to be first. He turned his
      oven right up, to finish sooner. His pie is a small black pebble.
    - ask: What will you do about Monty?
      ideas:
        - words: [share our pie, let him join our team, give him a slice, he can help us, give him a hug]
          go: one big team
        - words: [teach him to bake, help him make another one, show him how, start again, give him some dough]
          go: the little tart
      other:
        win:
          - Monty wipes his nose, and edges a bit closer to your table.
          - go: one big team
        lose:
          - Monty: Thanks. But what I really want is to have another try.
          - go: the little tart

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
      suggest: [slowly, with a song]
      reply: Monty sits on his hands.
    - Monty: That was the longest time of my life.
    - Out comes one small, golden tart. Monty stares at it.
    - Monty: So you have to let it cook. I knew that.
    - go: the inspectors

  the inspectors:
    - Two people in tall hats land in a bathtub. It's those robbers, Lady Pinch and Noodle!
    - Lady Pinch: We are pie inspectors. This pie is too big. We must take it away.
    - Noodle: We brought spoons.
    - ask: They've got hold of the dish! What do you do?
      ideas:
        - words: [pull it back, hold on tight, grab the pie, have a tug of war, stop them]
          go: the tug
        - words: [give them a slice, share it with them, let them have some, invite them to eat]
          then:
            - remember: guests
            - Noodle: You mean we can just have some? Sitting down?
            - Lady Pinch eats hers with her back turned, so that nobody can see her enjoying it.
        - words: [pull out their plug, pop the bathtub, push the bath away, scare them, call the police]
          then:
            - <whoosh> Off goes the bathtub, with nobody in it. The robbers chase it over the hill, waving their spoons.
      other:
        win:
          - The robbers are so muddled that they steal the tablecloth by mistake, and fly away.
        lose: the tug
    - go: the judging

  the tug:
    - roll_off: It's a tug of war, with a pie in the middle!
      against: Noodle
      win:
        - Noodle lets go, to lick his fingers. He tumbles into the bathtub, and his foot catches the plug. <whoosh> Away
          they go!
      lose:
        - remember: halved
        - Noodle pulls so hard that the pie breaks in two. He sits down on the plug chain. <whoosh> Away go the robbers!
          Luckily, half of this pie is still the biggest in the world.
    - go: the judging

  the judging:
    - ask: Now for the judging. Chef Crumble takes one bite, and shuts his eyes. What do you think he says?
      suggest: [it's lovely, it's funny]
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
      suggest: [it needs food, it needs a nap]
      reply: The Professor drops her fork.
    - She wraps up one big slice, to keep.
    - Professor: No. It couldn't be. Come and camp with me tomorrow, my dears. I have a story to tell you.
    - do: It's getting late. Rub your full tummy, and say, I couldn't eat another crumb.
    - say: High in the clouds, two robbers are saying just the same.
      if: halved
    - end: The whole town says that the lumps were the best part. And off you go, to find your sleeping bag.
      if: lumpy
      lost: yes
    - end: The robbers have gone, and for once, nothing is missing. Somebody has even done the washing up. You go to
        find your sleeping bag.
      if: guests
    - end: You and Monty take turns to carry the Golden Spoon. He lets you go first. Then it's time to find your
        sleeping bag.
      if: shared
    - end: You polish the Golden Spoon, while Monty bakes another tart, very slowly. Then off you go, to find your
        sleeping bag.
