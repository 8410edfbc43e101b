# The narrator's lines before a game and after it.
version: 1

words:
  # For a player whose name cannot be caught.
  nickname: {1: Tiger, 2: Panda, 3: Dolphin, 4: Koala, 5: Penguin, 6: Zebra, 7: Otter, 8: Monkey}
  # Left out when a name is said back.
  before a name:
    {1: um, 2: uh, 3: "no", 4: hi, 5: hello, 6: my name is, 7: my name's, 8: i'm, 9: i am, 10: it's, 11: this is, 12: call me,
     13: her name is, 14: his name is, 15: she's, 16: he's, 17: called, 18: their, 19: her, 20: his, 21: the, 22: my, 23: then}
  after a name: {1: please, 2: first, 3: next, 4: goes, 5: is, 6: can go, 7: here}

lines:
  Welcome:
    - when: {known: yes}
      say: Hello again!
    - say: Hello!
  FinishSavedGame:
    say: Shall we go on with {game:game}, for {players}? Say yes or no.
  WhichGame:
    say: What shall we play? Say {games:game or}. For {other:game} and others, say more games.
    brief: Say {games:game or}.
    again: Which game would you like? Say {games:game or}.
  OtherGames:
    - when: {more: yes}
      say: You can say {games:game or}. Or say, more games.
    - say: You can say {games:game or}. That's all of them. What shall we play?
      brief: Say {games:game or}.
  GameChosen: "{game:game}!"
  LikeLastTime:
    say: "{players}, just like last time? Say yes or no."
    again: Shall we play the same way as last time, with {players}? Say yes or no.
  SamePlayers:
    - when: {count: 1}
      say: Is it just {players} playing? Say yes or no.
    - say: Are {players} playing? Say yes or no.
  HowManyPlayers:
    say: How many are playing? Say the number.
    again: Count everyone who is playing, and tell me how many.
  WrongCount:
    - when: {game: none}
      say: That's for {fewest} to {most} players.
    - say: "{game:game} is for {fewest} to {most} players."
  # A name is caught far more often inside a sentence than alone.
  WhatName:
    - when: {count: 1}
      say: Who's playing? Say, my name is, and then your name.
      again: Say, my name is, and then your name. Or say, pick one for me.
    - when: {seat: 1}
      say: Who goes first? Say, my name is, and then your name.
      again: First player, say, my name is, and then your name. Or say, pick one for me.
    - say: Next player, on their left. Say, my name is, and then your name.
      brief: Next player, say, my name is, and then your name.
      again: Next player, say, my name is, and then your name. Or say, pick one for me.
  SayNameAgain:
    say: Once more, nice and slowly. Say, my name is, and then your name.
    again: Say, my name is, and then your name. Or say, pick one for me.
  NameMissed: <missed> I didn't catch that.
  IsThatYourName:
    say: "{name}. Is that right? Say yes or no."
    again: Is your name {name}? Say yes or no.
  AnimalOffered:
    - when: {asked_for: yes}
      say: Would you like to be {name}? Say yes or no.
    - say: My ears are muddled today! May I call you {name}? Say yes or no.
      brief: May I call you {name}? Say yes or no.
  NameQueried:
    - when: {muddle: same}
      say: We have {other} already! May I call you {suggestion}? Say yes or no.
    - when: {muddle: alike}
      say: I might mix up {name} and {other}. May I call you {suggestion}? Say yes or no.
    - say: "{name} is also a word I listen for in games. May I call you {suggestion}? Say yes or no."
  WhoIsRolledFor:
    - when: {count: 1}
      say: Shall I roll the dice for you? Say yes or no.
    - say: Who wants me to roll the dice for them? Say nobody, everyone, or a name.
  SayWhoIsRolledFor: Tell me who.
  RollingFor:
    - when: {everyone: yes}
      say: I'll roll the dice.
    - say: I'll roll for {players}.
  LessonOffered: If you don't know the game, just say, teach us.
  CannotStart: Sorry, I can't start that game. Ask a grown-up to look at the screen.
  WishHeard: Okay!
  WhatNext:
    say: What now? Say play again, another game, or goodbye.
    brief: Say play again, another game, or goodbye.
  SeeYou: Thanks for playing. Goodbye!
  NoScoreYet: We haven't started a game yet. For a game of your own, say, keep score.
  ToolsKept:
    - when: {timers: yes}
      say: I've kept your table tools, with the timers paused. To start afresh, say, put the tools away.
    - say: I've kept your table tools as you left them. To start afresh, say, put the tools away.
