# The narrator's lines for the table's tools.
version: 1

words:
  coin face: {yellow: Heads, red: Tails}

lines:
  ToolsIdle: ""
  PlayersNeeded: ""
  DeckNeeded: ""
  ToolsPutAway: I've put the timers, cards and scores away. If that was a mistake, say undo.
  ToolsListed:
    - when: {playing: yes}
      say: I have timers, dice, cards and a score pad. Say my name first, like this. Narrator, set a timer.
    - say: I have timers, dice, cards and a score pad, and I can keep turns. Say set a timer, draw a card, or keep score.

  WakeWordTip: For the table tools, say Narrator first, while we're in a game.

  # Timers
  HowLong: How long for? Say something like, two minutes.
  TimerName:
    - when: {owned: yes}
      say: "{name}'s timer"
    - when: {name: none, length: none}
      say: the timer
    - when: {name: none}
      say: the timer for {length}
    - say: the {name} timer
  TimerSet:
    - when: {timer: none}
      say: "{length}. Ready!"
    - say: I've set {timer}, for {length}.
  TimerCancelled:
    - when: {timer: none}
      say: All the timers are off.
    - say: "{timer} is off."
  TimerRang:
    - when: {plain: yes}
      say: Time's up! <bell>
    - say: <bell> Time's up, on {timer}!
  TimerReads:
    - when: {paused: yes}
      say: "{timer} is paused, with {left} left."
    - say: "{timer} has {left} left."
  TimersRead: "{timers}"
  TimerRestarted: "{timer} starts again, with {length}."
  WhichTimer: I have more than one. {timers} Say it again, and tell me which.
  NoSuchTimer:
    - when: {timers: none}
      say: There's no timer running.
    - say: I don't have that one. {timers}
  TimerRefused:
    - when: {why: many}
      say: I can keep eight timers at once. Cancel one first.
    - when: {why: short}
      say: There isn't that much time left on it.
    - say: A timer can be from one second to three hours long.

  # Dice and the coin
  DiceShow:
    - when: {count: 1, bonus: none, penalty: none}
      say: "{total}!"
    - when: {kept: none, bonus: none, penalty: none}
      say: "{faces}. That makes {total}!"
    - when: {bonus: none, penalty: none}
      say: "{rolled}. With the {kept} that you kept, that makes {total}!"
    - when: {penalty: none}
      say: "{faces}, plus {bonus}. That makes {total}!"
    - say: "{faces}, take away {penalty}. That makes {total}!"
  DiceKept:
    - when: {kept: none}
      say: No dice are kept.
    - say: Keeping {kept}. When you're ready, say, roll the rest.
      later: Keeping {kept}.
  NotShowing: I don't have those. The dice show {faces}.
  AllDiceKept: You've kept every die. To start afresh, say, roll them all again.
  CoinShows: "{side:coin face}!"

  # Cards
  DeckShuffled: <rustle> I've shuffled the {deck} deck. It has {cards:card/cards}.
  CardDrawn:
    - when: {sound: none}
      say: "{card}."
    - say: <{sound}> {card}.
  CardsDiscarded:
    - when: {count: 1}
      say: I've discarded {cards}.
    - say: I've discarded {count} cards.
  DeckCounted:
    - when: {drawn: 0, discarded: 0}
      say: The {deck} deck has all of its {left:card/cards}.
    - say: The {deck} deck has {left:card/cards} left, with {drawn} drawn and {discarded} discarded.
  CardAnswer: The answer is, {answer}.
  NoSuchDeck: I can't use a deck called {deck}. I have {decks}.
  DiscardsShuffled: <rustle> I'm shuffling the discards back in.
  DeckEmpty: There are no cards left. To start again, say, shuffle the cards.
  NothingDrawn: No card has been drawn yet. Say, draw a card.

  # The score pad
  PointsChanged:
    - when: {change: 0}
      say: "{player} has {points:point/points}."
    - when: {taken: yes}
      say: "{change} off {player} leaves {points}."
    - say: "{change} for {player} makes {points}."
  PadStanding:
    - when: {level: yes}
      say: On the score pad, {leaders} are level. {scores}
    - say: On the score pad, {leaders} is winning. {scores}
  PadReady: The score pad is ready. Say something like, {example} gets five.
  PadRules:
    - when: {lowest_wins: yes, play_to: none}
      say: The lowest score wins.
    - when: {lowest_wins: yes}
      say: When anybody reaches {play_to}, the lowest score wins.
    - when: {play_to: none}
      say: The highest score wins.
    - say: The first to {play_to} wins.
  TotalReached:
    - when: {level: yes}
      say: <fanfare> We've reached {play_to}, and {winners} share the win! For another game, say, clear the scores.
    - say: <fanfare> We've reached {play_to}, and {winners} wins! For another game, say, clear the scores.
  PadFull: The score pad has room for twelve names. To start afresh, say, put the tools away.

  # Turns
  GoesFirst: <drums> {player} goes first!
  TurnOf:
    - when: {left: none}
      say: It's {player}'s turn. When it's over, say next.
      later: It's {player}'s turn.
    - say: It's {player}'s turn, with {left} left.
  TurnsReversed: Now play goes the other way.
  TurnClockSet:
    - when: {length: none}
      say: The turns have no clock now.
    - when: {each_player: yes}
      say: Each player has {length} for all of their turns.
    - say: Each turn lasts {length}.
  TurnTimeUp:
    - when: {each_player: yes}
      say: <bell> {player} has run out of time!
    - say: <bell> Time's up, {player}! Say next.

  # Who called first
  WhichWord:
    say: What shall I listen for? Say just the word.
    again: Say just the word that you'll shout. Or say, that's enough.
  IsThatTheWord: Shall I listen for {word}? Say yes or no.
  ListeningFor: I'll tell you who's first, until you say, that's enough. When you're ready, shout {word}, and your name!
  DoneListening: Okay, no more {word}. Say what you'd like next.
  TallyMark: That's {wins} for {player}.
  TallyIs:
    - when: {scores: none}
      say: The tally is back to nothing.
    - say: Here's the tally. {scores}
