version: 1

words:
  symbol:
    rope: the rope
    saber: the saber
    die: the little die
    axe: the axe
    racquet: the racquet
    open door: the open door
    raft: the raft

lines:
  JumanjiBegan:
    - when: {hourglass_wild: yes}
      say: <drums> Welcome to Jumanji! Pawns on start, and take a rescue die each.
    - say: <drums> Welcome to Jumanji! Pawns on start, and take a rescue die each. With two players, the hourglass won't save you.
  RollAndMove:
    say:
      - "{player}, roll and move. Then tell me your space. Blank, jungle, rhino, or five or eight?"
      - "{player}, your turn. Roll, move, and tell me your space."
    later:
      - "{player}, your turn."
      - "{player}, roll and move."
      - Over to you, {player}.
    brief: "{player}, where did you land?"
    again: "{player}, roll the number die and move your pawn. What is the picture under it? If there is none, say blank."
  MovePawn: "{player}, move {spaces:space/spaces}."
  WhereLanded:
    say: Where did you land?
    brief: "{player}, where did you land?"
    again: "{player}, what is the picture under your pawn? If there is none, say blank."
  NotYet: We're not there yet.

  DangerDrawn:
    - when: {space: jungle}
      say: Jungle! <drums> {riddle}
    - say: Blank! <drums> {riddle}
  RollToRescue:
    - when: {everyone: yes, hourglass_wild: yes}
      say: Everybody, roll for {symbol:symbol}, or the hourglass!
      brief: Roll for {symbol:symbol}, or the hourglass!
      again: Keep rolling until you get {symbol:symbol}, or the hourglass.
    - when: {everyone: yes}
      say: Both of you, roll for {symbol:symbol}!
      brief: Roll for {symbol:symbol}!
      again: Keep rolling until you get {symbol:symbol}.
    - when: {hourglass_wild: yes}
      say: "{rescuers}, roll for {symbol:symbol}, or the hourglass!"
      brief: Roll for {symbol:symbol}, or the hourglass!
      again: Keep rolling until you get {symbol:symbol}, or the hourglass.
    - say: "{rescuers}, roll for {symbol:symbol}!"
      brief: Roll for {symbol:symbol}!
      again: Keep rolling until you get {symbol:symbol}.
  HowDidItGo:
    say: Time's up! Say, we made it. Or say, we failed.
    later: [Time's up! Did you make it?, Stop rolling! Did you make it?]
    brief: Did you make it?
    again: Did every roller get a match in time? Say yes or no.
  RescueEnded:
    - when: {saved: yes}
      say: [You made it!, Saved!, Phew! You made it!, What a rescue!]
    - say: [Oh no!, Not this time!, So close!]
  Advanced: "{players}, move forward {spaces:space/spaces}."
  HeldByRhino: "{player} stays put, behind the rhino."
  Retreated:
    - when: {rhino_follows: yes}
      say: "{player}, go back {spaces:space/spaces}, and the rhino follows you."
    - say: "{player}, go back {spaces:space/spaces}, but not past the start."
      later: "{player}, go back {spaces:space/spaces}."
  GridGrew:
    - when: {free: 0}
      say: That's the tenth card on the Doomsday Grid.
    - when: {free: 1}
      say: Nine cards on the grid. One more, and the jungle wins!
    - when: {cards: 1}
      say: That's one card on the Doomsday Grid. Don't let it get to ten!
    - say: That's {cards} cards on the grid.
  GridStanding: The grid has {cards:card/cards}. {free} more, and the jungle wins.

  Sinking: Five or eight! {player}, you're stuck in the jungle until a friend rolls one.
  RollFiveOrEight:
    say: "{roller}, roll the number die, and tell me the number."
    later: "{roller}, roll."
    again: "{roller}, roll the number die. What number is on top? If {player} is back at the start, say start."
  AskToRoll:
    say: "{roller}, say roll. Or if {player} is at the start, say start."
    later: "{roller}, say roll."
  SinkingRoll:
    - when: {freed: yes}
      say: "{number}! {player} is free!"
    - when: {rhino_follows: yes}
      say: "{number}. {player}, back one space, and the rhino too."
    - say:
        - "{number}. {player}, go back one space. If that's the start, say start."
        - "{number}. {player}, go back one space."
      later: "{number}. Back one, {player}."
  BackAtStart: You can't sink past the start, {player}. You're safe there.

  WhomToBlock:
    say: Rhino! {player}, you may put it right in front of a pawn. Say {players:or}. Or say, nobody.
    later: Rhino! {player}, who will you block?
    brief: "{player}, who will you block?"
    again: "{player}, who should the rhino stand in front of? It can't stand on the center. Say a name, or say nobody."
  RhinoPlaced:
    - when: {player: none}
      say: The rhino stays where it is.
    - say: The rhino stomps in front of {player}!
  RollPastRhino:
    say: "{player}, the rhino is in your way. An even number scares it off. Roll, and tell me the number."
    later: "{player}, roll an even number to pass the rhino. What did you get?"
    brief: "{player}, what number did you roll?"
  RhinoRoll:
    - when: {freed: yes}
      say: "{number}! The rhino runs home. {player}, move {number:space/spaces}."
    - say: "{number}. The rhino won't budge."
  WhichSpace:
    say: "{player}, which space are you standing on?"
    again: "{player}, what is the picture under your pawn? If there is none, say blank. Or say, start."

  WhoIsAtCenter:
    - when: {called: yes}
      say: I heard the call! Who is at the center? Say the name, or say nobody.
      brief: Who is at the center?
    - say: Who is at the center?
      again: Say the name of everyone whose pawn is at the center. Or say, nobody.
  NobodyAtCenter: Then the game goes on.
  ShoutToWin:
    - when: {several: yes}
      say: "{players} are at the center! Shout Jumanji, and your name!"
    - say: "{players} is at the center! Shout Jumanji!"
  Escaped: <fanfare> {player} wins! The vines let go, the drums fall quiet, and everyone is safe at home.
  JungleWon: <drums> The jungle wins this time. But you were brave, and it will be waiting when you want to try again.
