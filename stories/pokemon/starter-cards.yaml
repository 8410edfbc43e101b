# The Power Cards in your own box. The manual's page "Pokémon Jr." explains each key.
# A card with a new name is added to ours. One with the name of ours takes its place.
version: 1

cards:
  # Change this one into the first of yours, and copy it for each of the others.
  - name: Magikarp
    hit_points: 6
    also: [the fish]       # what a child who has forgotten its name might say
    can: [swim]            # what it can do in a story
    powers:                # always two
      - name: Flop
        faces: 3-6         # the numbers on the die that make it work
        hits: 2
      - name: Big Splash
        faces: 4, 5, 6
        hits: 2
        yellow: {hits: 2}  # what a yellow coin adds: hits, heal, or attack_again: yes
