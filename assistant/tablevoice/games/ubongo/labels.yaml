# The words on Ubongo's buttons. `page/labels.py` says what each key is for.
labels:
  NextRound: {label: Start the round, hear: Press this when everybody is ready.}
  SkipRound: {label: Skip this puzzle, asks: Shall we skip this puzzle?, group: game}
  GiveUp: {label: "{player} gives up", title: Give up, asks: "{player}, do you want to give up?", group: game}
  Wrong: {label: "{player}'s is wrong", title: A puzzle is wrong, group: game}
  Hint: {label: "A hint for {player}", hear: "This gives {player} a hint.", title: A hint, group: game}
  HintAgain: {label: "{player}'s hint again"}
  DescribeBoard: {label: "Describe {player}'s board", title: Describe my board, group: ask}
  WhichPieces: {label: "{player}'s pieces", title: Which pieces?, group: ask}
  DescribePiece: {label: "The {piece}", title: Describe a piece, group: ask}
  HasBoard: {label: "Board {number}"}
  DrewGem: {label: "{gem}", hear: "Press this if the gem is: {gem}."}
  DrawForMe: {label: Draw for me, hear: This makes me draw your gem.}
  AskGems: {label: "{player}'s gems", title: How many gems?, group: ask}
  AskRound: {label: Which round is it?, group: ask}
  AskBest: {label: What's my best?, group: ask}
  CountUp: {label: Finish now, hear: "This ends the game, and counts the gems.", group: game}
  UseBoards: {label: "{boards:boards}", title: Other boards, group: game}
  PickLevel: {label: "{level}", hear: "This gives you {level} puzzles."}
  MixLevels: {label: A mix, hear: This lets each player choose their own level.}
  PlayLevel:
    - {when: {player: none}, label: "{level} for everybody"}
    - {label: "{level} for {player}", title: Change the level, group: game}
  RoundTime:
    - {when: {player: none, seconds: 0}, label: No timer for anybody}
    - {when: {player: none}, label: "{seconds} seconds for everybody"}
    - {when: {seconds: 0}, label: "No timer for {player}"}
    - {label: "{seconds} seconds for {player}", title: Change the timer, group: game}
  NoLuck: {label: No lucky gems, hear: "With this, gems are won by place, and none is drawn.", group: game}
  OwnPouch: {label: Our own pouch, hear: "With this, you draw real gems from your pouch.", group: game}
  SoloMinutes: {label: "{number} minutes", hear: "See how many puzzles you can do in {number} minutes."}
  SoloPuzzles: {label: "{number:puzzle/puzzles}", hear: "See how fast you can do {number:puzzle/puzzles}."}
  NineRounds: Nine rounds

words:
  short name: {ubongo: Ubongo}
  boards: {page: On the screen, box: From the box, printed: Printed boards}

own:
  Turn: This turns the piece.
  Flip: This flips the piece over.
  Left: This moves the piece to the left.
  Right: This moves the piece to the right.
  Up: This moves the piece up.
  Down: This moves the piece down.
