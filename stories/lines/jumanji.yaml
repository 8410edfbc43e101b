version: 1

words:
  # Each name says what the picture is, for a child who does not know the word.
  symbol:
    rope: the rope
    saber: the saber sword
    die: the little die
    axe: the axe
    racquet: the tennis racquet
    open door: the open door
    raft: the log raft
  # In the scramble, where every syllable counts.
  rescue face: {open door: door, die: dice}
  kind of space:
    blank: a blank space
    jungle: a jungle space
    five or eight: a five or eight space
    rhino: a rhino space
    center: the center

lines:
  # Choosing the rules
  HaveYouTheBoard:
    say: Do you have the Jumanji board and dice? Say yes or no.
    again: If the board is on the table, say yes. To play with just your voices, say no.
  RuleInForce:
    - {when: {rule: our board}, say: We'll use your board.}
    - {when: {rule: no board}, say: I'll keep the board.}
    - {when: {rule: our dice}, say: You'll roll your own dice.}
    - {when: {rule: no dice}, say: I'll roll the dice.}
    - {when: {rule: timer, number: 0}, say: There's no timer. But you only get six tries each.}
    - {when: {rule: timer}, say: "The timer runs for {number:second/seconds}."}
    - {when: {rule: challenge}, say: "The grid starts with {number:card/cards}."}
    - {when: {rule: printed cards}, say: You'll read the printed cards.}
    - {when: {rule: 2d6}, say: Pawns move by two dice.}
    - {when: {rule: choice}, say: Pawns move by one die or two.}
  RulesMenu:
    - when: {menu: first}
      say: Ready? Say play. Or say, change the rules.
    - when: {menu: change the rules}
      say: What shall we change? Say easier, harder, or the pieces.
    - when: {menu: easier}
      say: Say, a longer timer. Or, no timer. Or, the usual rules.
    - when: {menu: the pieces}
      say: Say the board, the cards, or the dice.
    - when: {menu: the board}
      say: To move your own pawns, say, our board. To use just your voices, say, no board.
    - when: {menu: the cards}
      say: For the cards in your box, say, printed cards. For my riddles, say, spoken cards.
    - when: {menu: the dice}
      say: Say, our dice. Or, no dice. Or to move by six-sided ones, say, other dice.
    - say: Say, two dice. Or, one or two dice. Or for the usual die, say, eight sides.
  HowBigAChallenge: A challenge! How many cards shall start on the Doomsday Grid? Say a number from one to six.

  # The beginning
  JumanjiBegan:
    - when: {virtual_board: yes}
      say: <drums> Welcome to Jumanji! I'll move your pawns. Be first to the center, before the jungle takes over!
    - when: {virtual_dice: yes}
      say: <drums> Welcome to Jumanji! Put your pawns on start.
    - say: <drums> Welcome to Jumanji! Pawns on start, and take a rescue die each.
  DiceHeld:
    - when: {everyone: yes}
      say: I have the dice. In a rescue, shout roll, again and again, until you get a match.
    - say: "{players}, I have your dice. In a rescue, shout roll, again and again, until you get a match."
  HourglassTamed: With two players, the hourglass won't save you.
  ChallengeSet:
    - when: {printed: yes}
      say: A challenge! Put {cards:card/cards} from the pile on the Doomsday Grid.
    - say: A challenge! The Doomsday Grid starts with {cards:card/cards}. At ten, the jungle wins.

  # Moving, on the family's board
  RollAndMove:
    say:
      - "{player}, roll and move. If your space is empty, say blank. If not, say jungle, rhino, or five or eight."
      - "{player}, your turn. Roll, move, and tell me your space."
    later:
      - "{player}, your turn."
      - "{player}, roll and move."
      - Over to you, {player}.
    brief: "{player}, where did you land?"
    again: >-
      {player}, roll and move your pawn, and look under it. If the space is empty, say blank. <pause>
      If it has numbers, say five or eight. For the animal, say rhino. For anything else, say jungle.
  MovePawn: "{player}, move {spaces:space/spaces}."
  WhereLanded:
    say: Where did you land?
    brief: "{player}, where did you land?"
    again: >-
      {player}, look under your pawn. If the space is empty, say blank. <pause> If it has numbers, say five or eight.
      For the animal, say rhino. For anything else, say jungle.
  NotYet: We're not there yet.
  Advanced:
    - when: {spaces: none}
      say: "{players}, move forward by the number on the card. Then discard it."
      later: "{players}, move forward by the card."
    - say: "{players}, move forward {spaces:space/spaces}."
  Retreated:
    - when: {spaces: none, rhino_follows: yes}
      say: "{player}, go back by the number on the card, and the rhino follows you. Put the card on the grid."
    - when: {spaces: none}
      say: "{player}, go back by the number on the card, and put it on the grid."
    - when: {rhino_follows: yes}
      say: "{player}, go back {spaces:space/spaces}, and the rhino follows you."
    - say: "{player}, go back {spaces:space/spaces}, but not past the start."
      later: "{player}, go back {spaces:space/spaces}."

  # Moving, on the virtual board
  TurnToRoll:
    - when: {dice: table, choice: yes}
      say: "{player}, roll one die or both, and tell me the number."
      later: ["{player}, one die or both. What did you get?", "{player}, roll. What did you get?"]
    - when: {dice: table}
      say: "{player}, roll, and tell me the number."
      later: ["{player}, your roll.", "{player}, what do you roll?", "Your turn, {player}."]
      brief: "{player}, what number did you roll?"
      again: "{player}, roll to move your pawn. What number is on top? Or say, roll for me."
    - when: {choice: yes}
      say: "{player}, it's your turn. Say one die, or two dice."
      later: "{player}, one die, or two dice?"
      again: "{player}, say one die, or two dice. Or just say, roll."
    - say: ["{player}, your turn. To throw the die, say, roll!", "{player}, it's your turn. Say, roll!"]
      later: ["{player}, say roll!", "Over to you, {player}. Say roll!", "{player}, roll!"]
      brief: "{player}, say roll!"
      again: "{player}, it's your turn. To throw the die, say this word. Roll!"
  PairLanded: "{number} and {other}."
  NotOnTwoDice: The dice can't make {number}. Have another look.
  NewLeader:
    say: ["{player} is in the lead!", "{player} takes the lead!", "Now {player} is in front!"]
  WithinReach:
    say: "{player} can see the center! It takes exactly {to_go}."
    later: "{player} needs exactly {to_go}."
  PawnMoved:
    - when: {past_rhino: yes}
      say: "{player} slips past, to space {space}."
    - say:
        - "{number}! {player} steps into the trees, to space {space}."
        - "{number}! {player} pushes through the leaves, to space {space}."
      later:
        - "{number}! On to space {space}."
        - "{number}! You creep to space {space}."
        - "{number}! You tiptoe to space {space}."
        - "{number}! You climb to space {space}."
        - "{number}! You wade to space {space}."
  PawnsAdvanced:
    - when: {several: yes}
      say: ["{players} run forward {spaces}.", "{players} dash ahead {spaces}.", "{players} swing forward {spaces}."]
    - say: ["{players} runs forward {spaces}.", "{players} dashes ahead {spaces}.", "{players} swings forward {spaces}."]
  PawnRetreated:
    - when: {space: 0, rhino_follows: yes}
      say: "{player} goes back to the start, and the rhino follows."
    - when: {space: 0}
      say: "{player} goes back to the start."
    - when: {rhino_follows: yes}
      say: "{player} goes back {spaces}, to space {space}, and the rhino follows."
    - say: ["{player} goes back {spaces}, to space {space}.", "{player} stumbles back {spaces}, to space {space}."]
  SpaceTaken: The paths cross there, and {by} is in the way. So {player} goes to space {space}.
  Overshot:
    - when: {own_roll: yes}
      say: "{number}. Too many! The center takes an exact count, so you stay where you are."
      later: "{number}. Too many, so you stay."
    - say: "{players} can't go {number}. The center takes an exact count."
      later: "That's too many for {players}."
  RolledToCenter: "{number}! Exactly!"
  NobodyThereYet: Not yet! Nobody has reached the center.

  # A danger card
  DangerAhead:
    - when: {space: jungle, reported: yes}
      say: Jungle!
    - when: {reported: yes}
      say: Blank!
    - when: {space: jungle}
      say: Jungle!
    - say: [Danger!, Listen!, Hush!, Uh-oh!]
  StillInJungle:
    say: You're all still in the jungle. Here comes another!
    later: [Still in the jungle!, Here comes another!]
  DangerDrawn:
    - {when: {dire: yes}, say: <heartbeat>}
    - say: <drums>
  RiddleRead: "{opening} <{sound}> {ending}"
  CardsChosen:
    - when: {cards: printed}
      say: From the next card on, you draw and read your own.
    - say: From the next card on, I'll read them.
  ReadYourCard:
    say: "{player}, draw a card, slide it under the decoder, and read it out. Then say, ready."
    later: "{player}, read a card. Then say, ready."
    brief: When the card is read, say ready.
  WhichSymbol:
    say: "{player}, draw a card, slide it under the decoder, and read it out. Then tell me its picture."
    later: "{player}, read a card, and tell me its picture."
    brief: What is the picture on the card?
    again: Look at the card under the decoder. It has a little picture, like a rope or a sword. Tell me what it is.
  WhichNumber: What number is on the card?

  # The rescue
  Crew:
    - {when: {all_but: none, size: 2}, say: Both of you}
    - {when: {all_but: none}, say: Everybody}
    - {when: {size: 3}, say: "All but {all_but}"}
    - say: "{players}"
  Target:
    - {when: {symbol: none, hourglass_wild: yes}, say: "the card's picture, or the hourglass"}
    - {when: {symbol: none}, say: the card's picture}
    - {when: {hourglass_wild: yes}, say: "{symbol:symbol}, or the hourglass"}
    - say: "{symbol:symbol}"
  RollToRescue:
    - when: {dice: virtual}
      say: "{crew}, shout roll until you get {symbol:symbol}!"
      later: "{crew}, roll for {symbol:symbol}!"
      brief: Shout roll!
      again: Shout roll, again and again, until you get {target}.
    - say: "{crew}, roll for {target}!"
      brief: Roll for {target}!
      again: Keep rolling until you get {target}.
  DiceLanded:
    - when: {matched: none}
      say: "{misses:rescue face}."
    - when: {by_hourglass: yes}
      say: Hourglass for {matched}! {misses:rescue face}.
    - say: "{matched} got it! {misses:rescue face}."
  StillRolling: Not {players:or} yet!
  MatchCounted:
    - when: {player: none}
      say: Yes! {to_go} more to go.
    - say: "{player} got it! {to_go} more to go."
  AnyMoreMatches:
    say: Say, I got it. Or say, we failed.
    again: Did every roller get a match? Say yes or no.
  WhoseDie: Say roll for, and your name.
  SixRolls:
    - when: {dice: virtual}
      say: You get six tries. Say, roll!
      later: Say roll!
    - when: {dice: mixed}
      say: You get six tries each. If I have your die, say, roll!
      later: Six tries. Roll!
    - say: You get six tries each. Then say, we made it. Or say, we failed.
      later: Six tries. Tell me how it goes.
      brief: Did you make it?
      again: Roll six times at most. Did every roller get a match? Say yes or no.
  RollAgain:
    - when: {rolls_left: 1}
      say: Last try!
      brief: "{players}, last try. Say roll!"
      again: "{players}, you have one try left. Say, roll!"
    - say: ["{players}, roll again!", "Again, {players}!"]
      later: Again!
      brief: "{players}, say roll!"
      again: "{players}, you have {rolls_left} tries left. Say, roll!"
  HowDidItGo:
    - when: {players: none}
      say: Time's up! Say, we made it. Or say, we failed.
      later: [Time's up! Did you make it?, Stop rolling! Did you make it?]
      brief: Did you make it?
      again: Did every roller get a match in time? Say yes or no.
    - when: {time_up: yes}
      say: Time's up! {players}, did you make it?
      brief: "{players}, did you make it?"
      again: "{players}, did you get a match in time? Say yes or no."
    - say: "{players}, did you make it?"
      again: "{players}, did you get a match in six tries? Say yes or no."
  RescueEnded:
    - when: {saved: yes}
      say: [You made it!, Saved!, Phew! You made it!, What a rescue!, Safe at last!]
    - when: {out_of_time: yes}
      say: [Time's up!, Out of time!, "Oh no, time's up!"]
    - say: [Oh no!, Not this time!, So close!]
  ListenOn:
    again: Listen to what happens next.
  HeldByRhino: "{player} stays put, behind the rhino."

  # The Doomsday Grid
  GridGrew:
    - {when: {free: 0}, say: That's the tenth card on the Doomsday Grid.}
    - {when: {cards: 1}, say: "That's one card on the Doomsday Grid. Don't let it get to ten!"}
    - {when: {cards: 3}, say: That's 3 cards on the grid. <rustle> Vines are creeping under the door.}
    - {when: {cards: 5}, say: That's 5 cards on the grid. <creak> The jungle has half the town!}
    - {when: {cards: 7}, say: That's 7 cards on the grid. <wind> The lights are going out.}
    - {when: {cards: 8}, say: <thunder> Eight cards on the grid! Only two spaces left.}
    - {when: {cards: 9}, say: "<thunder> Nine cards on the grid. <heartbeat> One more, and the jungle wins!"}
    - say: That's {cards} cards on the grid.
  GridStanding: The grid has {cards:card/cards}. {free} more, and the jungle wins.
  JungleWon: <roar> <drums> The jungle wins this time. But you were brave, and it will be waiting when you want to try again.

  # Wait for 5 or 8
  Sinking:
    - when: {reported: yes}
      say: "{player}, you're stuck in the jungle, until a friend rolls a five or an eight."
      later: Five or eight! Hold on, {player}!
    - say: <bubbles> Sinking sand! {player} slips back, until a friend rolls a five or an eight.
      later: <bubbles> Sinking sand! {player} needs a five or an eight.
  RollFiveOrEight:
    - when: {dice: virtual}
      say: "{roller}, say roll."
      later: ["{roller}, roll.", "{roller}, your roll."]
      brief: "{roller}, say roll."
      again: "{roller}, you can save {player}. Say this word. Roll!"
    - say: "{roller}, roll, and tell me the number."
      later: "{roller}, roll."
      again: "{roller}, roll for a five or an eight, to save {player}. What number did you get?"
  SinkingRoll:
    - when: {freed: yes}
      say: "{number}! {player} is free!"
    - when: {rhino_follows: yes}
      say: "{number}. {player}, back one space, and the rhino too."
    - say:
        - "{number}. {player}, go back one space. If that's the start, say start."
        - "{number}. {player}, go back one space."
      later: "{number}. Back one, {player}."
  PawnSank:
    - when: {space: 0}
      say: "{number}."
    - say: "{number}. {player} slips back to space {space}."
      later: "{number}. Back to space {space}."
  BackAtStart: You can't sink past the start, {player}. You're safe there.

  # The rhino
  WhomToBlock:
    say: <stampede> Rhino! {player}, you may put it right in front of a pawn. Say {players:or}. Or say, nobody.
    later: ["Rhino! {player}, who will you block?", "<stampede> Rhino! Who shall it block, {player}?"]
    brief: "{player}, who will you block?"
    again: "{player}, who should the rhino stand in front of? It can't stand on the center. Say a name, or say nobody."
  NobodyToBlock: <stampede> Rhino! But it can't stand on the center, so there's no one for it to block.
  RhinoNotOnCenter: "{player} is next to the center, and the rhino can't stand there."
  RhinoPlaced:
    - when: {player: none}
      say: The rhino stays where it is.
    - say: ["The rhino stomps in front of {player}!", "The rhino plants itself in front of {player}!"]
  RhinoSentHome: The rhino trots home.
  RollPastRhino:
    - when: {dice: virtual}
      say: "{player}, the rhino is in your way. An even number scares it off. Say, roll!"
      later: "{player}, you need an even number to pass the rhino. Say roll!"
      brief: "{player}, say roll!"
    - say: "{player}, the rhino is in your way. An even number scares it off. Roll, and tell me the number."
      later: "{player}, roll an even number to pass the rhino. What did you get?"
      brief: "{player}, what number did you roll?"
  RhinoRoll:
    - when: {freed: yes}
      say: "{number}! The rhino runs home."
    - say: ["{number}. The rhino won't budge.", "{number}. The rhino just snorts."]
  WhichSpace:
    say: "{player}, which space are you standing on?"
    again: "{player}, what is the picture under your pawn? If there is none, say blank. Or say, start."

  # The center
  WhoIsAtCenter:
    - when: {called: yes}
      say: I heard the call! Who is at the center? Say the name, or say nobody.
      brief: Who is at the center?
    - say: Who is at the center?
      again: Say the name of everyone whose pawn is at the center. Or say, nobody.
  NobodyAtCenter: Then the game goes on.
  RaceToCall: "{players} reach the center together! When I say go, shout Jumanji, and your name."
  ShoutToWin:
    - when: {several: yes}
      say: "{players} are at the center! Shout Jumanji, and your name!"
    - say: "{players} is at the center! Shout Jumanji!"
  Escaped: <fanfare> {player} wins! The vines let go, the drums fall quiet, and everyone is safe at home.

  # Questions
  PawnIs:
    - when: {kind: center}
      say: "{player} is at the center!"
    - when: {kind: start, blocked: yes}
      say: "{player} is on the start, behind the rhino, with {to_go} to go."
    - when: {kind: start}
      say: "{player} is on the start, with {to_go} to go."
    - when: {blocked: yes}
      say: "{player} is on {space}, {kind:kind of space}, behind the rhino, with {to_go} to go."
    - say: "{player} is on {space}, {kind:kind of space}, with {to_go} to go."
  PawnAt:
    - {when: {space: 0}, say: "{player} is on the start."}
    - say: "{player} is on {space}."
  PawnsAre: "{pawns}"
  PawnsUnseen: The pawns are on your board, and I can't see them.
  RhinoIs:
    - {when: {blocking: none}, say: The rhino is at home.}
    - say: The rhino is right in front of {blocking}.
  Leading:
    - when: {several: yes}
      say: "{players} are level, with {to_go} to go, and the grid has {cards:card/cards}."
    - say: "{players} is in the lead, with {to_go} to go, and the grid has {cards:card/cards}."
  NeedsMatch: You need {target}.
  NeedsNumber:
    - {when: {need: five or eight}, say: "{player} needs a friend to roll a five or an eight."}
    - {when: {need: even}, say: "{player} needs an even number, to pass the rhino."}
    - {when: {need: call}, say: "{player} just needs to shout Jumanji!"}
    - {when: {to_go: none}, say: "{player} needs to reach the center, by an exact count."}
    - say: "{player} needs exactly {to_go:space/spaces}, to reach the center."
  StuckBecause:
    - when: {cause: rhino}
      say: The rhino is in {player}'s way. An even number sends it home.
    - when: {cause: five or eight}
      say: "{player} is stuck until a friend rolls a five or an eight."
    - when: {cause: rescue}
      say: Nobody moves until this rescue is over.
    - when: {cause: turn}
      say: It's {active}'s turn just now. {player}'s turn is coming.
    - say: Nothing is in the way. It's {player}'s turn!
  ColorIs: "{player} is {color}."
  SpacesAhead:
    - when: {spaces: none}
      say: "{player} is at the center!"
    - say: Just ahead of {player}, there's {spaces:kind of space}.
  NoMoveYet: Roll the die, and move that many spaces.
  PawnPlaced:
    - when: {back: no, space: none}
      say: Put a pawn on start, and take a rescue die. I'll tell you when it's your turn.
    - when: {back: no}
      say: Your pawn is on start. I'll tell you when it's your turn.
    - when: {space: none}
      say: Put your pawn back where it was.
    - when: {space: 0}
      say: Your pawn is on start.
    - say: Your pawn is on space {space}.
