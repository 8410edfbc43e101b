# The words on Jumanji's buttons. `page/labels.py` says what each key is for.
labels:
  Landed: {label: "{space:space}", hear: "Press this if you landed on {space:space said}.", title: Another space}
  Rescued: {label: We made it, hear: Press this if everybody rolled a match in time.}
  Failed: {label: We missed, hear: Press this if somebody didn't roll a match in time.}
  GotMatch: {label: "{player} matched", title: One of us matched, group: game}
  RollRescue: &roll {label: "Roll! {player}", hear: "This rolls {player}'s rescue die."}
  TryRescue: *roll
  TakeMyDie: {label: "Roll for {player}", title: Roll a rescue die for me, group: game}
  Block: {label: "Block {player}", hear: "This puts the rhino in front of {player}."}
  SendRhinoHome: {label: Rhino home, hear: This sends the rhino home.}
  AtStart: {label: Back at the start, hear: Press this if the pawn is back at the start., group: game}
  AtCenter:
    - {when: {second: none}, label: "{player} is there", hear: "Press this if {player} has reached the center."}
    - {label: "{player} and {second}", hear: "Press this if {player} and {second} have reached the center.", title: I reached the center, group: game}
  RolledPair: "{number} and {other}"
  RollSoMany: {label: "Roll {dice:die/dice}"}
  ChooseCards: {label: "Use the {cards} cards", title: Change the cards, group: game}
  CardRead: {label: I've read it, hear: Press this when you've read the card out.}
  CardSymbol: {label: "{symbol}", hear: "Press this if the card shows the {symbol}."}
  CardNumber: {label: "{number}", hear: "Press this if the card's number is {number}."}
  ChooseRule: "{rule}"
  ChallengeCards: {label: "{number:card/cards}", hear: "This starts with {number:card/cards} on the grid."}
  WhereIs: {label: "Where is {player}?", title: Where am I?, group: ask}
  WhereIsEveryone: {label: Where is everybody?}
  WhereIsRhino: {label: Where is the rhino?, group: ask}
  HowFar: {label: "How far has {player} to go?", title: How far is it?, group: ask}
  WhyStuck: {label: "Why can't {player} move?", title: Why can't I move?, group: ask}
  HowManySpaces: {label: How many spaces?}
  WhichColor: {label: "Which color is {player}?"}
  WhatIsAhead: {label: "What is ahead of {player}?", title: What is ahead?, group: ask}

words:
  short name: {jumanji: Jumanji}
  space: {five or eight: 5 or 8}
  space said: {blank: an empty space, jungle: a jungle space, rhino: a rhino, five or eight: five or eight}
