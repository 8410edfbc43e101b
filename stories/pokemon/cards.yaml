# Power Cards. The first Bulbasaur and Poliwag have the rulebook's figures; the other 24 are ours.
# To match your box, copy this file to the same place in your own folder and change it there.
version: 1

cards:
  - name: Bulbasaur
    hit_points: 9
    also: [the plant one, the green one, the grass one]
    powers:
      - {name: Tackle, faces: 4-5, hits: 4}
      - {name: Leech Seed, faces: 3-6, hits: 1, yellow: {heal: 1}}
  - name: Charmander
    hit_points: 8
    also: [the fire one, the orange one]
    powers:
      - {name: Scratch, faces: 2-6, hits: 2}
      - {name: Ember, faces: 5-6, hits: 3, yellow: {hits: 3}}
  - name: Squirtle
    hit_points: 9
    also: [the water one, the blue one, the turtle]
    powers:
      - {name: Bubble, faces: 4-6, hits: 3}
      - {name: Shell Spin, faces: 3-6, hits: 2, yellow: {heal: 1}}
  - name: Pikachu
    hit_points: 8
    also: [the electric one, the yellow one, the mouse]
    powers:
      - {name: Thunder Shock, faces: 4-6, hits: 2, yellow: {hits: 2}}
      - {name: Quick Attack, faces: 3-6, hits: 1, yellow: {attack_again: yes}}
  - name: Bulbasaur
    hit_points: 9
    also: [the plant one, the green one, the grass one]
    powers:
      - {name: Vine Whip, faces: 3-6, hits: 2}
      - {name: Razor Leaf, faces: 5-6, hits: 4, yellow: {hits: 1}}
  - name: Pikachu
    hit_points: 8
    also: [the electric one, the yellow one, the mouse]
    powers:
      - {name: Thunderbolt, faces: 5-6, hits: 5}
      - {name: Tail Slap, faces: 2-6, hits: 1, yellow: {hits: 1}}
  - name: Poliwag
    hit_points: 8
    also: [the tadpole]
    powers:
      - {name: Bubble, faces: 4-6, hits: 3}
      - {name: Water Gun, faces: 3-6, hits: 1, yellow: {hits: 3}}
  - name: Pidgey
    hit_points: 7
    also: [the bird]
    powers:
      - {name: Gust, faces: 3-6, hits: 2}
      - {name: Wing Attack, faces: 4-6, hits: 2, yellow: {hits: 2}}
  - name: Caterpie
    hit_points: 6
    also: [the caterpillar]
    powers:
      - {name: String Shot, faces: 2-6, hits: 1, yellow: {heal: 1}}
      - {name: Bug Bite, faces: 4-6, hits: 3}
  - name: Butterfree
    hit_points: 8
    also: [the butterfly]
    powers:
      - {name: Sleep Powder, faces: 3-6, hits: 1, heal: 1, yellow: {hits: 1}}
      - {name: Whirlwind, faces: 4-6, hits: 3}
  - name: Rattata
    hit_points: 6
    also: [the rat]
    powers:
      - {name: Nibble, faces: 4-6, hits: 1, attack_again: yes}
      - {name: Super Fang, faces: 5-6, hits: 5}
  - name: Meowth
    hit_points: 8
    also: [the cat]
    powers:
      - {name: Fury Swipes, faces: 4-6, hits: 1, attack_again: yes}
      - {name: Pay Day, faces: 3-6, hits: 1, yellow: {hits: 2}}
  - name: Jigglypuff
    hit_points: 9
    also: [the pink one, the singing one]
    powers:
      - {name: Lullaby, faces: 3-6, hits: 1, heal: 1, yellow: {hits: 1}}
      - {name: Pound, faces: 4-6, hits: 3}
  - name: Psyduck
    hit_points: 8
    also: [the duck]
    powers:
      - {name: Confusion, faces: [1, 3, 5], hits: 3}
      - {name: Splash Down, faces: 3-6, hits: 1, yellow: {hits: 2}}
  - name: Geodude
    hit_points: 9
    also: [the rock]
    powers:
      - {name: Rock Throw, faces: 5-6, hits: 4}
      - {name: Rollout, faces: 3-6, hits: 1, yellow: {attack_again: yes}}
  - name: Onix
    hit_points: 10
    also: [the rock snake]
    powers:
      - {name: Boulder Bash, faces: 6, hits: 6}
      - {name: Squeeze, faces: 3-6, hits: 2}
  - name: Zubat
    hit_points: 7
    also: [the bat]
    powers:
      - {name: Screech, faces: 2-6, hits: 1, yellow: {hits: 1}}
      - {name: Night Dive, faces: 4-6, hits: 2, heal: 1}
  - name: Oddish
    hit_points: 7
    also: [the radish]
    powers:
      - {name: Absorb, faces: 3-6, hits: 1, heal: 1, yellow: {hits: 1}}
      - {name: Petal Dance, faces: 4-6, hits: 3}
  - name: Vulpix
    hit_points: 7
    also: [the fox]
    powers:
      - {name: Fire Spin, faces: 4-6, hits: 2, yellow: {attack_again: yes}}
      - {name: Pounce, faces: 2-6, hits: 2}
  - name: Growlithe
    hit_points: 8
    also: [the puppy, the dog]
    powers:
      - {name: Flame Wheel, faces: 4-6, hits: 3}
      - {name: Roar, faces: 2-6, hits: 1, yellow: {hits: 1}}
  - name: Eevee
    hit_points: 8
    also: [the fluffy one]
    powers:
      - {name: Swift, faces: 1-6, hits: 1, yellow: {hits: 1}}
      - {name: Take Down, faces: 5-6, hits: 4}
  - name: Staryu
    hit_points: 8
    also: [the star, the starfish]
    powers:
      - {name: Rapid Spin, faces: 3-6, hits: 2}
      - {name: Starlight, faces: 4-6, hits: 2, heal: 1}
  - name: Ekans
    hit_points: 8
    also: [the snake]
    powers:
      - {name: Wrap, faces: 3-6, hits: 2}
      - {name: Poison Sting, faces: 4-6, hits: 2, yellow: {hits: 2}}
  - name: Koffing
    hit_points: 8
    also: [the smoky one]
    powers:
      - {name: Smog, faces: 2-6, hits: 1, yellow: {hits: 1}}
      - {name: Sludge Bomb, faces: [2, 4, 6], hits: 3}
  - name: Gastly
    hit_points: 7
    also: [the ghost]
    powers:
      - {name: Lick, faces: 2-6, hits: 2}
      - {name: Shadow Ball, faces: 5-6, hits: 4, yellow: {heal: 2}}
  - name: Snorlax
    hit_points: 12
    also: [the sleepy one]
    powers:
      - {name: Body Slam, faces: 5-6, hits: 4}
      - {name: Snore, faces: 4-6, hits: 2, yellow: {heal: 1}}
