# The narrator's lines for every game. docs/your-own-files.md explains the format.
version: 1

words:
  place: {1: first, 2: second, 3: third, 4: fourth, 5: fifth, 6: sixth}
  game: {jumanji: Jumanji, ubongo: Ubongo, pokemon: Pokémon, contest: a Pokémon contest}
  call: {jumanji: Jumanji, ubongo: Ubongo}
  # A margin in seconds takes the nearest of these.
  margin:
    0.04: a whisker
    0.1: a tenth of a second
    0.25: a quarter of a second
    0.35: a third of a second
    0.5: half a second
    0.75: three quarters of a second
    1.0: one second

lines:
  # The words that always work
  CanSay: You can say {phrases:or}.
  CanSayNumber: Say a number from {lowest} to {highest}.
  CanAlwaysSay:
    - when: {about: SetTimer}
      say: I can help with other games too. Say set a timer, roll two dice, or flip a coin.
    - when: {about: ListenFor}
      say: You can say who goes first, or listen for Bingo.
    - when: {about: AddPoints}
      say: You can say keep score, draw a card, or take turns.
    - when: {about: TeachUs}
      say: To learn the game, say teach us. You can also say whose turn is it, or what's the score.
    - when: {about: Slower}
      say: To change how I sound, say slower, louder, or quieter.
    - when: {about: ChangeVoice}
      say: You can say change your voice, use the storyteller voice, or talk less.
    - when: {about: Leave}
      say: Use your own name for these. Say give Tiger more time, Tiger is leaving, or rename Tiger.
    - when: {about: WantsToJoin}
      say: You can say somebody wants to play, skip my turn, or we want to play something else.
    - when: {about: Stop}
      say: To close the microphone, say stop listening. To finish, say stop.
    - say: At any time, you can say repeat, undo, or pause.
  MoreHelp: For more, say help again.
  DidYouSay: Did you say {phrase}?
  LetsTryYesOrNo: Let's make it easy. Just say yes or no.
  IsIt:
    - when: {intent: Rolled}
      say: Is it {phrase}?
    - when: {intent: Landed}
      say: Is your space {phrase}?
    - when: {intent: Rescued}
      say: Did you make it?
    - when: {intent: Failed}
      say: Did somebody miss?
    - when: {intent: NextRound}
      say: Shall we start the round?
    - when: {intent: AtStart}
      say: Is the pawn back at the start?
    - say: "{phrase}?"
  SayItAgain: Was that yes, or no?
  Undone:
    - when: {phrase: none}
      say: I took that back.
    - say: I took back, {phrase}.
  Redone:
    - when: {phrase: none}
      say: I put that back.
    - say: I put back, {phrase}.
  NothingToUndo: There's nothing to take back.
  NothingToRedo: There's nothing to put back.
  Corrected: Sorry! I'll change {wrong}, to {right}.
  NotCorrected: So I've left it as it was.
  Paused:
    - when: {timer: yes}
      say: The timer is stopped. Say go on, when you're ready.
    - say: I'll wait. Say go on, when you're ready.
  StillPaused: We're paused. Say go on, when you're ready.
  Unpaused: Go!
  Resumed: Welcome back! Here's where we were.
  NothingToSkip: We can't skip this part.
  TurnIs:
    - when: {player: none}
      say: It's everybody's turn.
    - say: It's {player}'s turn.
  SecondsLeft:
    - when: {seconds: none}
      say: There's no timer running.
    - say: "{seconds:second/seconds} left."
  TimeWarning: "{seconds} seconds!"
  TimeUp: ""
  NoStoryteller:
    - when: {why: slow}
      say: My storyteller voice is too slow on this computer, so I'll use this one.
    - when: {why: missing}
      say: I don't have my storyteller voice yet. A grown-up can fetch it. The manual says how, under voices.
    - say: My storyteller voice isn't working, so I'll use this one.
  MannerChanged:
    - when: {change: usestoryteller}
      say: I'll tell stories in my storyteller voice. To go back, say, use your usual voice.
    - when: {change: useusualvoice}
      say: I'll tell stories in this voice.
    - when: {change: changevoice, at_limit: yes}
      say: This is the only voice I have.
    - when: {change: changevoice}
      say: How about this voice?
    - when: {change: talkless, at_limit: yes}
      say: I'm as brief as I can be.
    - when: {change: talkless}
      say: Okay, fewer words.
    - when: {change: talkmore, at_limit: yes}
      say: I'm as chatty as I can be.
    - when: {change: talkmore}
      say: Okay, I'll explain a little more.
    - when: {at_limit: yes}
      say: I can't go any {change}.
    - say: Okay, {change}.
  ReallyStop: Do you want to stop playing? Say yes or no.
  Stopped:
    - when: {saved: yes}
      say: Your game is saved. See you next time!
    - say: See you next time!
  MicrophoneClosed: The microphone is off. To turn it on, press any key, or tap the page.
  MicrophoneOpened: I'm listening again.

  # Faults. Each is said once, and the terminal has the cause.
  GameNotSaved: I can't save this game just now. We can still play, and I'll keep trying.
  ResultNotKept: I couldn't write down what you won. I've kept the game, and I'll try again when you go back to it.
  SettingsNotKept: I can't use my notes about your family, so I won't remember your names and settings. We can still play.

  Shown: ""
  ButtonExplained: "{words}"
  PlayerLeft: Bye for now, {player}! Thanks for playing.
  TooFewToLeave: The game can't go on without {player}. Say stop, and I'll save it for later.
  TimeChanged:
    - when: {steps: 0}
      say: "{player} has the usual time."
    - when: {steps: 1}
      say: "{player} gets some extra time."
    - when: {steps: 2}
      say: "{player} gets twice the usual time."
    - when: {steps: 3}
      say: "{player} gets two and a half times the usual time."
    - say: "{player} gets three times the usual time. That's the most."

  # Dice, coins and timers
  DieThrown: <dice>
  CoinThrown: <coin>
  NotOnDie: This die has no {number}. It goes from 1 to {sides}. Have another look.
  CountIn: Ready! Set!
  Go: Go!
  LastWord:
    again: That's the end. If I got something wrong, say undo.

  # Points
  Score: "{player} has {points:point/points}."
  Scores: "{scores}"

  # Who called first
  Ruling: ""
  Placed: "{player} is {place:place}!"
  Margin: "{player} beat {rival} by {seconds:margin}!"
  Reordered: The order is now {order}.
  WhoCalled:
    - when: {overlap: yes}
      say: Did somebody else shout too? Say their name, or say nobody.
      later: Who else shouted?
    - when: {calls: 1}
      say: Who was that?
      again: Who just shouted? Say the name. Or say, nobody.
    - say: I heard more than one of you. Who was first?
      again: Say the name of the one who shouted first.
  TooClose:
    - when: {call_off: yes}
      say: "{players}, that's too close for my ears! Tell me who was first. Or say, call off, and shout again."
      brief: Who was first, {players:or}? Or say, call off.
    - say: "{players}, too close for my ears! Who was first?"
  CallOffBegan: "A call off, for {players}! When I say go, shout {word:call}, and your name."
  CallNow: "{players}, shout {word:call}, and your name!"
  FalseStart: False start! Wait until I say go.
  NotInRace: "{player} isn't in this race."

  # Learning voices and seats, and the replay
  EnrolmentBegan:
    - when: {seats: yes}
      say: Let's find your microphones.
    - say: Let's teach me your voices. Shout just as you will in the game.
  ShoutToEnrol:
    - when: {seats: yes}
      say: "{player}, shout {word:call}!"
      again: "{player}, lean in to your microphone, and shout {word:call}. Or say, skip."
    - when: {heard: 0}
      say: "{player}, shout {word:call} three times! I'll count."
      later: "{player}, your turn. Shout {word:call}!"
      again: "{player}, shout {word:call}. Or say, skip."
    - when: {heard: 1}
      say: One!
      again: "{player}, shout {word:call} again."
      brief: Again, {player}!
    - say: Two!
      again: "{player}, shout {word:call} one last time."
      brief: Once more, {player}!
  Enrolled: Got you, {player}!
  SeatTaken: That was {player}'s microphone. Lean in to your own.
  EnrolmentEnded:
    - when: {players: none}
      say: Then shout your name with the call.
    - say: "{players}, now you can just shout {word:call}."
  VoicesAlike: "{players} sound alike to me. You two, shout your names as well."
  NeedsMicrophone: I need a microphone for that.
  WhoseVoice: Whose voice shall I forget? Say your name.
  VoiceNotForgotten: I couldn't delete that voice. Ask a grown-up to look at the screen.
  VoiceForgotten:
    - when: {player: none}
      say: I've forgotten every voice.
    - say: I've forgotten {player}'s voice.
  PlayingBack:
    - when: {held: yes}
      say: Here it is, in slow motion. <replay>
    - say: There's no shout to play back.

  # A new name
  WhoseName:
    say: Whose name shall I change? Say the name I've been using.
  WhatNewName:
    say: "{player}, what shall I call you? Say, my name is, and then your new name."
    again: Say, my name is, and then your new name. Or say, never mind.
  PlayerRenamed: From now on, {was} is {now}!
  CannotRename: I can't change that name in this game, so you're still {player}.

  # Lessons and rules. Their text is in stories/lessons/.
  RuleTold: "{text}"
  WhichLesson: Which game shall I teach? Say {games:game or}.
  LessonStep:
    - when: {last: yes}
      say: "{text} That's all you need!"
    - say: "{text}"
  CanYouHearMe:
    - when: {first: true}
      say: First, let's check the sound. If you can hear me, say yes.
      again: If you can hear me, say yes.
    - say: I didn't hear anything. Come a little closer, and say yes.
      again: If you can hear me, say yes.
  SoundChecked:
    - when: {heard: true}
      say: I can hear you too!
    - say: >-
        I can't hear you. Grown-ups, check that the speaker is turned up, and that the computer's privacy settings
        allow the microphone. I'll go on listening.
  ReadyForMore:
    - when: {step: 1}
      say: Say next to hear more. Or say, that's enough.
    - say: Say next.
      again: Say next to hear more. Or say, that's enough.

  # Words that fit no template
  DoYouMean: Do you mean, {phrase}?
  AreYouSure:
    - when: {intent: SwitchGame}
      say: Shall I save this game, so that we can play another? Say yes or no.
    - when: {intent: CountUp}
      say: Shall we finish now, and count the gems? Say yes or no.
    - say: Are you sure? Say yes or no.
  Nudge:
    say: [I didn't quite follow., "Hmm, that's not one I know.", Let's try that again., I'm not sure what you meant.]
  CannotDoThat:
    say: [I can't do that., "Sorry, that's something I can't do."]
  CannotAnswer:
    say: ["Good question! I don't know that one.", "I wonder! I can't tell you that.", "I don't know, I'm afraid."]
  Attending: Yes?
  Pleased:
    say: [I'm glad to be playing with you!, It's nice to hear from you!]
  NumberRefused:
    - when: {gaps: yes}
      say: I can't do {number} here.
    - say: It can't be {number}. It goes from {lowest} to {highest}.

  # What happens at any table
  NarratorChose: All right, I'll pick.
  OnlyYouKnow: That's one that only you can tell me.
  OrLetMeChoose: Or say, you choose.
  JustOne: It has to be just one. If you can't decide, say, you choose.
  ThrowAgain:
    - when: {coin: yes}
      say: That one doesn't count. Pick it up, and flip it again.
    - say: That one doesn't count. Pick it up, and roll it again.
  Sympathy: Games can be hard sometimes, and you're doing well. For a little rest, say pause.
  Abilities:
    - when: {playing: yes}
      say: I keep the turns and the score, and I know the rules. Ask me anything about the game, or say help.
    - say: I can play Jumanji, Ubongo, Pokémon, and more. For any other game, I have timers, dice, cards and a score pad, and I can hear who shouts first.
  Comforted: It's all right. It's only pretend, and you're safe. Shall I skip this part, make it gentler, or stop?
  PartSkipped: We'll leave that part behind.
  GentleNow:
    - when: {gentle: yes}
      say: From now on there will be no big noises, and only my own voice.
    - say: The sounds and the voices are back.

  # People come and go
  WhoJoins:
    say: Who's joining us? Say, my name is, and then your name.
    again: Say, my name is, and then your name. Or say, never mind.
  ShallTheyJoin: Shall {player} join the game? Say yes or no.
  PlayerJoined:
    - when: {back: yes}
      say: Welcome back, {player}!
    - say: Welcome, {player}!
  TableFull: This game has no room for another player. You could team up with somebody.
  WillSkip: I'll skip {player}'s next turn.
  TurnSkipped: We'll skip {player} this time.
  CannotSkip:
    - when: {example: none}
      say: Nobody else is playing, so there's no turn to skip. For a rest, say pause.
    - say: Tell me whose, like this. Skip {example}'s turn.
