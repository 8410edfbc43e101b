version: 1
number: 12
title: The Trial of Noodle
about: You are the judges, and Noodle the robber is on trial for taking a trumpet.
also: [trial, the judges, the court, Noodle, the trumpet]
recap: Last time, you were judges, and found that Noodle the robber had been giving things back.
cast:
  Officer Buckle: man
  Noodle: giant
  Meowth: squeaky
  Missus Dimple: grandma
  Lady Pinch: sly
keep: [office]
earlier: {duck: no, parcel: a trampoline}

scenes:
  the court:
    - The judge of Fairplay Town has the hiccups. So today, you are the judges. Here are your woolly wigs.
    - do: Knock on the table, and say, order in court!
      reply: <knock> Everybody sits up straight.
    - ask: "{trainer}, every judge needs a helper. What job will {pokemon} do in court?"
      suggest: [look for clues, listen, carry a book]
      each: yes
      reply:
        - "{pokemon} gets a small wig of its own."
        - "{pokemon} looks very stern, and then falls off its stool."
        - The jury thinks that's an excellent idea. The jury is twelve sheep.
    - But first, a small case, to get you warmed up. Two Pidgey have found one hair ribbon, and each has hold of an end.
    - ask: They both say that they saw it first. What do you decide, judges?
      ideas:
        - words: [cut it in half, give them a piece each, split it, get another ribbon]
          then:
            - Snip! Now there are two small bows, and two proud birds.
        - words: [make them take turns, share it, one day each, use it together]
          then:
            - remember: perched
            - They weave it into one nest, and move in together, just above your chair.
        - words: [find out who lost it, give it back to the owner, nobody gets it, take it away]
          then:
            - It turns out to belong to Officer Buckle's mustache. He's been looking for it all week.
      other:
        win:
          - remember: perched
          - The Pidgey are so impressed that they stay to watch, up on the lamp.
        lose:
          - The Pidgey are so puzzled that they both let go, and a sheep eats it. Case closed!
    - Officer Buckle: Your Honors! This is Noodle, the famous robber. I caught him at midnight, stuck in a window,
        holding a teapot. And the town's silver trumpet is missing!
    - Noodle: Hello, children. I like your hair.
    - ask: Did you bring my sandwich? Ooh, what's in it?
      suggest: [cheese, fish, an apple]
      by: Noodle
      reply: My favorite. I'll save the crusts for the officer.
    - ask: A good judge asks questions first. {trainer}, what will you ask Noodle?
      suggest: [where's your house, what's in the sack]
      reply: That's a very good question.
    - Noodle: I can't tell you. I'm too embarrassed.
    - ask: Noodle pulls his sweater over his head. How will you find out what happened?
      ideas:
        - words: [call a witness, ask the old lady, ask who saw it, ask whose window it was, ask the neighbors]
          go: the witness
        - words: [open his sack, look in his bag, search his pockets, look for clues, check the teapot]
          go: the sack
        - words: [be kind to him, give him the sandwich, give him a hug, say we won't laugh, tickle him]
          then:
            - remember: trusted
            - A big hand comes out of the sweater, and gives you a label. It says, sorry I took this. Here it is back.
            - count: He has four more labels up one sleeve, and four up the other. How many is that?
              answer: 8
              reply: And they all say the same.
            - go: the truth
      other:
        win:
          - Noodle is so surprised that he drops his sack.
          - go: the sack
        lose:
          - Noodle stays in his sweater. But somebody at the back puts up her hand.
          - go: the witness

  the witness:
    - Up steps Missus Dimple, in her slippers.
    - Missus Dimple: It was my window, and my teapot. But it's a funny thing. That teapot was stolen last year. And now
        it's come back, polished, with tea in it.
    - ask: Oh, I forgot to promise to tell the truth. {trainer}, what important thing shall I promise on?
      suggest: [a book, my teddy, a cake]
      by: Missus Dimple
      reply: Very well. I promise on that.
    - Missus Dimple: And another thing. That big man wasn't climbing out of my house. He was climbing in.
    - go: the truth

  the sack:
    - <crash> Out tumble clocks, and spoons, and somebody's teeth. Every one has a ribbon on it, and a label. The labels
      all say, sorry.
    - count: There are three clocks, and six spoons. How many things is that, if we don't count the teeth?
      answer: 9
      reply: And nobody wants to count the teeth.
    - Officer Buckle: That's odd. These were all stolen ages ago. Why would he carry them toward the houses?
    - go: the truth

  the truth:
    - ask: Think hard, judges. What was Noodle really doing?
      suggest: [he was kind, he was having a nap]
      reply: One eye peeps out of the sweater.
    - Noodle: All right. I did it. I was putting things back.
    - if: duck
      then:
        - Noodle: You gave me Gerald, my rubber duck. And I thought, how sad I'd be if somebody took him. And then I
            thought, oh.
      else:
        - Noodle: I saw you give a present once. Everybody looked so warm. I wanted to try it, but I only had other
            people's things.
    - ask: "{trainer}, how does it feel when you lose something that you love?"
      suggest: [sad, scared]
      by: Noodle
      reply: That's how they must have felt.
    - Noodle: But I never touched the trumpet.
    - Meowth: He did! I saw him! I was nowhere near, and it was too dark to see, and I saw the whole thing!
    - ask: That's Meowth, in a very lumpy coat. Does that story sound right to you?
      suggest: [yes it does, no it doesn't]
      reply: Meowth folds its arms, and sits down hard.
    - <horn> That came from the coat.
    - ask: What do you think is under there?
      suggest: [a sack, a cake, a cat]
      reply: Meowth edges toward the door.
    - say: <chirp> The two Pidgey can see right down its collar. They say that something in there is shining.
      if: perched
    - Meowth: It's just my tummy! I had beans! You'll never prove it!
    - ask: How will you get the truth out of Meowth?
      ideas:
        - words: [look under the coat, take its coat off, search it, grab it, turn it upside down, chase it]
          then:
            - roll_off: Meowth leaps over the jury, tooting as it goes. After it!
              against: Meowth
              win: the trumpet
              lose: the rooftops
        - words: [tickle it, make it jump, make it dance, squeeze its tummy, make it laugh]
          then:
            - <horn> Toot! <horn> Toot! Meowth plays half of a march, before it can stop itself.
            - go: the trumpet
        - words: [promise not to be cross, ask it nicely, say it's okay to tell the truth, swap it for something shiny]
          then:
            - remember: confessed
            - Meowth looks at Noodle, who told the truth, and is still all right. Slowly, it undoes its buttons.
            - go: the trumpet
      other:
        win: the trumpet
        lose: the rooftops

  the trumpet:
    - Out rolls the silver trumpet. Meowth hangs its head. It only wanted something shiny, and then it was scared to
      say.
    - ask: What do you think Meowth should say to Noodle?
      suggest: [sorry, let's be friends]
      reply: Meowth says it, in a very small voice. Then it asks if it may come with you, and learn to be good.
    - give: Meowth
    - go: the verdict

  the rooftops:
    - remember: tooting
    - Meowth springs out of the window, trumpet and all. But it calls back, it wasn't Noodle! Sorry, Noodle! So that's
      something.
    - go: the verdict

  the verdict:
    - do: Now, judges, say it in your grandest voice. Noodle did not take the trumpet!
      reply: <applause> The whole court cheers.
    - Officer Buckle: But he did take all those other things, Your Honors. He ought to make up for it. He could mind our
        Lost and Found. Or he could push the swings in the park.
    - choose: What is Noodle's job to be?
      options:
        - words: [the Lost and Found, lost and found, lost, found]
          then:
            - remember: office
            - Noodle: You mean I find things, and give them back, and people say thank you? Is that allowed?
            - ask: "{trainer}, you're my first customer. What have you lost?"
              suggest: [a sock, a ball, my teddy]
              by: Noodle
              reply: Here it is! It was in my other sock.
        - words: [pushing the swings, the swings, swings, the park, push the swings]
          then:
            - Noodle: I can push six at once! Nobody ever let me in the playground before.
            - ask: "{trainer}, you get the first turn. How high do you want to go?"
              suggest: [to the clouds, to the moon, to the tree]
              by: Noodle
              reply: <whoosh> Up you go! Say hello to the birds!
    - do: Bang your hammer, judges, and say, so be it!
    - Noodle: I'm new at being good. Have you got any tips?
    - ask: "{trainer}, what's one kind thing that I could do?"
      suggest: [share your lunch, sing a song]
      each: yes
      by: Noodle
      reply:
        - I'll do that tomorrow. Twice.
        - I'm writing that on my arm.
        - Is that all it takes? Why, anybody could do it!
    - center: Nurse Ladle brings alphabet soup. Noodle's bowl spells, well done.
    - say: He hands you a parcel that he took from the train. It's {parcel}, only a little bit used.
      if: trusted
    - say: Meowth has been made Keeper of the Trumpet, for owning up. It polishes it with its tail.
      if: confessed
    - count: Noodle had twelve things to give back. He has done ten. How many are left?
      answer: 2
      reply: He'll be finished by supper.
    - go: the skylight

  the skylight:
    - <creak> The skylight opens. There is the flying bathtub, and there is Lady Pinch, his old boss.
    - Lady Pinch: Noodle! I've come to rescue you. I baked a cake with a ladder in it. Hurry up!
    - Noodle: No, thank you. I like it here. You could stay too.
    - ask: Lady Pinch doesn't know what to say. What do you do?
      ideas:
        - words: [ask her to stay, be her friend, come down and join us, invite her for soup, tell her to be good]
          then:
            - remember: asked
            - She puts one foot on the ladder. Nobody has ever asked her to stay anywhere. Then she takes it off again.
        - words: [arrest her, catch her, put her in jail, grab the bathtub, call the police]
          then:
            - Officer Buckle jumps, and catches the cake. It's a very good cake, apart from the ladder.
        - words: [wave goodbye, tell her to go away, let her go, "say no, Noodle is staying"]
          then:
            - Noodle waves with both hands. She nearly waves back.
      other:
        win:
          - remember: asked
          - For a moment, she almost smiles.
        lose:
          - She pretends not to notice.
    - Lady Pinch: Nonsense. I don't need friends. I shall have that golden bell, all to myself. Finders keepers!
    - She waits for somebody to say, and I'm Noodle. Nobody does. She has to pull the plug herself. <whoosh>
    - ask: Oh, dear. How do you think she feels, alone in that big bathtub?
      suggest: [lonely, scared, wet]
      by: Noodle
      reply: I think so too. Be kind to her, if you meet her.
    - end: <bell> The bell rings, and somewhere on the rooftops, a trumpet answers. Get some sleep. The only road to the
        last Gym is a race track!
      if: tooting
      lost: yes
    - end: <bell> Something flutters down from the sky. It's a note, and it says, maybe one day. Keep it safe. The only
        road to the last Gym is a race track!
      if: asked
    - end: <bell> Court is over. Hang up your wigs, and find something with wheels. The only road to the last Gym is a
        race track!
