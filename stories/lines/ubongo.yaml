version: 1

words:
  gem: {ruby: a red ruby, sapphire: a blue sapphire, emerald: a green emerald, amber: a brown amber}
  gems: {ruby: rubies, sapphire: sapphires, emerald: emeralds, amber: ambers}
  pair: {sapphire: two blue sapphires, amber: two brown ambers}
  boards: {box: the box, printed: printed boards, page: the screen}
  row: {1: the top row, 2: the second row, 3: the third row, 4: the fourth row, 0: the bottom row}
  piece:
    domino: the domino
    stick: the stick
    corner: the corner
    pole: the pole
    block: the block
    hat: the hat
    zigzag: the zigzag
    boot: the boot
    mitten: the mitten
    hook: the hook
    branch: the branch
    swan: the swan
  looks:
    domino: the smallest piece, just two squares
    stick: three squares in a line
    corner: three squares that bend round a corner
    pole: four squares in a line
    block: four squares that make one big square
    hat: three squares in a line, with a bump in the middle
    zigzag: four squares that make two steps
    boot: three squares in a line, with a toe at one end
    mitten: a fat block, with one square for a thumb
    hook: four squares in a line, with a bump right at the end
    branch: four squares in a line, with a bump near the middle
    swan: three squares in a line, with a head going one way, and a tail going the other

