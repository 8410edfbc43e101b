# "Teach us", and questions about the rules. docs/your-own-files.md explains the format.
version: 1
game: jumanji

lesson:
  - say: >-
      Jumanji is a race through the jungle. The first to reach the center and shout Jumanji wins.
      But you must help each other, or the jungle beats you all.
  - when: {layout: no, dice: virtual}
    say: On your turn, say roll, and move your pawn that many spaces. Then tell me which kind of space you landed on.
  - when: {layout: no, dice: table}
    say: >-
      On your turn, roll the number die, and move your pawn along your own path.
      Then tell me which kind of space you landed on.
  - when: {layout: yes, dice: table}
    say: On your turn, roll, and tell me the number. I keep the board, so I'll move your pawn and say where you landed.
  - when: {layout: yes, dice: virtual}
    say: On your turn, say roll. I keep the board, so I'll move your pawn and say where you landed.
  - when: {dice: table}
    say: >-
      On a blank space, a danger comes, with a picture. Your friends roll their picture dice, again and again,
      until each of them has that picture.
  - when: {dice: virtual}
    say: >-
      On a blank space, a danger comes, with a picture. Your friends shout roll, again and again,
      until each of their dice shows that picture.
  - say: >-
      If they all match in time, they move ahead. If not, you move back, and the card goes on the Doomsday Grid.
      Ten cards there, and everybody loses.
  - say: >-
      On a jungle space, everyone must match. On a five or eight space, you slide back until a friend rolls
      a five or an eight. On a rhino space, you can block someone.
  - say: You need the exact number to land on the center. When you get there, shout Jumanji!

rules:
  - about: [rhino, rhino space, rhinoceros]
    ask: [how do I get past the rhino, what happens on a rhino space]
    say: >-
      The rhino is the big animal with a horn. Land on its space, and you may put it in front of any pawn.
      That player is stuck until they roll an even number.
  - about: [blank space, empty space]
    ask: [what happens on a blank space]
    say: >-
      A blank space has no picture. Land there, and a danger comes. Everyone else rolls to match the card, and save you.
  - about: [jungle space, jungle]
    ask: [what happens on a jungle space]
    say: >-
      It's any space that isn't empty, and has no numbers or rhino. It traps you all, so everyone must match the card.
      Each miss puts a card on the grid.
  - about: [five or eight, five or eight space]
    say: >-
      That space has the numbers five and eight on it. Your friends take turns to roll. You slide back one space for each roll,
      until somebody gets a five or an eight.
  - about: [grid, doomsday grid]
    ask: [how do we lose]
    say: Every failed rescue puts a card on the Doomsday Grid. With ten cards there, the jungle wins, and everybody loses.
  - about: [rescue, danger card]
    ask: [how long is a rescue]
    when: {seconds: 0}
    say: A danger card has a picture. Each rescuer gets six rolls to match it.
  - about: [rescue, danger card]
    ask: [how long is a rescue]
    say: A danger card has a picture. The rescuers have {seconds} seconds to match it, and can roll as often as they like.
  - ask: [what happens if we fail, what happens if we miss]
    say: >-
      The card goes on the grid. On a blank space, the player in danger moves back by the card's number.
      In the jungle, you try again with a new card.
  - about: [center, middle]
    ask: [how do I win, how do you win, how do we win]
    say: Land on the center by the exact count, and shout Jumanji. If more than one of you gets there, the first shout wins.
  - ask: [what if I roll too much, what if I roll too high]
    say: If your roll would take you past the center, you stay where you are, and do what that space says again.
  - ask: [can we share a space, what if someone is on my space]
    say: Pawns never share. If a space is taken, keep going to the next free one.
  - about: [challenge game, challenge]
    say: The challenge game begins with up to six cards already on the grid, so the jungle is closer to winning.
  - about: [hourglass, sand timer]
    ask: [is the hourglass wild]
    when: {players: 2}
    say: The hourglass is a sand timer, like two triangles tip to tip. With just two players, it doesn't match anything.
  - about: [hourglass, sand timer]
    ask: [is the hourglass wild]
    say: The hourglass is a sand timer, like two triangles tip to tip. It's wild, so it matches every card.
  - about: [saber, sabre]
    say: A saber is a long, curvy sword, like a pirate's.
  - about: [racquet, racket]
    say: A racquet is a bat with strings across it, for hitting a tennis ball.
  - about: raft
    say: A raft is a flat boat, made of logs tied together.
  - about: axe
    say: An axe chops wood. It has a long handle, with a sharp blade on the end.
  - about: rope
    say: A rope is a long, thick string, for climbing and pulling.
  - about: open door
    say: It's a tall doorway, with the door swung open.
  - about: [die, little die]
    say: A die is one of the dice. In the picture, it's a little box with dots on.
  - about: pawn
    say: Your pawn is the little piece that stands for you, and moves along your path.
  - about: [even number, odd number]
    say: Two, four, six and eight are even. One, three, five and seven are odd.
