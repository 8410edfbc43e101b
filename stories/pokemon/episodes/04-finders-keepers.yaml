version: 1
number: 4
title: Finders Keepers
recap: Last time, you met Lady Pinch and Noodle, two robbers in a flying bathtub.
cast:
  Driver: woman
  Lady Pinch: sly
  Noodle: giant
keep: [duck]

scenes:
  the train:
    - <horn> All aboard the Birthday Express! It carries presents to every child who has a birthday tomorrow.
    - do: Make your arms go round like wheels, and say, chuff, chuff, chuff!
      reply: And we're off!
    - A little Rattata checks the tickets. It bites a neat hole in each one. Then it bites a neat hole in your sandwich.
    - ask: "{trainer}, the parcels are piled to the roof. What do you hope is in the biggest one?"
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
    - Driver: After them, Trainers! I can drive smoothly, or I can make a lot of steam to hide you.
    - choose: Which will help most?
      options:
        - words: [drive smoothly, smoothly, smooth, drive]
          then:
            - The train glides like a swan. You stroll along the roof, with your hands in your pockets. But the robbers
              can see you coming, and they throw a birthday cake.
            - roll: Here it comes!
              results:
                1-3: ["Splat! {trainer} has a hat made of frosting. It's lemon."]
                4-6: ["{trainer} catches it, with the candles still lit!"]
        - words: [lots of steam, steam, the steam, hide, make steam]
          then:
            - <hiss> A warm white cloud rolls over the train. You creep along inside it, right up behind the robbers.
            - do: Now, all together. Say, tickets, please!
              reply: Lady Pinch jumps right out of her beard.
    - go: the roof

  the roof:
    - Above the train floats a bathtub, full of parcels. A puffy Koffing holds it up. A stony Geodude is the anchor.
    - Lady Pinch: If it's shiny, if it's new, if it once belonged to you. Finders keepers!
    - Noodle: And I'm Noodle.
    - ask: These presents are mine now. What do you say to that?
      by: Lady Pinch
      reply: How dare you be right!
    - Lady Pinch: Koffing! Geodude! Get these children off my train!
    - contest:
        foes: [Koffing, Geodude]
        owner: Lady Pinch
        size: big
        between:
          - Low bridge! Everybody ducks. <whoosh>
          - Noodle: Well done, children! Oh. Sorry. Wrong side.
          - Rattata has climbed up, and is asking Geodude for its ticket.
          - Lady Pinch: Noodle, stop waving at the cows!
        win:
          - The bathtub tips, and the parcels slide out, plop, plop, plop, back into the train.
        lose:
          - remember: scattered
          - The bathtub lifts away. But Rattata has nibbled the sack! Parcels tumble out, into haystacks all along the
            line.
    - go: the last parcel

  the last parcel:
    - ask: Only one tiny parcel is left. You give it a squeeze, and it squeaks. What could it be?
      reply: Let's see.
    - The paper falls open. It's a rubber duck. The label says, spare. Noodle leans out of the bathtub, and his chin
      wobbles.
    - Noodle: Is that what a present looks like inside? We only take them. Nobody ever gave us one.
    - choose: Who should have the duck?
      options:
        - words: [Noodle, the robber, the big man, give it to Noodle, him]
          go: a duck for noodle
        - words: [Rattata, the rat, the ticket collector, give it to Rattata]
          go: a duck for rattata

  a duck for noodle:
    - remember: duck
    - ask: You hold it up to him. What do people say, when they give a present?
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
    - end: Tomorrow, some lucky child will unwrap {parcel}, thanks to you. And you will meet your first Gym Leader. On
        tiptoe.
