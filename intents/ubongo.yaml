version: 1
language: en

expansion_rules:
  whose_board: "({player}['s]|my|the) (board|shape|puzzle)"
  a_hint: "(a|another|one more) (hint|clue)"

lists:
  gem:
    values:
      - {in: "(red|red one|red ruby)", out: ruby}
      - {in: "(blue|blue one|blue sapphire)", out: sapphire}
      - {in: "(green|green one|green emerald)", out: emerald}
      - {in: "((brown|orange|yellow) [one]|brown amber)", out: amber}
  round_time:
    values:
      - {in: "half a minute", out: 30}
      - {in: "(one|a) minute", out: 60}
      - {in: "a minute and a half", out: 90}
      - {in: "two minutes", out: 120}
      - {in: "three minutes", out: 180}
      - {in: "five minutes", out: 300}

intents:
  NextRound:
    data:
      - sentences:
          - "[start the|let's (do|play) the|ready for the] (next|new|first) round"
          - "(next puzzle|start the (round|clock)|let's go|we're ready|I'm ready|play it again)"
  SkipRound:
    data:
      - sentences:
          - "[let's] skip (this|the|that) (round|puzzle|one)"
  GiveUp:
    data:
      - sentences:
          - "I (give up|can't do it|pass) [{player}]"
          - "{player} (gives up|gave up|passes|is giving up)"
  Wrong:
    data:
      - sentences:
          - "{player}['s] [puzzle] (is wrong|was wrong|doesn't fit|isn't right|is not right)"
          - "{player} (got it wrong|made a mistake|isn't finished|isn't done)"
  AskRound:
    data:
      - sentences:
          - "(which|what) round is (it|this)"
  CountUp:
    data:
      - sentences:
          - "finish early"
  TooHard:
    data:
      - sentences:
          - "(it's|this is) too hard"

  # Gems
  DrewGem:
    data:
      - sentences:
          - "<a> {gem}"
          - "(I got|I drew|it's|it is) <a> {gem}"
  DrawForMe:
    data:
      - sentences:
          - "[[can] you] (draw|pick) [one|it] for me"
  AskGems:
    data:
      - sentences:
          - "count (my|{player}['s]) gems"
          - "(how many|what|which) gems (do I have|does {player} have)"

  # Our own boards
  Hint:
    data:
      - sentences:
          - "give (me|{player}) <a_hint>"
          - "(hint|<a_hint>) [for {player}]"
          - "(can I have|I need|I want|{player} (needs|wants)) <a_hint>"
  HintAgain:
    data:
      - sentences:
          - "say (my|the|{player}['s]) (hint|clue) again"
          - "(repeat|what was) (my|the|{player}['s]) (hint|clue)"
  DescribeBoard:
    data:
      - sentences:
          - "(describe|read|tell me about) <whose_board>"
          - "what does <whose_board> look like"
  WhichPieces:
    data:
      - sentences:
          - "(which|what) pieces [do I (need|use|have)|does {player} (need|use|have)]"
          - "what are (my|{player}['s]) pieces"
  DescribePiece:
    data:
      - sentences:
          - "what does the {piece} look like"
          - "(describe|which one is|which piece is|what is|what's) the {piece}"
  HasBoard:
    data:
      - sentences:
          - "board {number} (is for|for) {player}"
          - "({player} has|I have) board [number] {number}"

  # What to play with
  PickLevel:
    data:
      - sentences:
          - "[I want|we want|let's play] {level} [puzzles|ones]"
  # Not the bare word, which is what a child says after a quick round.
  PlayLevel:
    data:
      - sentences:
          - "{level} puzzles for (everyone|{player})"
          - "({player} (plays|wants)|(we|everyone) (play|plays|want|wants)|let's play) {level} [puzzles]"
  MixLevels:
    data:
      - sentences:
          - "(mixed|different [levels]|mix them|a mix)"
  RoundTime:
    data:
      - sentences:
          - "{seconds} seconds for (everyone|{player})"
          - "give (everyone|us|{player}) {round_time:seconds} [seconds]"
      - sentences:
          - "no timer [for (everyone|{player})]"
          - "(turn off the timer|turn the timer off|play without the timer)"
        slots: {seconds: 0}
  UseBoards:
    data:
      - sentences:
          - "the box"
          - "[we have|with|use] [the] box"
        slots: {boards: box}
      - sentences:
          - "printed boards"
          - "[we have|I have|with|use] [the|our] (printed [boards|ones]|paper boards)"
        slots: {boards: printed}
      - sentences:
          - "play on the screen"
          - "[[let's] play on|on|use] [the] (screen|page|phones)"
        slots: {boards: page}
  NoLuck:
    data:
      - sentences:
          - "[let's] play (without|with no) luck"
          - "no luck"
  OwnPouch:
    data:
      - sentences:
          - "(we'll|we will|let us) draw the gems [ourselves]"
          - "use (our|the real) pouch"

  # Alone
  SoloMinutes:
    data:
      - sentences:
          - "{number} minutes"
  SoloPuzzles:
    data:
      - sentences:
          - "{number} (puzzles|puzzle)"
  NineRounds:
    data:
      - sentences:
          - "(nine rounds|[the|a] (usual|normal) game)"
  AskBest:
    data:
      - sentences:
          - "(what's|what is) my (best|record|personal best|best time)"
