version: 1
title: Quiz
also: [the quiz, a quiz, trivia, the family quiz]
about: Shout Buzzer when you know the answer. Each right answer is a point.
picture: shout
players: 1-8
rounds: 10

lesson:
  - I ask ten questions. When you know the answer, shout Buzzer, and your name. You needn't wait until I finish.
  - The first to shout gets to answer. A right answer is a point, and a wrong one costs nothing.

start:
  - <fanfare> Welcome to the quiz! When you know the answer, shout Buzzer, and your name. Then I'll ask you for it.

round:
  - {say: "Question {round}.", if: not last round}
  - {say: "<drums> Here's the last question!", if: last round}
  # There is no deck called quiz in this file, so it comes from stories/decks/.
  - draw: quiz
  - call: Buzzer
    within: 10 seconds
    win:
      - ask: "<bell> {player}! What's your answer?"
        win:
          - say: [<sparkle> Yes!, <sparkle> That's right!, <sparkle> Correct!]
          - score: 1
        lose:
          - say: [Good try!, Now you know!, That was a hard one.]
    lose:
      - {say: "The answer is, {answer}.", if: answer}
