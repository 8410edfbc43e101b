# The table's tools. During a game, each of these needs "Narrator" before or after it.
version: 1
language: en

expansion_rules:
  # Hours are counted into the minutes. A slot that is named twice adds up.
  in_minutes: "(minutes|minute|mins|min)"
  in_seconds: "{seconds} [point <digit> [<digit>]] (seconds|second|secs|sec)"
  digit: "(zero|one|two|three|four|five|six|seven|eight|nine)"
  duration: >-
    ({minutes} (<in_minutes> [[and] {seconds} [seconds]|and {part_of_minute:seconds}]|and {part_of_minute:seconds} minutes|point {decimal_minute:seconds} <in_minutes>)|<in_seconds>|{some_minute:seconds} minute|<in_hours>)
  in_hours: >-
    ({hours:minutes} ((hours|hour) [[and] {minutes} [<in_minutes>]|and {part_of_hour:minutes}]|and {part_of_hour:minutes} hours)|[{hours:minutes}] point {decimal_hour:minutes} (hours|hour)|{some_hour:minutes} hour)
  modifier: "((plus|and add) {bonus}|(minus|take away) {penalty})"
  set_a_timer: "(set|start) (a|the) timer"
  we_want: "[can you|could you] (set|start|give (us|me)|put on|can (I|we) have|(I|we) (need|want))"
  the_timer: "((the|[my|our]) {name}['s] timer|the timer for <duration>|(the|[my|our|that]) (timer|countdown)|[the|my|our] <duration> timer)"
  named_timer: "((the|[my|our]) {name}['s] (timer|[clock])|[the|my|our] (timer|clock))"
  some_dice: >-
    ([the|a|an] {face} [[and] [the|a] {face:face2} [[and] [the|a] {face:face3} [[and] [the|a] {face:face4} [[and] [the|a] {face:face5}]]]]|[all|both] [the|my] [{count}] {faces:every} [and [the|a] ({faces:also}|{face})])
  the_deck: "(the (deck|pack|cards)|[the|our] {deck} (deck|pack|cards))"
  some_points: "{points} [points|point]"

lists:
  minutes:
    values:
      - {in: a, out: 1}
      - {in: "[a] couple of", out: 2}
  seconds:
    values:
      - {in: a, out: 1}
  points:
    values:
      - {in: "(a|another)", out: 1}
      - {in: "(nothing|no)", out: 0}
  hours:
    only: yes
    values:
      - {in: zero, out: 0}
      - {in: "(an|one|a)", out: 60}
      - {in: "(two|a couple of)", out: 120}
      - {in: three, out: 180}
      - {in: four, out: 240}
      - {in: five, out: 300}
      - {in: six, out: 360}
      - {in: ten, out: 600}
  part_of_minute: &parts
    only: yes
    values: [{in: a half, out: 30}, {in: a quarter, out: 15}, {in: three quarters, out: 45}]
  part_of_hour: *parts
  some_minute: &some
    only: yes
    values:
      - {in: "[a] half [a|an]", out: 30}
      - {in: "[a] quarter [of (a|an)]", out: 15}
      - {in: "three quarters of (a|an)", out: 45}
  some_hour: *some
  decimal_minute: &decimals
    only: yes
    values:
      - {in: zero, out: 0}
      - {in: one, out: 6}
      - {in: two, out: 12}
      - {in: "(two|twenty) five", out: 15}
      - {in: three, out: 18}
      - {in: four, out: 24}
      - {in: "five [zero]", out: 30}
      - {in: six, out: 36}
      - {in: seven, out: 42}
      - {in: "(seven|seventy) five", out: 45}
      - {in: eight, out: 48}
      - {in: nine, out: 54}
  decimal_hour: *decimals
  faces:
    only: yes
    values:
      - {in: ones, out: 1}
      - {in: twos, out: 2}
      - {in: threes, out: 3}
      - {in: fours, out: 4}
      - {in: fives, out: 5}
      - {in: sixes, out: 6}
      - {in: sevens, out: 7}
      - {in: eights, out: 8}
      - {in: nines, out: 9}
      - {in: tens, out: 10}
  deck:
    values:
      - {in: "(playing|normal|ordinary)", out: standard}
  best:
    values:
      - {in: "(high|most|biggest)", out: highest}
      - {in: "(low|least|fewest|smallest)", out: lowest}

