# What the narrator says for a game that is written in YAML, besides that game's own lines.
version: 1

lines:
  GameLine: "{text}"
  GameSound: <{sound}>
  GameChoice:
    - when: {options: none}
      say: "{text} Say yes or no."
      later: "{text}"
    - say: "{text} Say {options:or}."
  GameTask:
    say: "{text} Then say, ready."
    brief: Say ready, when you've done it.
  GameRoll:
    - when: {dice: 1}
      say: "{text} Tell me the number."
      later: "{text}"
      again: "{text} Tell me the number. Or say, roll for me."
    - say: "{text} Tell me the total."
      later: "{text}"
      again: "{text} Tell me the total. Or say, roll for me."
  GameRolled:
    - when: {dice: 1}
      say: "{total}!"
    - say: "{faces}. That makes {total}!"
  GameTimer: "{text} Say done, when you've finished."
  GameTimeUp: Time's up!
  ListeningForCall:
    say: "{text}"
    again: "{text} When the moment comes, shout {word}, and your name."
  PauseChanged: I'll leave {length} each time.
  CallOverruled: Sorry! It was {player}.
  WasThatYourAnswer:
    - when: {answer: none}
      say: Was that right? Say yes or no.
    - say: The answer is, {answer}. Is that what you said? Say yes or no.
      later: The answer is, {answer}. Is that what you said?
  AnswerWas: The answer is, {answer}.

  # Cards with a grid to mark
  TicketHeld: "{player} has card {number}."
  TicketsDealt: "{tickets} The cards are on the screen, or a grown-up can print them."
  ReadyWithTickets:
    - when: {own: yes}
      say: Then the winner will read their card out to me. Say ready, when you're ready.
    - say: Say ready, when you have your card. Or say, we have our own cards.
  ReadYourTicket:
    - when: {first: yes}
      say: "{player}, read them out, one at a time. What's the first?"
      again: "{player}, tell me one that you've covered. Or say, never mind."
    - say: What's next?
      again: "{player}, tell me another that you've covered. Or say, never mind."
  DrawnOrNot:
    - when: {drawn: yes}
      say: Yes, I called {card}.
    - say: No, I haven't called {card}.
  ReadTwice: You've told me {card} already.
  TicketChecked:
    - when: {missing: 0, cards: none}
      say: I called every one of them!
    - when: {missing: 0}
      say: I called {cards}.
    - say: Not yet, {player}! You need {missing} more.
  DrawnSoFar:
    - when: {count: 0}
      say: I haven't called any yet.
    - when: {count: 1}
      say: So far I've called {latest}.
    - say: I've called {count}. The latest were {latest}.

  # The end
  HowToWin:
    - when: {play_to: none, rounds: none}
      say: "{about} Listen, and I'll tell you what to do."
    - when: {lowest_wins: yes}
      say: "{about} The lowest score wins."
    - when: {play_to: none}
      say: "{about} There are {rounds:round/rounds}."
    - say: "{about} We play to {play_to:point/points}."
  GameWon:
    - when: {winners: none}
      say: That's the end of the game.
    - when: {scores: none}
      say: <fanfare> {winners} wins!
    - when: {alone: yes}
      say: <fanfare> That's the end! {scores} Well played!
    - when: {level: yes}
      say: That's the end! {scores} <fanfare> {winners} share the win!
    - say: That's the end! {scores} <fanfare> {winners} wins!
