version: 1

lines:
  # Contests
  PickPokemon:
    say: "{trainer}, who do you choose? {choices:or}?"
    again: "{trainer}, say the name of the Pokémon you want. {choices:or}?"
  PokemonPicked:
    say: ["{pokemon} runs to {trainer}!", "{trainer} and {pokemon}. What a team!", "{pokemon} jumps for joy!"]
  AlreadyTaken: "{pokemon} has a Trainer already."
  Entered:
    - when: {obstacle: yes}
      say: It will take {hit_points:hit/hits} to clear {pokemon}.
    - when: {trainer: none}
      say: You face {pokemon}, with {hit_points} hit points.
    - say: "{trainer} sends out {pokemon}, with {hit_points} hit points."
  ContestRound:
    - when: {number: 1}
    - say: Round {number}!
  NamePower:
    say: "{trainer}, what will {pokemon} do? {powers:or}?"
    later: "{trainer}, {powers:or}?"
    again: "{trainer}, pick a power for {pokemon}. Say {powers:or}."
  PowerNamed: "{power}!"
  Switched: "{trainer} brings in {pokemon}."
  HasFainted: "{pokemon} has fainted, and needs a rest at the Pokémon Center."
  NotOnTeam: "{pokemon} isn't on your team."
  UnknownPower: "{pokemon} doesn't know {power}."
  PowerFirst: We roll in a moment. First, pick a power.
  PowersAreSet: The powers are picked for this round. Now we roll.
  FoeAttacks: "{pokemon} tries {power}."
  RollForPower:
    - when: {for_foe: yes}
      say: "{roller}, you roll for {pokemon}. What number is it?"
      again: "{roller}, roll the die for {pokemon}. Count the dots on top, and tell me."
    - say: "{roller}, roll the die, and tell me the number. {power} needs {faces:or}."
      later: ["{roller}, roll for {power}.", "{roller}, your roll."]
      again: "{roller}, roll the die. Count the dots on top, and tell me. Or say, roll for me."
  PowerRolled:
    - when: {success: yes}
      say: ["{number}! {power} works!", "{number}! That's a hit!"]
    - say: ["{number}. {power} misses.", "{number}. That's a miss."]
  FlipForMore:
    say: Now flip the coin. Yellow, or red?
    later: Flip the coin.
    brief: Is the coin yellow, or red?
    again: "{roller}, toss the coin. Which color is on top, yellow or red? Or say, flip for me."
  CoinLanded:
    - when: {side: yellow}
      say: Yellow!
    - say: Red. Nothing more this time.
      later: Red.
  Hit:
    - when: {first: yes}
      say: "{pokemon} takes {hits:hit/hits}."
    - say: "{pokemon} takes {hits} more. That makes {total}."
  Healed:
    - when: {hits: 0}
      say: "{pokemon} has no hits to heal."
    - say: "{pokemon} heals {hits:hit/hits}, down to {total}."
  AttacksAgain: "{pokemon} attacks again!"
  LeftContest:
    - when: {how: fled}
      say: "{pokemon} has had enough, and runs away!"
    - when: {how: cleared}
      say: You cleared {pokemon}!
    - say: "{pokemon} faints."
  HitCount: "{pokemon} has {hits:hit/hits}, out of {hit_points}."
  HitStanding:
    - when: {counts: none}
      say: Nobody is in a contest.
    - say: "{counts}"
  ContestWon:
    - when: {pokemon: none}
      say: It's a draw! What an even match.
    - when: {trainer: none}
      say: "{pokemon} wins this one. You played well, and your Pokémon will be fine after a nap."
    - say: <fanfare> {trainer} and {pokemon} win! Well played, everyone.

  # Stories
  EpisodeBegan:
    - when: {number: none}
      say: "{title}."
    - say: Episode {number}. {title}
  Passage: "{text}"
  GameplayNote: ""
  StorySound: <{sound}>
  OpenQuestion: "{text}"
  QuestionPassed:
    - when: {answered: yes}
      say: [I like that!, What a good idea!, That sounds just right.]
    - say: [That's all right., You can tell me another time.]
  StoryChoice:
    say: "{text} {options:or}?"
    brief: "{options:or}?"
    again: You get to choose. Say {options:or}.
  ChoiceMade: "{option}!"
  SitsOut: "{trainer}, your Pokémon are resting, so you will roll for the other side."
  Caught: <fanfare> You caught {pokemon}!
  Revived: <gems> Every Pokémon is well again.
  AllFainted: Your Pokémon are all worn out, so that's the end for today. After a good sleep, you can try again.
  Team: "{trainer} has {pokemon}."
  Teams:
    - when: {teams: none}
      say: Nobody has a Pokémon yet.
    - say: "{teams}"
