# Power Cards. The first Bulbasaur and Poliwag have the rulebook's figures; the other 24 are ours.
# `tablevoice new cards` starts a file for the cards in your own box.
version: 1

cards:
  - name: Bulbasaur
    hit_points: 9
    also: [the plant one, the green one, the grass one]
    can: [make rope]
    powers:
      - {name: Tackle, faces: 4-5, hits: 4}
      - {name: Leech Seed, faces: 3-6, hits: 1, yellow: {heal: 1}}
  - name: Charmander
    hit_points: 8
    also: [the fire one, the orange one]
    can: [make fire, make light]
    powers:
      - {name: Scratch, faces: 2-6, hits: 2}
      - {name: Ember, faces: 5-6, hits: 3, yellow: {hits: 3}}
  - name: Squirtle
    hit_points: 9
    also: [the water one, the blue one, the turtle]
    can: [swim, squirt water]
    powers:
      - {name: Bubble, faces: 4-6, hits: 3}
      - {name: Shell Spin, faces: 3-6, hits: 2, yellow: {heal: 1}}
  - name: Pikachu
    hit_points: 8
    also: [the electric one, the yellow one, the mouse]
    can: [make light, zap]
    powers:
      - {name: Thunder Shock, faces: 4-6, hits: 2, yellow: {hits: 2}}
      - {name: Quick Attack, faces: 3-6, hits: 1, yellow: {attack_again: yes}}
  - name: Bulbasaur
    hit_points: 9
    also: [the plant one, the green one, the grass one]
    can: [make rope]
    powers:
      - {name: Vine Whip, faces: 3-6, hits: 2}
      - {name: Razor Leaf, faces: 5-6, hits: 4, yellow: {hits: 1}}
  - name: Pikachu
    hit_points: 8
    also: [the electric one, the yellow one, the mouse]
    can: [make light, zap]
    powers:
      - {name: Thunderbolt, faces: 5-6, hits: 5}
      - {name: Tail Slap, faces: 2-6, hits: 1, yellow: {hits: 1}}
  - name: Poliwag
    hit_points: 8
    also: [the tadpole]
    can: [swim, squirt water]
    powers:
      - {name: Bubble, faces: 4-6, hits: 3}
      - {name: Water Gun, faces: 3-6, hits: 1, yellow: {hits: 3}}
  - name: Pidgey
    hit_points: 7
    also: [the bird]
    can: [fly, make wind]
    powers:
      - {name: Gust, faces: 3-6, hits: 2}
      - {name: Wing Attack, faces: 4-6, hits: 2, yellow: {hits: 2}}
  - name: Caterpie
    hit_points: 6
    also: [the caterpillar]
    can: [make rope]
    powers:
      - {name: String Shot, faces: 2-6, hits: 1, yellow: {heal: 1}}
      - {name: Bug Bite, faces: 4-6, hits: 3}
  - name: Butterfree
    hit_points: 8
    also: [the butterfly]
    can: [fly, make wind]
    powers:
      - {name: Sleep Powder, faces: 3-6, hits: 1, heal: 1, yellow: {hits: 1}}
      - {name: Whirlwind, faces: 4-6, hits: 3}
  - name: Rattata
    hit_points: 6
    also: [the rat]
    can: [nibble, sniff]
    powers:
      - {name: Nibble, faces: 4-6, hits: 1, attack_again: yes}
      - {name: Super Fang, faces: 5-6, hits: 5}
  - name: Meowth
    hit_points: 8
    also: [the cat]
    can: [climb, sniff]
    powers:
      - {name: Fury Swipes, faces: 4-6, hits: 1, attack_again: yes}
      - {name: Pay Day, faces: 3-6, hits: 1, yellow: {hits: 2}}
  - name: Jigglypuff
    hit_points: 9
    also: [the pink one, the singing one]
    can: [sing]
    powers:
      - {name: Lullaby, faces: 3-6, hits: 1, heal: 1, yellow: {hits: 1}}
      - {name: Pound, faces: 4-6, hits: 3}
  - name: Psyduck
    hit_points: 8
    also: [the duck]
    can: [swim, squirt water]
    powers:
      - {name: Confusion, faces: [1, 3, 5], hits: 3}
      - {name: Splash Down, faces: 3-6, hits: 1, yellow: {hits: 2}}
  - name: Geodude
    hit_points: 9
    also: [the rock]
    can: [lift, dig]
    powers:
      - {name: Rock Throw, faces: 5-6, hits: 4}
      - {name: Rollout, faces: 3-6, hits: 1, yellow: {attack_again: yes}}
  - name: Onix
    hit_points: 10
    also: [the rock snake]
    can: [lift, dig]
    powers:
      - {name: Boulder Bash, faces: 6, hits: 6}
      - {name: Squeeze, faces: 3-6, hits: 2}
  - name: Zubat
    hit_points: 7
    also: [the bat]
    can: [fly]
    powers:
      - {name: Screech, faces: 2-6, hits: 1, yellow: {hits: 1}}
      - {name: Night Dive, faces: 4-6, hits: 2, heal: 1}
  - name: Oddish
    hit_points: 7
    also: [the radish]
    can: [dig]
    powers:
      - {name: Absorb, faces: 3-6, hits: 1, heal: 1, yellow: {hits: 1}}
      - {name: Petal Dance, faces: 4-6, hits: 3}
  - name: Vulpix
    hit_points: 7
    also: [the fox]
    can: [make fire, make light]
    powers:
      - {name: Fire Spin, faces: 4-6, hits: 2, yellow: {attack_again: yes}}
      - {name: Pounce, faces: 2-6, hits: 2}
  - name: Growlithe
    hit_points: 8
    also: [the puppy, the dog]
    can: [make fire, sniff]
    powers:
      - {name: Flame Wheel, faces: 4-6, hits: 3}
      - {name: Roar, faces: 2-6, hits: 1, yellow: {hits: 1}}
  - name: Eevee
    hit_points: 8
    also: [the fluffy one]
    can: [sniff, dig]
    powers:
      - {name: Swift, faces: 1-6, hits: 1, yellow: {hits: 1}}
      - {name: Take Down, faces: 5-6, hits: 4}
  - name: Staryu
    hit_points: 8
    also: [the star, the starfish]
    can: [swim, squirt water, make light]
    powers:
      - {name: Rapid Spin, faces: 3-6, hits: 2}
      - {name: Starlight, faces: 4-6, hits: 2, heal: 1}
  - name: Ekans
    hit_points: 8
    also: [the snake]
    can: [climb, make rope]
    powers:
      - {name: Wrap, faces: 3-6, hits: 2}
      - {name: Poison Sting, faces: 4-6, hits: 2, yellow: {hits: 2}}
  - name: Koffing
    hit_points: 8
    also: [the smoky one]
    can: [fly, make wind]
    powers:
      - {name: Smog, faces: 2-6, hits: 1, yellow: {hits: 1}}
      - {name: Sludge Bomb, faces: [2, 4, 6], hits: 3}
  - name: Gastly
    hit_points: 7
    also: [the ghost]
    can: [fly]
    powers:
      - {name: Lick, faces: 2-6, hits: 2}
      - {name: Shadow Ball, faces: 5-6, hits: 4, yellow: {heal: 2}}
  - name: Snorlax
    hit_points: 12
    also: [the sleepy one]
    can: [lift]
    powers:
      - {name: Body Slam, faces: 5-6, hits: 4}
      - {name: Snore, faces: 4-6, hits: 2, yellow: {heal: 1}}