lines:
  # Setting up
  WhichBoards:
    - when: {page: yes}
      say: What shall we play with? Say the screen, the box, or printed boards.
    - say: What shall we play with? Say the box, or printed boards.
  WhichLevel:
    - when: {player: none, expert: no}
      say: Easy puzzles take three pieces, and hard ones take four. Say easy, hard, or mixed.
      again: If everyone wants the same puzzles, say easy, or hard. For each to choose their own, say mixed.
      brief: Say easy, hard, or mixed.
    - when: {player: none}
      say: Easy puzzles take three pieces, and hard ones take four. Say easy, hard, or mixed.
      again: For each of you to choose easy, hard or expert, say mixed. Or for everyone, say easy, or hard.
      brief: Say easy, hard, or mixed.
    - when: {expert: yes}
      say: "{player}, say easy, hard, or expert."
      again: "{player}, do you want three pieces, four, or five? Say easy, hard, or expert."
    - say: "{player}, say easy, or hard."
      again: "{player}, do you want three pieces, or four? Say easy, or hard."
  WhichSolo:
    say: You can race the clock, or play for gems. Say ten minutes, five puzzles, or nine rounds.
    again: >-
      To see how many you can solve, say ten minutes, or twenty minutes.
      To see how fast you are, say five puzzles.
    brief: Say ten minutes, five puzzles, or nine rounds.
  LevelChanged:
    - when: {player: none}
      say: The puzzles are {level} now, with {pieces} pieces.
    - say: "{player} plays {level} now, with {pieces} pieces."
  NoExpertPlates: The box has no expert plates. Only my own boards do.
  RoundTimeChanged:
    - when: {player: none, seconds: 0}
      say: There's no timer now. Take your time.
    - when: {seconds: 0}
      say: "{player} has no timer now."
    - when: {player: none}
      say: Everyone gets {seconds} seconds.
    - say: "{player} gets {seconds} seconds."
  BoardsChanged: Okay, we'll use {boards:boards}.
  GemRuleChanged:
    - when: {luck: yes}
      say: Okay, you draw from the pouch, and tell me what you get.
    - say: Okay, no luck. The faster you are, the better your gem.

  # A round
  UbongoBegan:
    - when: {boards: page}
      say: Let's play Ubongo! Fill your shape with your pieces, as fast as you can.
    - when: {alone: yes}
      say: Let's play Ubongo! When your pieces fit, shout Ubongo.
    - say: Let's play Ubongo! When your pieces fit, shout Ubongo, and your name.
  Plate:
    - when: {board: none}
      say: "{player}, use the {level} side."
    - say: "{player}, take {level} board {board}."
  SayNextRound:
    - when: {again: yes}
      say: To try the same puzzles again, say next round. Or say, skip this round.
    - when: {boards: page}
      say: When you're ready, say next round.
      later: ["Ready for more? Say next round.", "When you're ready, say next round."]
    - when: {boards: printed}
      say: "{plates} Then say, next round."
      again: "{plates} The number is in the top corner. Then say, next round."
    - when: {page: yes}
      say: Take a puzzle plate each. {plates} Then say, next round. Or if you have no box, say, play on the screen.
      brief: Say next round, when you're ready.
    - when: {number: 1}
      say: Take a puzzle plate each. {plates} Then say, next round.
      again: Take a puzzle plate each, and say, next round. Or, if you'd like to shout without your names, say, learn our voices.
      brief: Say next round, when you're ready.
    - say: Take new plates. Then say, next round.
      later: [New plates! Say next round., Fresh plates! Then say next round.]
      again: Does everyone have a new puzzle plate? Then say, next round.
  BoardChanged: Okay, {player} has board {number}.
  WhoHasBoard: Put your name in. For example, {example} has board {number}.
  RoundBegan:
    - when: {again: yes}
      say: Round {number} again, with the same pieces.
    - when: {last: yes}
      say: The last round!
    - say: Round {number}!
  RollForPieces:
    say: "{player}, roll the die for the pieces."
    later: "{player} rolls."
  RollForFace:
    say: "{player}, roll the die, and tell me the number."
    later: "{player}, what do you roll?"
    again: "{player}, roll a die with spots, and say how many. Or say, roll for me."
  PiecesChosen:
    - when: {alone: yes}
      say: Take piece set {face}.
      later: Set {face}.
    - say: Everyone takes piece set {face}.
      later: Piece set {face}.
  Puzzling:
    - when: {boards: page}
      say: Fill your shape with your pieces.
      again: Drag your pieces onto your shape. You can turn them and flip them. If you're stuck, say, give me a hint.
    - when: {boards: printed, alone: yes}
      say: When your pieces fit, shout Ubongo.
      again: Cover the white shape with your pieces. Then shout Ubongo. If you're stuck, say, give me a hint.
    - when: {alone: yes}
      say: When your pieces fit, shout Ubongo.
      again: Cover the white shape with your pieces. Then shout Ubongo. If you're stuck, say, I give up.
    - when: {boards: printed}
      say: When your pieces fit, shout Ubongo, and your name.
      again: Cover the white shape with your pieces. Then shout Ubongo, and your name. If you're stuck, say, give me a hint.
    - say: When your pieces fit, shout Ubongo, and your name.
      again: Cover the white shape with your pieces. Then shout Ubongo, and your name. If you're stuck, say, I give up.
  StillPuzzling: We're still waiting for {players}. If you're stuck, say, I give up.
  WhoAsks:
    - when: {intent: GiveUp}
      say: Who is giving up?
      again: Who is giving up? Say your name.
    - say: Who's asking? Say your name.
  GaveUp:
    say: ["Good try, {player}.", "That was a tricky one, {player}."]
  Withdrawn:
    - when: {seconds: none}
      say: Never mind, {player}. Keep trying!
    - say: Never mind, {player}. You get your {seconds:second/seconds} back.
  HasNotCalled: "{player} hasn't called Ubongo."
  NotFittedYet: Not yet, {player}! Fill your shape on the screen.
  NoRound: The round hasn't started.
  TooLate: So close! That was just after the time ran out.
  NobodySolved: Those were tricky! Nobody gets a gem.
  RoundSkipped:
    - when: {to_pouch: yes}
      say: Skipped. This round's sapphire and amber go into the pouch.
    - say: Skipped.

  # Hints, and boards in words
  CannotSeePlate: I can't see the plates from the box. If you're stuck, say, I give up.
  HintGiven:
    - when: {last: yes}
      say: "{player}, find {piece:piece}. It's {piece:looks}. {rows} Then there's only one piece left!"
    - say: "{player}, find {piece:piece}. It's {piece:looks}. {rows}"
  RowCovered:
    - when: {side: all, squares: 1}
      say: In {row:row}, cover the only square.
    - when: {side: all}
      say: Cover all of {row:row}.
    - when: {side: middle, squares: 1}
      say: In {row:row}, skip {skip} from the left, and cover the next square.
    - when: {side: middle}
      say: In {row:row}, skip {skip} from the left, and cover the next {squares}.
    - when: {squares: 1}
      say: In {row:row}, cover the square on the {side}.
    - say: In {row:row}, cover the {squares} squares on the {side}.
  BoardDescribed: "{player}, your shape has {height} rows. {rows}"
  BoardRow:
    - when: {gap: 0}
      say: "{row:row} has {squares:square/squares}, from the left edge."
    - say: "{row:row} has {gap:gap/gaps}, then {squares:square/squares}."
  WhoseBoard: Put your name in. For example, describe {example}'s board.
  PiecesListed: "{player}, you need {pieces:piece}."
  PieceDescribed: "{piece:piece} is {piece:looks}."

  # Gems
  RoundScored:
    - when: {order: none}
    - say: <gems>
  GemsWon:
    - when: {pair: none, real: yes}
      say: "{player}, take {gems:gem}."
    - when: {real: yes}
      say: "{player}, take {pair:pair}."
    - when: {pair: none}
      say: "{player} wins {gems:gem}."
    - say: "{player} wins {pair:pair}."
  GemsChanged:
    - when: {real: yes}
      say: Put this round's gems in the middle. Here's how it goes now.
    - say: That changes the gems.
  WhichGem:
    - when: {from_track: none}
      say: "{player}, draw a gem from the pouch, and tell me its color."
      later: "{player}, what do you draw?"
      again: "{player}, look at the gem that you drew. Is it red, blue, green or brown? Say its color."
    - say: "{player}, take {from_track:gem}. Then draw a gem from the pouch, and tell me its color."
      later: "{player}, take {from_track:gem}. And what do you draw?"
      again: "{player}, look at the gem that you drew. Is it red, blue, green or brown? Say its color."
      brief: "{player}, what did you draw?"
  GemDrawn:
    - when: {reported: yes}
      say: "{gem:gem}!"
    - say: Take {gem:gem} out of the pouch.
  NotInPouch: There are no {gem:gems} left in the pouch. Have another look.
  AmberToPouch: This round's amber goes into the pouch.

  # The end
  InTheLead:
    - when: {level: yes}
      say: After {rounds} rounds, {players} are neck and neck, with {points} points!
    - say: After {rounds} rounds, {players} is ahead, with {points} points.
  CountingGems: That was the last round. Let's count the gems!
  GemsCounted:
    - when: {piles: none}
      say: "{player} has no gems this time."
    - say: <gems> Here are {player}'s gems. {piles} {player} has {points:point/points}!
  GemPile:
    - when: {first: yes, count: 1}
      say: One {gem} makes {total}.
    - when: {first: yes}
      say: "{count} {gem:gems} make {total}."
    - when: {count: 1}
      say: Add one {gem}, that's {total}.
    - say: Add {count} {gem:gems}, that's {total}.
  Tied:
    - when: {boards: box}
      say: It's a tie! {players}, take one more plate. There's no timer, and the first to finish wins. Say, next round.
      brief: For the tie break, say next round.
    - say: It's a tie! One more puzzle for {players}, with no timer. The first to finish wins. {plates} Say, next round.
      brief: "{plates} For the tie break, say next round."
  UbongoWon:
    - when: {alone: yes}
      say: <fanfare> Well puzzled, {player}!
    - say: <fanfare> {player} wins! Well puzzled, everyone.

  # Alone
  SoloBegan:
    - when: {minutes: none}
      say: "{player}, how fast can you solve {puzzles:puzzle/puzzles}?"
    - say: "{player}, how many puzzles can you solve in {minutes:minute/minutes}?"
  Duration:
    - when: {minutes: 0}
      say: "{seconds:second/seconds}"
    - when: {seconds: 0}
      say: "{minutes:minute/minutes}"
    - say: "{minutes:minute/minutes} and {seconds:second/seconds}"
  BestIs:
    - when: {puzzles: none}
      say: You have no best yet. Let's set one!
    - when: {time: none}
      say: Your best is {puzzles:puzzle/puzzles}.
    - say: Your best is {time}.
  SoloReady:
    - when: {boards: page}
      say: To start the clock, say, I'm ready.
    - say: Keep a pile of boards beside you, and shout Ubongo for each one that you solve. {plates} To start the clock, say, I'm ready.
      brief: "{plates} To start the clock, say, I'm ready."
  SolvedSoFar:
    - when: {solved: 0}
      say: None solved yet.
    - when: {to_go: 1}
      say: That's {solved}! Just one more!
    - say: That's {solved}!
  NextPuzzle:
    - when: {boards: box}
      say: Take a new plate.
      later: Next plate.
    - when: {boards: printed}
      say: Take board {board}.
      later: Board {board}.
    - say: Here's the next one.
      later: <whoosh>
  NotCounted: Never mind. I won't count that one, so you have {solved}.
  SoloEnded:
    - when: {verdict: none}
      say: Time's up! Those were tricky, {player}. You'll get one next time!
    - when: {verdict: hinted}
      say: <sparkle> {tally} Well puzzled, {player}! To set a personal best, try it with no hints.
    - when: {verdict: first}
      say: <fanfare> {tally} That's your first personal best, {player}! I'll remember it.
    - when: {verdict: best}
      say: <fanfare> {tally} A new personal best! Well puzzled, {player}!
    - when: {verdict: equal}
      say: <sparkle> {tally} That matches your best, {player}!
    - say: <sparkle> {tally} Well puzzled, {player}! {best}
  SoloTally:
    - when: {time: none}
      say: Time's up! You solved {solved:puzzle/puzzles}.
    - say: You solved {solved:puzzle/puzzles} in {time}.

  # Questions, and players who come late
  PiecesOnPlate: Look at the top of the die. Find the same picture on your board, and take the pieces beside it.
  RoundIs:
    - when: {number: 0}
      say: We haven't begun yet. There are {left} rounds.
    - when: {left: 0}
      say: This is the last round.
    - say: We've got to round {number}, and there's {left} more after it.
  Encouraged:
    - when: {boards: box}
      say: It is a tricky one! Try the biggest piece first, and flip it over. You can also say, give {example} more time.
    - say: It is a tricky one! Try the biggest piece first. Or say, give me a hint.
  InNextRound:
    - when: {gems: yes}
      say: I've kept your gems, and you're in the next round.
    - say: You're in the next round.
