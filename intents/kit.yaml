# What is said to Bingo, Snap, and every other game that is written in YAML.
version: 1
language: en

intents:
  ImFinished:
    data:
      - sentences:
          - "[I'm|all] (done|finished)"
          - "(I've finished|I did it|that's it)"
  CheckMyAnswer:
    data:
      - sentences:
          - "check my answer"
          - "(tell (me|us)|what's|what is) the answer"
  MorePause:
    data:
      - sentences:
          - "[call|go] slower"
          - "(slow down|too fast|call more slowly|leave more time)"
  LessPause:
    data:
      - sentences:
          - "[call|go] faster"
          - "(speed up|too slow|leave less time)"
  PauseOf:
    data:
      - sentences:
          - "(leave|wait|call [one] every|give us) {seconds} (seconds|second) [each time|between (calls|them)]"
  HasTicket:
    data:
      - sentences:
          - "{player} has card [number] {number}"
  OwnTickets:
    data:
      - sentences:
          - "(we have|we've got|we're using) our own cards"
  ReadOut:
    data:
      - sentences:
          - "[I have|I've got|number|and] {card}"
  AskDrawn:
    data:
      - sentences:
          - "what (have you|has been) called [so far]"
          - "(what were the last (few|ones)|read them back)"
  WasDrawn:
    data:
      - sentences:
          - "(have you called|did you (call|say)|have we had) [number] {card} [yet]"
          - "has {card} been called"
