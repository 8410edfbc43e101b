# Ways to say things to Bingo, Snap, and every other game that is written in YAML.
version: 1

examples:
  ImFinished:
    - that's all three
    - I've got them all
    - stop the timer I'm done
    - there I managed it
  CheckMyAnswer:
    - was I right
    - did I get it
    - is that the right answer
  MorePause:
    - you're calling them too quickly
    - we can't keep up
    - give us longer between them
    - not so fast please
    - "{player} needs longer to find them"
  LessPause:
    - this is taking ages
    - hurry up with the next one
    - you can call them quicker
    - don't wait so long
  OwnTickets:
    - we bought some bingo cards
    - we're playing with the tickets from the box
    - we don't have your cards
  AskDrawn:
    - which numbers have we had
    - can you go through the last ones again
    - I missed a few what were they
    - remind us what's come up
  WasDrawn:
    - has {choice} come up
    - did we get {choice} already
    - was {choice} one of them
