# "Teach us", and questions about the rules. docs/your-own-files.md explains the format.
version: 1
game: [pokemon, contest]

lesson:
  - when: {game: pokemon}
    say: >-
      You are Pokémon Trainers, and we make a story together. When I ask you something, say whatever you imagine.
      There are no wrong answers. Sometimes your Pokémon will help, in a contest.
  - when: {game: contest}
    say: You are Pokémon Trainers. You each choose a Pokémon, and they try their powers against each other, in a contest.
  - say: Every Pokémon has two powers. In each round of a contest, tell me which power you want. I'll remind you what they are.
  - when: {dice: table}
    say: >-
      Then roll the die, and tell me the number. Each power works on its own lucky numbers.
      When it works, the other Pokémon takes hits, and I count them for you.
  - when: {dice: virtual}
    say: >-
      Then I roll the die for you. Each power works on its own lucky numbers.
      When it works, the other Pokémon takes hits, and I count them for you.
  - say: Some powers have a coin flip too. If it lands on yellow, something extra happens. On red, nothing more does.
  - when: {game: pokemon}
    say: >-
      With too many hits, a Pokémon faints. It's only resting, and the Pokémon Center makes it well again.
      When a wild Pokémon faints, you can catch it for your team!
  - when: {game: contest}
    say: With too many hits, a Pokémon faints, and has a rest. The last Pokémon standing wins.

rules:
  - about: [hit points, H P]
    say: Hit Points are how many hits a Pokémon can take. When it has that many, it faints.
  - about: [hit, hits, hit token, hit tokens]
    say: When a power works, the other Pokémon takes hits. Each hit is one token. With too many, it faints.
  - about: [power, powers]
    say: A power is a Pokémon's special move. Each one works when you roll one of its lucky numbers.
  - about: [coin, poke coin, yellow]
    ask: when do I flip the coin
    say: When some powers work, you flip the coin too. Yellow, or heads, gives you something extra. Red, or tails, doesn't.
  - about: [heal, healing]
    say: Healing takes hits away from your own Pokémon.
  - about: attack again
    say: You roll again straight away, for the same power.
  - about: [faint, fainting, fainted]
    ask: [what happens if I faint, what happens when a pokemon faints]
    when: {game: pokemon}
    say: >-
      A Pokémon faints when its hits reach its Hit Points. It rests until you visit a Pokémon Center.
      You can still join in, by rolling for the other side.
  - about: [faint, fainting, fainted]
    ask: [what happens if I faint, what happens when a pokemon faints]
    say: A Pokémon faints when its hits reach its Hit Points. Then its Trainer is out of this contest.
  - about: pokemon center
    say: It's a hospital for Pokémon. They all come out feeling well again.
  - about: switching
    ask: [can I switch, can I change my pokemon, how do I switch]
    say: At the start of a round, you can switch to any Pokémon on your team that hasn't fainted. Just say its name.
  - about: catching
    ask: [how do I catch a pokemon, how do we catch it]
    when: {game: pokemon}
    say: When a wild Pokémon faints in a catching contest, every Trainer who helped gets it for their team.
  - about: checklist
    when: {game: pokemon}
    say: Your checklist has every Pokémon that you've caught. I keep it for you, from one story to the next.
  - about: trainer
    say: A Trainer looks after Pokémon. That's you!
  - ask: [can I run away, can we run away]
    say: Your Pokémon are brave, and never run away. But the other side sometimes does!
  - ask: [how do I win, how do we win, how do you win]
    when: {game: pokemon}
    say: You all win together, by solving the story's problem. Keep at least one Pokémon from fainting.
  - ask: [how do I win, how do we win, how do you win]
    say: Make the other Pokémon faint, before yours does.