intents:
  SetTimer:
    data:
      - sentences:
          - "(<set_a_timer>|(set|<we_want>) (the|[a|an|another|a second]) [{name}] timer|[a] timer for|time (us|me)) [(called|named|for [the]) {name}] [(for|[of]) <duration> [(called|named|for [the]) {name}]]"
          - "[<we_want>] [a|an|another] <duration> [{name}] timer [(called|named|for [the]) {name}]"
  Duration:
    data:
      - sentences:
          - "[for] <duration>"
  CancelTimer:
    data:
      - sentences:
          - "(cancel|stop|delete|turn off|clear) <the_timer>"
  CancelAllTimers:
    data:
      - sentences:
          - "(cancel|stop|delete|turn off|clear) (all [of] [the|my|our]|both [the]|the) timers"
  PauseTimer:
    data:
      - sentences:
          - "(pause|hold|freeze) (<the_timer>|[all] [the] timers)"
  ResumeTimer:
    data:
      - sentences:
          - "(resume|unpause|continue|go on with|carry on with) (<the_timer>|[all] [the] timers)"
  RestartTimer:
    data:
      - sentences:
          - "(restart|reset) <the_timer>"
          - "start (the timer|the {name} timer) (again|over)"
  AddTime:
    data:
      - sentences:
          - "(add|put) [another] <duration> [more] [(to|on) <named_timer>]"
  TakeTime:
    data:
      - sentences:
          - "take <duration> (off|from) <named_timer>"
  AskTimer:
    data:
      - sentences:
          - "(how long|how much time|what's|what is) [is] [left] (on|for) (<the_timer>|the {name})"
          - "(what timers (are|do we have) [there|running|on]|check the (timer|timers))"

  RollDice:
    data:
      - sentences:
          - "(roll|throw) ((a|the) (die|dice)|{number} (dice|die)|(a|[an|the|{number}]) ({sides} sided (die|dice)|d {sides})) [<modifier>]"
  KeepDice:
    data:
      - sentences:
          - "(keep|hold) <some_dice>"
  KeepAndRoll:
    data:
      - sentences:
          - "(keep|hold) <some_dice> [and] (roll|reroll|throw) (the (rest|others|other one)|again)"
  RerollDice:
    data:
      - sentences:
          - "reroll <some_dice>"
          - "roll <some_dice> again"
  RollTheRest:
    data:
      - sentences:
          - "(roll|reroll|throw) the (rest|others|other one) [again]"
          - "(roll|throw) again"
  RollAllAgain:
    data:
      - sentences:
          - "(roll|throw) (them all|it|them|everything) again"
          - "(reroll [them all|everything]|roll again)"
  HoldDie:
    data:
      - sentences:
          - "(keep|hold) die number {place}"
  FlipCoin:
    data:
      - sentences:
          - "(flip|toss) (a|the) coin"
          - "heads or tails"

  ShuffleDeck:
    data:
      - sentences:
          - "shuffle the cards"
          - "(shuffle|reshuffle) [<the_deck>|a (deck|pack) [of cards]]"
          - "(use|get out) [the|our] {deck} (deck|pack|cards)"
  DrawFromDeck:
    data:
      - sentences:
          - "(draw|deal|turn over|pick) [me|us] (a|another|the next) card [from <the_deck>]"
          - "(draw|deal|turn over|pick) [me|us] {number} [more] [{deck}] (cards|card) [from <the_deck>]"
          - "(draw|deal|pick) [me|us] (a|an|another) {deck} card"
          - "(next card|another card|draw [again|one] [from <the_deck>])"
  DiscardCard:
    data:
      - sentences:
          - "discard (that card|it|that|the card|a card)"
          - "discard [the] {card}"
  DiscardAll:
    data:
      - sentences:
          - "discard (them all|them|those [cards]|all [the] cards|everything)"
  CountDeck:
    data:
      - sentences:
          - "how many cards [are] (left [in <the_deck>]|[there] in <the_deck>)"
          - "count <the_deck>"
  TellAnswer:
    data:
      - sentences:
          - "(what's|what is|tell (me|us)|read) the answer"

  KeepScore:
    data:
      - sentences:
          - "[can you] (keep [the] score [for us]|start a score pad)"
  AddPoints:
    data:
      - sentences:
          - "({player} (gets|scores|got|scored|plus)|give {player}) {points} [more] [points|point]"
          - "[add|give] <some_points> (to|for) {player}"
  TakePoints:
    data:
      - sentences:
          - "(take|subtract|minus) <some_points> (off|from|away from|for) {player}"
          - "{player} (loses|lost|[gets|scores] minus) <some_points>"
  SetPoints:
    data:
      - sentences:
          - "(set|change) {player}['s] [score] to <some_points>"
          - "{player} (has|is on) {points} points"
  AskPoints:
    data:
      - sentences:
          - "(what's|what is) {player}['s] (score|total)"
          - "how many [points] (does {player} have|has {player} got)"
  WhoWins:
    data:
      - sentences:
          - "[the] {best} [score|points|total] wins"
  PlayTo:
    data:
      - sentences:
          - "([let's] play|we're playing|first [one|player]) [up] to {points} [points] [wins]"
  ClearScores:
    data:
      - sentences:
          - "(clear|reset|wipe) the (scores|score [pad])"

  WhoGoesFirst:
    data:
      - sentences:
          - "who (goes first|should go first|is first|starts)"
          - "(who's going first|pick (a player|someone|somebody))"
  TakeTurns:
    data:
      - sentences:
          - "([let's] take turns|keep track of [the|our] turns|start [the] turns)"
          - "(it's|it is) {player}['s] (turn|go)"
          - "{player} (goes first|starts)"
  PassTurn:
    data:
      - sentences:
          - "next [turn|player|person]"
          - "(end [my|the] turn|my turn is over)"
  ReverseTurns:
    data:
      - sentences:
          - "reverse [the] [order|direction|turns]"
          - "(change|switch) direction"
  ClockEachTurn:
    data:
      - sentences:
          - "[give (us|everyone)|set a (clock|timer) (of|for)] <duration> (a|per|each|for each) (turn|go)"
          - "(each turn (is|gets|lasts)|set (a|the) turn (clock|timer) (to|for|of)) ({minutes} <in_minutes>|{seconds} seconds)"
  ClockEachPlayer:
    data:
      - sentences:
          - "[give (us|everyone)|set a (clock|timer) (of|for)] <duration> ((for each|per|each|a) player|each)"
          - "(each player (gets|has)|give each player|[set|start] a chess clock (for|of|with)) {minutes} <in_minutes> [each]"
  RemoveTurnClock:
    data:
      - sentences:
          - "(remove|cancel|stop|turn off|no) [the] (turn|chess) (clock|timer)"
  ChangePlayers:
    data:
      - sentences:
          - "(change the|new|we have different) players"

  ListenFor:
    data:
      - sentences:
          - "listen [out] for [a word|the word]"
          - "listen [out] for [the word] {word}"
  AskTally:
    data:
      - sentences:
          - "[what's|what is|tell (me|us)] the tally"
  ClearTally:
    data:
      - sentences:
          - "(clear|reset) the tally"

  PutToolsAway:
    data:
      - sentences:
          - "put (the tools|everything) away"
          - "(clear|reset) (the tools|everything)"
  WhatTools:
    data:
      - sentences:
          - "what tools (do you have|are there|have you got)"
