version: 1
number: 4
title: Finders Keepers
about: Two hopeless robbers in a flying bathtub steal the presents from a train.
also: [train, the robbers, birthday presents, the rubber duck]
recap: Last time, you met Lady Pinch and Noodle, two robbers in a flying bathtub.
cast:
  Driver: woman
  Lady Pinch: sly
  Noodle: giant
keep: [duck, parcel]

scenes:
  the train:
    - <horn> All aboard the Birthday Express! It carries presents to every child who has a birthday tomorrow.
    - do: Make your arms go round like wheels, and say, chuff, chuff, chuff!
      reply: And we're off!
    - A little Rattata checks the tickets. It bites a neat hole in each one. Then it bites a neat hole in your sandwich.
    - ask: "{trainer}, the parcels are piled to the roof. What do you hope is in the biggest one?"
      suggest: [a ball, a cake, a puppy dog]
      remember: parcel
      fallback: a trampoline
      reply: It's just the right shape for {parcel}.
    - Two strange passengers sit down. One is a thin lady with a false beard. The other is an enormous man in a baby's
      bonnet.
    - Lady Pinch: Good day. I am an ordinary grandfather. This is my baby.
    - Noodle: Goo, goo. We are not robbers.
    - Lady Pinch: Hush, Noodle.
    - choose: Do you believe them?
      yes:
        - Noodle: Oh, good! I told you it would work, Lady Pinch. Now can we do the robbing?
      no:
        - Noodle: They're very clever, Lady Pinch. Was it my mustache?
    - go: the tunnel

  the tunnel:
    - <whoosh> The train dives into a tunnel. You hear rustling. You hear tiptoes. You hear somebody big say, ouch. Then
      out you come, into the sunshine.
    - count: There were ten big parcels on the shelf. Now there are only two. How many have gone?
      answer: 8
      reply: And the baby has gone too.
    - <footsteps> They're on the roof! The driver leans out of her cab.
    - Driver: After them, Trainers! I'll help in any way I can.
    - ask: How will you get to those robbers?
      ideas:
        - words: [climb on the roof, go up the ladder, run after them, climb out of the window, chase them]
          then:
            - You stroll along the roof, with your hands in your pockets. But the robbers can see you coming, and they
              throw a birthday cake.
            - roll: Here it comes!
              results:
                1-3: ["Splat! {trainer} has a hat made of frosting. It's lemon."]
                4-6: ["{trainer} catches it, with the candles still lit!"]
        - words: [sneak up in the steam, creep up quietly, hide in the smoke, tiptoe, wear a disguise]
          then:
            - remember: unseen
            - <hiss> A warm white cloud rolls over the train. You creep along inside it, right up behind the robbers.
            - do: Now, all together. Say, tickets, please!
              reply: Lady Pinch jumps right out of her beard.
        - words: [stop the train, put on the brakes, pull the emergency cord, slow down]
          then:
            - remember: unseen
            - <screech> The train stops. The robbers don't. They slide all along the roof, and land in the coal.
        - words: [fly up there, fly to the roof, flap our wings]
          if: can fly
          then:
            - remember: unseen
            - <whoosh> {helper} carries you up by the collar, and drops you right behind them.
      other:
        win:
          - remember: unseen
          - The robbers never expected that. They are all looking the wrong way.
        lose:
          - You get there in the end, but the robbers are ready and waiting.
    - go: the roof

  the roof:
    - Above the train floats a bathtub, full of parcels. A puffy Koffing holds it up. A stony Geodude is the anchor.
    - Lady Pinch: If it's shiny, if it's new, if it once belonged to you. Finders keepers!
    - Noodle: And I'm Noodle.
    - ask: These presents are mine now. What do you say to that?
      suggest: [no they aren't, let's share, that's funny]
      by: Lady Pinch
      reply: How dare you be right!
    - Lady Pinch: Koffing! Geodude! Get these children off my train!
    - contest:
        foes: [Koffing, Geodude]
        owner: Lady Pinch
        size: short
        edge: unseen
        between:
          - Low bridge! Everybody ducks. <whoosh>
          - Noodle: Well done, children! Oh. Sorry. Wrong side.
          - Rattata has climbed up, and is asking Geodude for its ticket.
        win:
          - Geodude lets go of the train. The bathtub tips, and out slides the sack, on the end of a rope.
        lose:
          - The bathtub lifts away, with the sack swinging under it on a rope.
          - center: Rattata hurries round with the first aid box.
    - ask: There go the presents, just over your heads! What do you do?
      ideas:
        - words: [pull on the rope, grab the sack, jump up and catch it, hold on tight, tug it down]
          go: the knot
        - words: [get Rattata to nibble it, cut the rope, bite through it, use scissors, burn the rope]
          then:
            - Chomp! Rattata punches the rope like a ticket. The parcels drop, plop, plop, plop, back into the train.
            - go: the last parcel
        - words: [ask Noodle to let go, tell them stealing is wrong, say please give them back, talk to the robbers]
          then:
            - Noodle: Nobody ever said please before. Oops. My fingers slipped.
            - Down comes the sack, right into the guard's van.
            - go: the last parcel
      other:
        win:
          - The sack bursts open, and every parcel bounces neatly back on its shelf.
          - go: the last parcel
        lose: the knot

  the knot:
    - You catch the end of the rope, and tie it to the chimney. Now there's only the great big knot on the sack.
    - contest:
        foes: {obstacle: the great big knot}
        size: short
        between:
          - Lady Pinch: Noodle, stop waving at the cows!
        win:
          - The knot comes undone, and it rains presents, all over the train.
        lose:
          - remember: scattered
          - The sack splits down the side! Parcels tumble out, into haystacks all along the line.
    - go: the last parcel

  the last parcel:
    - ask: Only one tiny parcel is left. You give it a squeeze, and it squeaks. What could it be?
      suggest: [a duck, a mouse, a teddy]
      reply: Let's see.
    - The paper falls open. It's a rubber duck. The label says, spare. Noodle leans out of the bathtub, and his chin
      wobbles.
    - Noodle: Is that what a present looks like inside? We only take them. Nobody ever gave us one.
    - ask: What will you do with the duck?
      ideas:
        - words: [give it to Noodle, give it to the robber, let the big man have it, give it to him, throw it in the
            bathtub]
          go: a duck for noodle
        - words: [give it to Rattata, give it to the rat, let the ticket collector have it, give it to our Pokémon]
          go: a duck for rattata
        - words: [keep it, take it home, put it in the backpack, it's mine]
          then:
            - You put it in your pocket. But Rattata climbs in after it, and gazes at it with shining eyes.
            - go: a duck for rattata
      other:
        win:
          - And the duck ends up just where it's wanted most. It's floating toward Noodle.
          - go: a duck for noodle
        lose:
          - The duck slips out of your hand, and bounces into Rattata's paws.
          - go: a duck for rattata

  a duck for noodle:
    - remember: duck
    - ask: You hold it up to him. What do people say, when they give a present?
      suggest: [happy birthday, I love you]
      reply: Nobody has ever said that to Noodle before.
    - Noodle: I didn't even have to grab it. It makes my tummy feel all warm. I shall call him Gerald. He needs a bath.
        What does this chain do?
    - go: the plug

  a duck for rattata:
    - Rattata has worked on this train for years, and never had a present either. It hugs the duck. It doesn't bite even
      one hole.
    - do: Rattata squeaks, and the duck squeaks back. Can you squeak too?
      reply: Now it's a choir.
    - Noodle: Look how happy it is. And all they did was give something away. I must think about that. I'll just lean on
        this chain.
    - go: the plug

  the plug:
    - Lady Pinch: Noodle! Don't pull the plug!
    - do: Put a finger in your cheek, or just shout it. Pop!
      reply: Out comes the plug.
    - <whoosh> The bathtub whizzes round the sky, like a balloon let go.
    - Lady Pinch: We'll be back! That bell on Mount Tiptop is solid gold, I'm sure of it. And I shall find it first!
    - ask: "{trainer}, where do you think they will land?"
      suggest: [in the water, in a tree, on a cloud]
      reply: <splash> I hope it's soft.
    - center: The last carriage is a Pokémon Center. Nurse Ladle serves birthday soup, with a candle floating in it.
    - Driver: You've earned a friend. Rattata has always wanted to see what's outside the train.
    - give: Rattata
    - do: Rattata wants to bite one last ticket. Show your teeth, and say, chomp!
      reply: A perfect hole.
    - <bell> As the evening bell rings, you roll into a town where nobody makes a sound.
    - end: Tomorrow, the birthday children will have a treasure hunt in the hay. And you will meet your first Gym
        Leader. On tiptoe.
      if: scattered
      lost: yes
    - end: Somewhere in the sky, a robber is singing to a duck. Tomorrow, you will meet your first Gym Leader. On
        tiptoe.
      if: duck
    - end: Tomorrow, some lucky child will unwrap {parcel}, thanks to you. And you will meet your first Gym Leader, if
        Rattata's duck can keep quiet.
