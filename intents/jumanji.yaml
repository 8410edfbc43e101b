version: 1
language: en

lists:
  space:
    values:
      - {in: "(empty|plain|danger)", out: blank}
      - {in: "(wait for [a] five or [an] eight|five and eight|five or an eight)", out: five or eight}
      - {in: "rhinoceros", out: rhino}
  symbol:
    values:
      - {in: "(sword|sabre|saber sword)", out: saber}
      - {in: "(dice|little die)", out: die}
      - {in: "ax", out: axe}
      - {in: "(racket|tennis racket|tennis racquet)", out: racquet}
      - {in: "door", out: open door}
      - {in: "(boat|log raft)", out: raft}
  house_rule:
    values:
      - {in: "(start|start the game|let's play|let's go|go|begin|ready|we're ready)", out: play}
      - {in: "(change|change rules|change it|options)", out: change the rules}
      - {in: "(easy|make it easier)", out: easier}
      - {in: "(hard|make it harder|[a|the] challenge [game])", out: harder}
      - {in: "pieces", out: the pieces}
      - {in: "(longer [timer]|more time)", out: a longer timer}
      - {in: "(timer off|turn off the timer|without a timer)", out: no timer}
      - {in: "(usual [rules]|normal [rules])", out: the usual rules}
      - {in: "board", out: the board}
      - {in: "cards", out: the cards}
      - {in: "dice", out: the dice}
      - {in: "(our own board|we have the board)", out: our board}
      - {in: "(you keep the board|virtual board|we have no board)", out: no board}
      - {in: "(printed|the printed cards|our [own] cards)", out: printed cards}
      - {in: "(spoken|your cards)", out: spoken cards}
      - {in: "(our own dice|we have [the] dice)", out: our dice}
      - {in: "(you roll|virtual dice|we have no dice)", out: no dice}
      - {in: "(eight sided [die]|the eight sided die)", out: eight sides}
      - {in: "two six sided dice", out: two dice}
      - {in: "one or two", out: one or two dice}

expansion_rules:
  center: "[the] (center|centre|middle)"

intents:
  # Before the game
  ChooseRule:
    data:
      - sentences:
          - "{house_rule:rule}"
  ChallengeCards:
    data:
      - sentences:
          - "{number} [cards|card]"
      - sentences: ["(none|no cards|no challenge)"]
        slots: {number: 0}

  # Moving
  Landed:
    data:
      - sentences:
          - "[a|an|the] {space} [space|one|square]"
          - "([I] landed on|I'm on|I am on|it's|I got) [a|an|the] {space} [space|one|square]"
  RolledPair:
    data:
      - sentences:
          - "[I rolled|I got] <a> {number} (and|plus) <a> {number:other}"
  RollSoMany:
    data:
      - sentences: ["[roll] [just] one (die|dice)", "roll [just] one"]
        slots: {dice: 1}
      - sentences: ["[roll] (two|both) dice", "(roll two|[roll] both)"]
        slots: {dice: 2}
  Block:
    data:
      - sentences:
          - "[block|I block|I want to block] {player}"
          - "[put (it|the rhino)] in front of {player}"
  SendRhinoHome:
    data:
      - sentences:
          - "send (it|the rhino|him) (home|back home|away)"
          - "(go home [rhino]|move (it|the rhino) away)"
  AtStart:
    data:
      - sentences:
          - "[I'm|he's|she's|I am] [back] [at|on] [the] start"
          - "back to [the] start"
  AtCenter:
    data:
      - sentences:
          - "I (reached|got to|made it to|am at|am in|landed on) <center>"
          - "I'm (at|in|on) <center>"
          - "{player} [and {player:second}] (reached|got to|made it to|is at|is in|are at|are in) <center>"

  # A rescue
  RollRescue: &roll
    data:
      - sentences:
          - "roll [roll [roll [roll]]] [{player}]"
          - "{player} roll"
          - "(roll (again|it|the die|the dice|for me)|again)"
  TryRescue: *roll
  TakeMyDie:
    data:
      - sentences:
          - "roll for me"
          - "roll for {player}"
  Rescued:
    data:
      - sentences:
          - "we [all|both] (made|did|got) it"
          - "(made it|everyone (made|got) it|we're safe|we matched|we all matched|success|saved)"
  GotMatch:
    data:
      - sentences:
          - "(I|{player}) ((got|made|did) it|matched) [too]"
          - "(got it|me too)"
  Failed:
    data:
      - sentences:
          - "(we|I) (failed|missed|missed it)"
          - "(we|I) (didn't|did not) [(make|get|do) it]"
          - "(failed|too late|we ran out of time|somebody missed)"

  # The printed cards
  ChooseCards:
    data:
      - sentences: ["[we're using|we are using|we use|we'll use|let's use|use|we have] ([the] printed|our own|the real) cards"]
        slots: {cards: printed}
      - sentences: ["(use your cards|you read the cards)"]
        slots: {cards: spoken}
  CardRead:
    data:
      - sentences:
          - "[we're|I'm] ready"
          - "(start the timer|ready set go|go)"
  CardSymbol:
    data:
      - sentences:
          - "[it's] [a|an|the] {symbol}"
  CardNumber:
    data:
      - sentences:
          - "[it's|number] <a> {number}"

  # At any moment
  WhereIs:
    data:
      - sentences:
          - "(where am I|where is my pawn|what space am I on) [now]"
          - "(where is|where's) {player}"
  WhereIsEveryone:
    data:
      - sentences:
          - "(where is|where's) (everyone|everybody)"
          - "where are (we|the pawns)"
  WhereIsRhino:
    data:
      - sentences:
          - "(where is|where's) the rhino"
  HowFar:
    data:
      - sentences:
          - "how (far|many spaces) [do I have|does {player} have] to go"
  WhyStuck:
    data:
      - sentences:
          - "why can't (I|{player}) move"
  HowManySpaces:
    data:
      - sentences:
          - "how many spaces do (I|we) move"
  WhichColor:
    data:
      - sentences:
          - "what color (am I|is {player})"
  WhatIsAhead:
    data:
      - sentences:
          - "what's ahead [of (me|{player})]"
