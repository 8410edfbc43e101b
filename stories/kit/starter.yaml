# A game to change into your own. Every key is explained in the manual, under "Your own games".
version: 1
title: My game
about: Roll the die, do what it says, and collect the most points.
players: 1-6
rounds: 3

decks:
  dares:
    - hop like a frog
    - roar like a lion
    - sing a line of a song
    - pull your silliest face
    - stand on one leg and count to five

lesson:
  - On your turn, roll the die. A small number is a dare, and a big number is points.
  - Everybody has three turns, and the most points wins.

start:
  - <drums> Let's play! Everybody has three turns.

turn:
  - roll: "{player}, roll the die!"
    results:
      1-3:
        - draw: dares
          say: "A dare! {player}, {card}."
        - timer: 15 seconds
        - choose: Did {player} do it?
          yes:
            - <applause> Bravo!
            - score: 5
          no: Better luck next time.
      4-6:
        - score: "{number}"
