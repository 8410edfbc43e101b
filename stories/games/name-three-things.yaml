version: 1
title: Name three things
also: [name three, three things]
about: Name three things before the timer runs out, and you get a point.
picture: bulb
players: 1-8
rounds: 5

decks:
  categories:
    - animals with four legs
    - things that are red
    - things that are green
    - things that are yellow
    - kinds of fruit
    - kinds of vegetable
    - things that you wear
    - things in a kitchen
    - things in a bathroom
    - things in a bedroom
    - things with wheels
    - things that can fly
    - animals that swim
    - animals on a farm
    - animals at the zoo
    - things that are cold
    - things that are hot
    - things that are round
    - things that are soft
    - things that are sticky
    - things that you eat for breakfast
    - things that you drink
    - things that go on a pizza
    - things that go in a sandwich
    - flavours of ice cream
    - parts of your face
    - parts of your body
    - things at the beach
    - things at a playground
    - things at a birthday party
    - things in a school bag
    - things in the sky
    - things in a garden
    - things that make a loud noise
    - things that you can ride
    - things that you can open
    - things that need a plug
    - things that are taller than you
    - things that fit in a pocket
    - things that you do before bed
    - toys
    - colours
    - shapes
    - days of the week
    - kinds of weather
    - musical instruments
    - games with a ball
    - jobs that people do
    - people in your family
    - animals that make good pets
    - animals with long tails
    - creepy crawlies
    - things that smell nice
    - things that smell bad
    - things that you wear in the snow
    - things that you take on holiday
    - things that float
    - things with buttons
    - things in a fairy tale
    - things that a pirate has
    - ways to move across a room
    - things that you can see from your seat
    - things made of wood
    - things that you can draw with
    - things that go up and down
    - things that are crunchy
    - animals that lay eggs
    - things that you can sit on
    - things that come in pairs
    - things that are wet

lesson:
  - On your turn, I give you a topic, like kinds of fruit. When I say go, name three of them as fast as you can.
  - Say done when you have all three. The others listen, and tell me if you did it. If you did, you get a point.
  - Everybody has five turns, and the most points wins. If a small player needs longer, say, give them more time, with their name.

start:
  - Think fast! On your turn, name three things before the timer rings. Then say, done.

round:
  - {say: "<drums> This is the last round!", if: last round}

turn:
  - draw: categories
    say: "{player}, name three {card}!"
  - timer: 10 seconds
  - choose: Did {player} name three?
    yes:
      - say: [<sparkle> Quick thinking!, <sparkle> Well done!, <sparkle> Super!, <sparkle> Three out of three!]
      - score: 1
    no:
      - say: [That was a tricky one., Good try!, "Next time, {player}!"]
