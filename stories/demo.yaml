# What the synthesised players of `tablevoice demo` say, each line so many seconds into the table's turn.
version: 1
game: jumanji
pitch: {Maya: 1.35, Leo: 1.17}
turns:
  - {player: Maya, after: 1.5, says: I landed on a blank space.}
  - {player: Leo, after: 3, says: We made it!}
  - {player: Maya, after: 1, says: "Could somebody pass the popcorn?", table_talk: yes}
  - {player: Leo, after: 1, says: I landed on a jungle space.}
  - {player: Maya, after: 9, says: "Oh, we didn't make it."}
  - {player: Leo, after: 4, says: We made it!}
  - {player: Maya, after: 1, says: Maya reached the center!}
  - {player: Maya, after: 0.5, says: Jumanji!}
# What `tablevoice doctor` says, and listens for.
test_phrase: What can I say now?
# What each player says back in `tablevoice doctor --hearing`.
hearing_check: [I rolled a five, three, whose turn is it, "yes", go on, six, say that again, "no", we made it, two,
  next round, what's the score]
