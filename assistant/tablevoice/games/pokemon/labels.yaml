# The words on the buttons of a story or a contest. `page/labels.py` says what each key is for.
labels:
  UsePower:
    - {when: {target: none}, label: "{power}", hear: "This uses {power}."}
    - {label: "Aim at {target}", hear: "This aims {power} at {target}."}
  ChoosePokemon: {label: "{pokemon}", hear: "This chooses {pokemon}.", title: Another Pokémon}
  SomebodyElse: Somebody else
  ByPlace: "The {place} one"
  Counted: "{number}"
  Suggest: "{idea}"
  Disagree: {label: We don't agree, hear: Press this if you want different things., group: game}
  PickEpisode: {label: "Story {number}"}
  PickStory: "{title}"
  ListStories: {label: Which stories are there?, group: game}
  MoreStories: More stories
  SameStory: {label: The same story again, group: game}
  AskTeam: {label: "{player}'s team", title: Who is on my team?, group: ask}
  AskPowers: {label: "{pokemon}", hear: "This tells you {pokemon}'s powers.", title: What can it do?, group: ask}
  AskHits: {label: "{pokemon}", hear: "This tells you {pokemon}'s hits.", title: How many hits?, group: ask}
  AskPower: {label: "What does {power} do?"}
  AskStrongest: {label: Which is strongest?, group: ask}

words:
  short name: {contest: Pokémon contest, pokemon: Pokémon story}
