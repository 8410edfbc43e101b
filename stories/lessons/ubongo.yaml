# "Teach us", and questions about the rules. docs/your-own-files.md explains the format.
version: 1
game: ubongo

lesson:
  - say: >-
      Ubongo is a puzzle race. You each get a shape, and a few pieces. Cover the whole shape with your pieces,
      with no gaps, and nothing sticking out. You can turn them, and flip them over.
  - when: {boards: page}
    say: When I say go, your shape and your pieces appear on the screen. Drag the pieces into the shape.
  - when: {boards: [box, printed], dice: table}
    say: >-
      For each round, take a new board, and one of you rolls the die. Find what it shows on your board,
      and take the pieces that are drawn beside it.
  - when: {boards: [box, printed], dice: virtual}
    say: >-
      For each round, take a new board, and I'll roll the die. Find what I rolled on your board,
      and take the pieces that are drawn beside it.
  - when: {players: 1}
    say: When your pieces fit, shout Ubongo! If you're stuck, say, I give up.
  - when: {players: [0, 2, 3, 4]}
    say: When your pieces fit, shout Ubongo, and your name! I'll tell you who was first. If you're stuck, say, I give up.
  - when: {boards: [printed, page]}
    say: I know these puzzles, so I can help. Say give me a hint, which pieces, or describe my board.
  - when: {luck: yes, solo_minutes: no, solo_puzzles: no}
    say: >-
      Everyone who finishes in time gets a surprise gem from the pouch. The first also gets a blue sapphire,
      and the second gets an amber.
  - when: {luck: no, solo_minutes: no, solo_puzzles: no}
    say: Finish in time, and you win a gem. First gets a ruby, second a sapphire, third an emerald, and fourth an amber.
  - when: {solo_minutes: no, solo_puzzles: no}
    say: >-
      A ruby is four points, a sapphire three, an emerald two, and an amber one.
      After nine rounds, the most points wins.
  - unless: {solo_minutes: no}
    say: Solve as many puzzles as you can in {solo_minutes} minutes. I'll count them, and remember your best.
  - unless: {solo_puzzles: no}
    say: Solve {solo_puzzles} puzzles as fast as you can. I'll time you, and remember your best.

rules:
  - about: [ruby, rubies, red gem]
    say: A ruby is red. It's worth four points, the most of all.
  - about: [sapphire, sapphires, blue gem]
    say: A sapphire is blue. It's worth three points.
  - about: [emerald, emeralds, green gem]
    say: An emerald is green. It's worth two points.
  - about: [amber, ambers, brown gem]
    say: An amber is golden brown. It's worth one point.
  - about: [gems, gem]
    say: A ruby is four points, a sapphire three, an emerald two, and an amber one.
  - about: [pouch, bag]
    ask: [what do I get if I'm first, what does the winner get]
    when: {luck: yes}
    say: >-
      Everyone who finishes in time gets a surprise gem from the pouch. The first also gets a sapphire,
      and the second an amber.
  - about: [pouch, bag]
    ask: [what do I get if I'm first, what does the winner get]
    say: We're playing without the pouch. First gets a ruby, second a sapphire, third an emerald, and fourth an amber.
  - ask: [how do I win, how do you win, how many rounds are there]
    unless: {solo_minutes: no}
    say: Solve more puzzles in {solo_minutes} minutes than you ever have before.
  - ask: [how do I win, how do you win, how many rounds are there]
    unless: {solo_puzzles: no}
    say: Solve {solo_puzzles} puzzles faster than you ever have before.
  - ask: [how do I win, how do you win, how many rounds are there]
    say: After nine rounds, whoever has the most points in gems wins.
  - ask: [can I flip a piece, can I flip the pieces, can I turn a piece over]
    say: Yes! You can turn any piece round, and flip it over.
  - ask: [do I need all the pieces, do I have to use all the pieces]
    say: Yes. Use every piece in your set, with no gaps, and nothing sticking out.
  - ask: [what if nobody finishes, what happens if nobody finishes]
    say: Then you all try the same puzzles again. Or you can skip the round.
  - ask: [what if it's a tie, what happens in a tie]
    say: The players who tied do one more puzzle, with no timer. The first to shout wins.
  - about: [levels, level]
    say: An easy puzzle takes three pieces, a hard one four, and an expert one five. Everyone can have their own level.
