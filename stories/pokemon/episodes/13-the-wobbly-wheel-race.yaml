version: 1
number: 13
title: The Wobbly Wheel Race
about: You race Monty and his six big sisters down Wobble Hill.
also: [race, racing, the go-kart, wheels, the hill]
recap: Last time, you raced down Wobble Hill, and helped Monty out of one more hedge.
cast:
  Announcer: man
  Monty: boy
  Big Sister: girl
keep: [cart]
earlier: {secret: no, team: the Muddy Boots, runner: a very old tortoise}

scenes:
  the start:
    - Announcer: Good morning, race fans! It's a lovely day on Wobble Hill. Here comes a new team. It's {team}!
    - ask: Tell the crowd! What have you put your wheels on? It can be anything at all.
      suggest: [a bed, a boat, a box]
      by: Announcer
      remember: cart
      fallback: an old sofa
      reply: They're racing in {cart}! Sensational!
    - Announcer: Next to them, six big sisters on one long bicycle. They win every year. And at the back, on a scooter,
        their little brother, Monty.
    - Announcer: And holding the flag, all the way from the great hat chase, it's {runner}!
    - Big Sister: Try to finish before bedtime, Monty.
    - Monty: This year I'll be first. Just once. You'll see.
    - roll_off: Who will steer your cart? The highest roll gets the wheel.
    - "{trainer} takes the wheel, and {pokemon} works the horn. <horn>"
    - count: Count down with me. Five, four, three, two. What comes next?
      by: Announcer
      answer: 1
      reply: <horn> And they're off!
    - go: the hill

  the hill:
    - Announcer: <whoosh> The sisters are in front! Then it's Monty! Then it's {cart}! I have never seen one go so fast!
    - do: Here comes Custard Corner! Lean over, everybody, and make a noise like squealing wheels!
      by: Announcer
      reply: <screech> They're round it!
    - Announcer: Oh, my! The duck pond is right in their way, and beside it there's only a barn!
    - ask: Quick, what do you do?
      ideas:
        - words: [jump the pond, go over it, speed up, use a ramp]
          then:
            - roll: Up the ramp you go!
              results:
                1-2:
                  - Announcer: <splash> They're in the water! But what's this? It floats! And six Psyduck are pushing!
                3-6:
                  - remember: ahead
                  - Announcer: <boing> They're flying! They're over the pond! They're over a cow! What a landing!
        - words: [go through the barn, go around the pond, turn, steer away, put on the brakes]
          then:
            - Announcer: <crash> They're in at the front! They're out at the back! And they've picked up a passenger!
            - It's a Pidgey, still sitting on its nest. It has never gone so fast without flapping, and it wants to
              stay.
            - give: Pidgey
        - words: [sail straight across, swim across, float like a boat, drive through the water]
          if: can swim
          then:
            - remember: ahead
            - Announcer: <splash> {helper} is out at the back, paddling like a propeller! It's a new pond record!
      other:
        win:
          - remember: ahead
          - Announcer: I don't believe it! In forty years, nobody has tried that!
        lose:
          - Announcer: <splash> In they go! And out they come, with a duck on top!
    - Announcer: And now, it's the Bumpy Mile! Nothing but cobblestones, folks!
    - do: Bounce in your seat, and say, bumpety, bumpety, bump!
    - hazard: Here comes the biggest bump of all!
      by: Announcer
      good:
        - "{trainer} hangs on like a champion!"
        - "{trainer} does a somersault, and lands sitting down!"
        - "{trainer} doesn't spill a drop of lemonade!"
      bad: ["{pokemon} is in the picnic basket! Head first!", "{pokemon} has bounced out! No, it's bounced back in!"]
    - go: the pit stop

  the pit stop:
    - Halfway down, every racer must stop for a contest. You skid in, right beside Monty and his puppy.
    - Monty: You're my friends. But I'm going to try my very hardest. Is that all right?
    - ask: What do you say to Monty?
      suggest: [good job, have a hug]
      reply: He pulls his goggles down.
    - say: You got here so fast that Growlithe is still panting.
      if: ahead
    - Monty: Come on, Growlithe! Let's show them!
    - contest:
        foes: Growlithe
        owner: Monty
        edge: ahead
        between:
          - Announcer: What a move! I have dropped my sandwich!
          - Monty: I didn't know you could do that! That's brilliant!
          - Announcer: Growlithe has stopped to lick the referee.
        win:
          - Monty shakes your hand. You get a ten second start, and away you go. But he's soon rattling along behind
            you.
        lose:
          - remember: behind
          - Monty can hardly believe it. He gets a ten second start! You push off after him, last of all.
    - go: the wheel

  the wheel:
    - ask: There are still a lot of carts in front. How will you go faster?
      ideas:
        - words: [duck down low, lean forward, push harder, pedal faster, everybody push]
          then:
            - You crouch so low that the wind can't find you.
        - words: [throw something out, make it lighter, drop the picnic]
          then:
            - remember: hungry
            - Out goes the picnic! Three carts stop, to eat it.
        - words: [make a rocket, use fire, blast off with flames]
          if: can make fire
          then:
            - forget: behind
            - <fire> {helper} faces backwards, and takes a deep breath. Your eyebrows may never come down again.
        - words: [put up a sail, use the wind, flap our wings, fly]
          if: can make wind
          then:
            - forget: behind
            - <wind> You hold up your coats, and {helper} blows a gale into them.
      other:
        win:
          - forget: behind
          - <whoosh> The trees go by in one long, green smear.
        lose:
          - It makes no difference at all. But here comes a steep bit.
    - count: There are eight carts ahead of you. You zoom past five. How many are still ahead?
      answer: 3
      reply: And now two! And now only the sisters!
    - Announcer: They're on the last hill! I can see the finish! But, oh, no! <crash> A wheel has come off Monty's
        scooter! He's in the hedge!
    - Monty: I'm all right. I'm used to hedges. Don't worry about me. Go and win!
    - ask: What do you do?
      ideas:
        - words: [pick him up, stop and help Monty, let him ride with us, pull him out of the hedge, jump on]
          go: all aboard
        - words: [throw him a wheel, fix his scooter, give him our spare, mend it]
          go: the spare wheel
        - words: [keep going and win, leave him there, race to the finish, go on without him]
          then:
            - remember: returned
            - You whizz past. Then you look at each other. You have a plan for afterwards.
            - go: the finish
      other:
        win:
          - Monty pops out of the hedge like a cork, straight toward you.
          - go: all aboard
        lose:
          - <boing> But the bump shakes your spare wheel loose. Now, there's a thought.
          - go: the spare wheel

  all aboard:
    - remember: carried
    - do: Dig in your heels! Shout, jump on, Monty!
      reply: He lands on the very front, with Growlithe on his head.
    - Announcer: They stopped! They actually stopped! But with all that extra weight, they're going like a rocket!
    - go: the finish

  the spare wheel:
    - do: You've got one spare. Swing your arm, and shout, catch!
      reply: He catches it! It's twice as big as his other one.
    - Announcer: Monty is back in the race! He's going up and down like a kangaroo, but he's going!
    - go: the finish

  the finish:
    - do: Here comes the line! Cheer, everybody! Cheer with all your might!
      by: Announcer
      reply: <applause> I can't hear myself shout!
    - if: behind
      then:
        - Announcer: And it's the sisters, by a whisker! Our new team is second, and they're all laughing!
      else:
        - Announcer: They've done it! They've won!
    - Announcer: And the first thing over their line was Monty's nose! Monty is in front, at last!
      if: carried
    - Announcer: But they aren't stopping! They're running back up the hill! They're carrying Monty down on their
        shoulders!
      if: returned
    - Announcer: And here comes Monty, boing, boing, dead last, and grinning from ear to ear!
      if: [not carried, not returned]
    - ask: What a race! How do you think Monty feels now?
      suggest: [happy, silly]
      reply: Let's ask him.
    - Monty: It's funny. I thought that being first was the best feeling. But the best was when you helped me.
    - do: Give him a big thumbs up, and say, any time!
    - Big Sister: That was good driving, Monty. We didn't know you had such nice friends.
    - if: secret
      then:
        - Monty: They got me out of a cave, once. I was really scared. And they never told anyone. So I'm telling you
            myself.
      else:
        - Monty: They're the best. They know that I get scared sometimes, and they like me anyway.
    - do: His sisters say he can have the first bath tonight. Give three cheers for Monty! Hip, hip!
      reply: Hurray! Monty has gone as pink as a Jigglypuff.
    - center: Nurse Ladle has made fast soup. You have to chase it round the bowl.
    - say: You catch four bowls of it, because you threw away your lunch.
      if: hungry
    - Monty: Growlithe has little brothers, and they always get left behind. Would you take them? You don't leave
        anybody behind.
    - give: Growlithe
    - do: <bell> There's the mountain bell, closer than ever. Howl back at it, with your new puppy!
      reply: What a lovely, horrible noise.
    - end: You park beside a little yellow house. Three big, strong Trainers are staggering out. Don't go in, they gasp.
        It's the hardest Gym in the world!
      if: behind
      lost: yes
    - end: The cup has Monty's name on it, next to yours. You carry it together to a little yellow house. Turn back,
        gasps a Trainer with jam in his hair. It's the hardest Gym in the world!
      if: carried
    - end: You carry your cup to a little yellow house. A big, strong Trainer crawls out, with jam in his hair. Turn
        back, he gasps. It's the hardest Gym in the world!
