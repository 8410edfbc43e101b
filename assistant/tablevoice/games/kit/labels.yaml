# The words on the buttons of a game that is written in YAML. `page/labels.py` says what each key is for.
labels:
  ImFinished: {label: Done!, hear: Press this when you've finished.}
  CheckMyAnswer: {label: Was I right?, hear: "Say your answer out loud. Then press this, and I'll tell you mine."}
  MorePause: {label: Slower, hear: This leaves more time between calls., group: game}
  LessPause: {label: Faster, hear: This leaves less time between calls., group: game}
  OwnTickets: {label: We have our own cards, group: game}
  ReadOut: "{card}"
  AskDrawn: {label: What have you called?, group: ask}
