version: 1
title: Bingo
also: [bingo numbers, picture bingo, lotto]
about: Fill a whole line on your card, and be the first to shout Bingo.
picture: grid
players: 1-8

decks:
  pictures:
    - {say: the cow, picture: cow}
    - {say: the pig, picture: pig}
    - {say: the cat, picture: cat}
    - {say: the dog, picture: dog}
    - {say: the frog, picture: frog}
    - {say: the owl, picture: owl}
    - {say: the tiger, picture: tiger}
    - {say: the penguin, picture: penguin}
    - {say: the apple, picture: apple}
    - {say: the house, picture: house}
    - {say: the tree, picture: tree}
    - {say: the sock, picture: sock}
    - {say: the hat, picture: hat}
    - {say: the book, picture: book}
    - {say: the pencil, picture: pencil}
    - {say: the crown, picture: crown}
    - {say: the sun, picture: sun}
    - {say: the moon, picture: moon}
    - {say: the star, picture: star}
    - {say: the flower, picture: flower}
    - {say: the heart, picture: heart}
    - {say: the snail, picture: snail}
    - {say: the robot, picture: robot}
    - {say: the leaf, picture: leaf}
  numbers: 1-75
  ninety: 1-90

lesson:
  - Everybody has a card with a grid on it. I call out pictures or numbers, one at a time.
  - If you have the one that I call, cover it with a button, or tap it on the screen.
  - When you've covered a whole line, across, down or corner to corner, shout Bingo, and your name. I'll check your card.
  - If I go too fast, say slower. If you missed one, say repeat. You can also ask, what have you called?

start:
  - choose: <drums> It's Bingo time! What shall I call?
    options:
      - words: [pictures, picture bingo]
        then:
          - deal: pictures
          - remember: pictures
      - words: [numbers, number bingo, numbers to seventy five]
        then:
          - {deal: numbers, size: 5}
      - words: [numbers to ninety, ninety]
        then:
          - {deal: ninety, size: 5}
          - remember: ninety
  - When you have a whole line, shout Bingo, and your name. If I'm too quick, say slower. Eyes down!

round:
  - draw: pictures
    if: pictures
    say: ["{card}! Cover {card}.", "Next comes {card}. Who has {card}?", "I spy {card}. Find {card}."]
    empty: &all-called
      - end: That's every one! If you had a line, you kept very quiet about it.
  - draw: ninety
    if: ninety
    say: &numbers ["Number {card}. {card}.", "{card}! That's {card}.", "Next is {card}. {card}."]
    empty: *all-called
  - draw: numbers
    if: [not pictures, not ninety]
    say: *numbers
    empty: *all-called
  - call: Bingo
    within: 4 seconds
    win:
      - "<bell> {player} shouted first! Let me check."
      - claim: line
        win:
          - wins: That's a line!
        lose: Keep going, everybody. Eyes down!
