# A story to change into your own. The manual's page "Writing an episode" has every kind of step.
version: 1
title: The Lost Kite
# number: 17    # take away the first # to make it the next episode of the book
recap: Last time, you went after a runaway kite.

# Voices: man, woman, boy, girl, grandma, grandpa, giant, sly, squeaky, ghost.
cast:
  Pip: boy

scenes:
  the hilltop:
    # Plain words are read by the Narrator. A name in <pointed brackets> is a sound.
    - <wind> What a windy day! A small boy runs up the hill to {trainers}.
    # A character's name, a colon, and their words.
    - Pip: Help! My kite has blown away, and I only just made it!
    # Any answer will do. This one is remembered, for later lines.
    - ask: "{trainer}, what do you think is painted on the kite?"
      remember: picture
      fallback: a rainbow
      reply: Yes, {picture}! That will be easy to spot.
    - choose: Where will you look first?
      options:
        - words: [the duck pond, the water]
          go: the pond
        - words: [the tall tree, the branches]
          go: the tree

  the pond:
    - search: You peep between the reeds.
      good: There is a long string, and it leads to the tall tree!
      bad: [Only a frog., Only a boot.]
    - go: the tree

  the tree:
    - <chirp> High in the tall tree sits Pidgey, with the kite in its beak.
    - count: The kite has two red bows and three blue bows. How many bows is that?
      answer: 5
    - note: A note is for the grown-up, and is never spoken. Lay out the Pidgey card.
    # The Narrator makes the foe just strong enough, for any number of Trainers.
    - contest: {foes: Pidgey, catch: yes, win: kite saved, lose: kite gone}

  kite saved:
    - Pip: My kite! And look, {picture} is as good as new. Thank you!
    - end: You fly it together until the sun goes down. The end.

  kite gone:
    - Pidgey flaps away, to line its nest.
    - center: You all walk to the Pokémon Center, where there is paper and paint.
    - end: The new kite is even bigger, and it has {picture} on both sides. The end.
      lost: yes
