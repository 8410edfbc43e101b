version: 1
title: Snap
also: [animal snap, listening snap]
about: Shout Snap when you hear the same animal twice in a row.
picture: cow
players: 1-6
play to: 5
rounds: 100

decks:
  noises:
    - {say: Moo moo, picture: cow, copies: 6}
    - {say: Oink oink, picture: pig, copies: 6}
    - {say: Woof woof, picture: dog, copies: 6}
    - {say: Meow meow, picture: cat, copies: 6}
  names:
    - {say: Tiger, sound: roar, picture: tiger, copies: 6}
    - {say: Monkey, sound: chatter, picture: monkey, copies: 6}
    - {say: Birdie, sound: chirp, picture: bird, copies: 6}
    - {say: Bumblebee, sound: buzz, picture: bee, copies: 6}

lesson:
  - I say some animals, one after another. Listen carefully.
  - When you hear the same one twice in a row, like cow, cow, shout Snap, and your name. The first to shout gets a point.
  - If you shout when they weren't the same, it costs a point. The first to five points wins.

start:
  - choose: Let's play Snap! Shall I do animal sounds, or animal names?
    options:
      - words: [sounds, animal sounds, noises, animal noises]
        then: {remember: sounds}
      - words: [names, animal names]
  - Here's a point to start you off.
  - {score: 1, each: yes}
  - When you hear the same animal twice in a row, shout Snap, and your name. Ears ready!

round:
  - {draw: noises, if: sounds, say: "{card}!"}
  - {draw: names, if: not sounds, say: "{card}!"}
  - call: Snap
    within: 3 seconds
    win:
      - if: match
        then:
          - say: ["<sparkle> Yes, {player}!", "<sparkle> Sharp ears, {player}!", "<sparkle> You got it, {player}!"]
          - score: 1
        else:
          - say: ["<boing> Oops, {player}! Those weren't the same.", "<boing> Not that time, {player}!"]
          - {score: -1, if: points}
      - say: [Listen again., Here come some more., Ears ready!]
    lose:
      - say: [That was two the same! Listen for the next., That one got away! Keep listening.]
        if: match
