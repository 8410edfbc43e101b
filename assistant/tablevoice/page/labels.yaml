# The words on the buttons that belong to no one game. `labels.py` says what each key is for.
labels:
  # Always in sight
  Repeat: {label: Say it again, hear: This makes me say it again.}
  Undo: {label: Undo, hear: This takes back the last move.}
  Pause: {label: Pause, hear: This makes everything wait.}
  GoOn: {label: Go on, hear: This carries on.}
  StartListening: {label: Listen again, hear: This turns the microphone on.}
  SwitchGame: {label: Home, hear: "This saves the game, and goes back to choose another."}
  GoBack: {label: Back, hear: This goes back.}

  # Answers
  "Yes": {label: "Yes"}
  "No": {label: "No"}
  Nobody: Nobody
  Everyone: Everybody
  Named:
    - {when: {second: none}, label: "{player}"}
    - {when: {third: none}, label: "{player} and {second}"}
    - {when: {fourth: none}, label: "{player}, {second} and {third}"}
    - {label: "{player}, {second}, {third} and {fourth}", title: More than one of us, group: game}
  Choose: "{option}"
  ReadOn: {label: Ready, hear: Press this when you're ready to go on.}
  NextStep: {label: Next, hear: This tells you some more.}
  Enough: {label: That's enough, group: game}
  NoIdea: I don't know
  Skip: {label: Skip, hear: This skips what I'm saying., group: game}
  SkipPart: {label: Skip this part, hear: This jumps over a part of the story.}
  Rolled: {label: "{number}", hear: "Press this if you rolled {number}.", title: Another number}
  RollForMe: {label: Roll for me, hear: This makes me roll for you.}
  Flipped: {label: "{side}", hear: "Press this if the coin shows {side}."}
  FlipForMe: {label: Flip for me, hear: This makes me flip the coin for you.}
  Called: {label: "{word}! {player}", hear: "This is {player}'s buzzer. It's the same as shouting {word}."}
  CallOff: {label: Race again, hear: This starts a quick race to settle it.}

  # Between games
  ChooseGame: {label: "{game:short name}", hear: "This starts {game:game}."}
  Resume: {label: Finish our game, hear: This goes back to the game that you saved., group: game}
  PlayAgain: {label: Play again, hear: This plays the same game again.}
  AnotherGame: {label: Another game, hear: This shows all of the games.}
  Goodbye: {label: Goodbye, hear: This closes Tablevoice., asks: Shall I close Tablevoice?, group: game}
  PlayerCount: {label: "{number:player/players}"}
  PickMyName: {label: Pick one for me, hear: This makes me pick an animal's name for you.}

  # More: this game
  Redo: {label: Redo, hear: This puts back the move that you took back., group: game}
  WasFirst: {label: "{player} was first", title: Somebody else was first, group: game}
  ThatWas: {label: "That was {player}", title: That was somebody else, group: game}
  PlayBack: {label: Hear the shout, hear: This plays the last shout in slow motion., group: game}
  Stop: {label: Stop playing, hear: "This saves the game, and closes Tablevoice.", group: game}

  # More: questions
  Help: {label: What do I do?, hear: This makes me tell you what to do now., group: ask}
  TeachUs: {label: "Teach us {game:short name}", title: Teach us, group: ask}
  WhoseTurn: {label: Whose turn is it?, group: ask}
  AskScore: {label: What's the score?, group: ask}
  TimeLeft: {label: How long is left?, group: ask}
  WhatIsNeeded:
    - {when: {player: none}, label: What do I need?}
    - {label: "What does {player} need?", title: What do I need?, group: ask}
  AskAbout: {label: "{topic}", hear: "This tells you about: {topic}.", title: What is it?, group: ask}
  AskRule: {label: "{question}?", title: Ask about the rules, group: ask}

  # More: players
  WantsToJoin: {label: Add a player, group: players}
  Leave: {label: "{player} is leaving", title: Somebody is leaving, asks: "Is {player} leaving the game?", group: players}
  ComeBack: {label: "{player} is back", title: Somebody is back, group: players}
  MoreTime: {label: "More time for {player}", title: More time, group: players}
  LessTime: {label: "Less time for {player}", title: Less time, group: players}
  Rename: {label: "Rename {player}", title: Change a name, group: players}
  LearnVoices: {label: Learn our voices, hear: "This teaches me your voices, so that you needn't shout your names.", group: players}
  ForgetVoice: {label: "Forget {player}'s voice", title: Forget a voice, asks: "Shall I forget {player}'s voice?", group: players}
  ForgetAllVoices: {label: Forget every voice, asks: Shall I forget every voice?}

  # More: the narrator
  Louder: {label: Louder, hear: This makes me talk louder., group: narrator}
  Quieter: {label: Quieter, hear: This makes me talk more quietly., group: narrator}
  Slower: {label: Talk slower, group: narrator}
  Faster: {label: Talk faster, group: narrator}
  TalkLess: {label: Fewer words, group: narrator}
  TalkMore: {label: More words, group: narrator}
  ChangeVoice: {label: Another voice, group: narrator}
  Gentler: {label: Gentler, hear: This takes away the big noises., group: narrator}
  AllSounds: {label: Bring back the sounds, group: narrator}
  StopListening: {label: Microphone off, group: narrator}
  Upset: {label: I'm scared, hear: Press this if it's too scary., group: game}

  # Tools
  SetTimer: &length
    - {when: {seconds: none}, label: "{minutes:minute/minutes}", hear: "This sets a timer for {minutes:minute/minutes}."}
    - {label: "{seconds} seconds", hear: "This sets a timer for {seconds} seconds.", group: timers}
  Duration: *length
  PauseTimer: {label: Pause, hear: This pauses the timer.}
  ResumeTimer: {label: Go on, hear: This lets the timer run again.}
  RestartTimer: {label: Restart, hear: This starts the timer from the beginning.}
  CancelTimer: {label: Cancel, hear: This switches the timer off.}
  AddTime: {label: One more minute, hear: This adds a minute to the timer.}
  RollDice:
    - {when: {sides: 6}, label: "{number:die/dice}", hear: "This rolls {number:die/dice}."}
    - {label: "{sides} sides", hear: "This rolls a die with {sides} sides.", group: dice}
  HoldDie: {label: "Keep die {place}", hear: "This keeps that die, or lets it go again."}
  RollTheRest: {label: Roll the rest, hear: This rolls the dice that you haven't kept.}
  RollAllAgain: {label: Roll again, hear: This rolls all of the dice again.}
  FlipCoin: {label: Flip a coin, group: dice}
  DrawFromDeck: {label: Draw a card, group: cards}
  ShuffleDeck: {label: "Shuffle: {deck}", hear: "This shuffles the {deck} deck, and uses it.", group: cards}
  DiscardCard: {label: Discard it, hear: This puts that card on the discard pile., group: cards}
  TellAnswer: {label: The answer, hear: This tells you the card's answer., group: cards}
  KeepScore: {label: Keep score, hear: This starts a score pad., group: scores}
  AddPoints: {label: "+{points}", hear: "This gives {player} {points:point/points}."}
  TakePoints: {label: "−{points}", hear: "This takes {points:point/points} from {player}."}
  WhoWins: {label: "{best} wins", hear: "This makes the {best} score the winner.", group: scores}
  PlayTo: {label: "Play to {points}", title: Play to a total, group: scores}
  ClearScores: {label: Clear the scores, asks: Shall I clear the scores?, group: scores}
  TakeTurns: {label: Take turns, hear: This makes me keep track of the turns., group: turns}
  WhoGoesFirst: {label: Who goes first?, group: turns}
  PassTurn: {label: Next turn, hear: This passes the turn on.}
  ReverseTurns: {label: Reverse, hear: This makes the turns go the other way.}
  ClockEachTurn: {label: "{seconds} seconds a turn", title: A clock for each turn, group: turns}
  ClockEachPlayer: {label: "{minutes} minutes each", title: A clock for each player, group: turns}
  RemoveTurnClock: {label: No clock, hear: This takes the clock away., group: turns}
  ChangePlayers: {label: Other players, hear: This asks who is playing., group: turns}
  ListenFor: {label: "{word}", hear: "This gives you buzzers, to see who calls {word} first.", group: calls}
  ClearTally: {label: Clear the tally, asks: Shall I clear the tally?, group: calls}
  PutToolsAway: {label: Put it all away, asks: "Shall I put the timers, cards and scores away?"}

own:
  Hear: Press this, and then any other button, and I'll tell you what it does.
  More: This shows more buttons.
  Tools: This opens the timers, dice, cards and score pad.
  Games: This shows all of the games.
  Back: This goes back.
  Close: This closes the sheet.
  Send: This sends what you typed.
  "Yes": "Yes."
  "No": "No."
  This game: These are for this game.
  Questions: These are questions that you can ask me.
  Players: These are for people who come and go.
  Narrator: These change how I sound.
  Phones: These are for phones.
  What was said: This shows what has been said.
  Timers: These are timers.
  Dice: These are dice, and a coin.
  Cards: These are cards.
  Scores: This is the score pad.
  Turns: These keep track of turns.
  Who was first: These are buzzers for any game.
  Show the code: This shows the code for phones to scan.
  Hide: This hides the code.
  Be another player: This lets you choose another player for this phone.
  Give up this seat?: Shall I let you choose another player?
  Free a seat: This takes a player off their phone.
  Free this seat?: Shall I take that player off their phone?
