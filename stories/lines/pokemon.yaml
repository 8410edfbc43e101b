version: 1

lines:
  # Choosing a card
  PickPokemon:
    - when: {more: yes}
      say: "{trainer}, who do you choose? {choices:or}? Or say, somebody else."
      later: "{trainer}, who do you choose? {choices:or}?"
      again: "{trainer}, say the name of the Pokémon you want. {choices:or}? To hear more, say, somebody else."
    - say: "{trainer}, who do you choose? {choices:or}?"
      again: "{trainer}, say the name of the Pokémon you want. {choices:or}?"
  PokemonPicked:
    say:
      - "{pokemon} runs to {trainer}!"
      - "{trainer} and {pokemon}. What a team!"
      - "{pokemon} jumps for joy!"
      - "{pokemon} was hoping you'd say that!"
      - "{pokemon} snuggles up to {trainer}."
      - "{pokemon} does a little dance!"
  AlreadyTaken: "{pokemon} has a Trainer already."
  NotHereToday: "{pokemon} isn't here today."
  JoinsWithHits: To keep it fair, {pokemon} begins with {hits:hit/hits}.

  # Contests
  Entered:
    - when: {obstacle: yes}
      say: It will take {hit_points:hit/hits} to clear {pokemon}.
    - when: {flees: yes}
      say: Make {hit_points:hit/hits}, and {pokemon} will run away.
    - when: {another: yes}
      say: And {pokemon}, with {hit_points}.
    - when: {trainer: none, owner: none}
      say: You face {pokemon}, with {hit_points} hit points.
    - when: {trainer: none}
      say: "{owner} will use {pokemon}, with {hit_points} hit points."
    - say: "{trainer} sends out {pokemon}, with {hit_points} hit points."
  RoundsAllowed: You have {rounds:round/rounds}.
  ContestRound:
    - when: {number: 1}
    - when: {last: yes}
      say: [Last round!, This is the last round!, One more round!]
    - say: Round {number}!
  NearlyThere:
    say: ["Only {hits} more!", "Nearly there!"]
  OutOfRounds: That was the last round.
  NamePower:
    - when: {known: yes, first: no}
      say: "{trainer}, which power?"
      brief: "{trainer}, {powers:or}?"
      again: "{trainer}, pick a power for {pokemon}. Say {powers:or}."
    - when: {first: yes, spare: none}
      say: ["{trainer}, what will {pokemon} do? {powers:or}?"]
      later: "{trainer}, {powers:or}?"
      brief: "{trainer}, {powers:or}?"
      again: "{trainer}, pick a power for {pokemon}. Say {powers:or}."
    - when: {first: yes}
      say: "{trainer}, {pokemon} is ready, or you can switch to {spare}. {powers:or}?"
      later: "{trainer}, {powers:or}?"
      brief: "{trainer}, {powers:or}?"
      again: "{trainer}, pick a power for {pokemon}. Say {powers:or}. Or say, switch to {spare}."
    - say: "{trainer}, {powers:or}?"
      again: "{trainer}, pick a power for {pokemon}. Say {powers:or}."
  PowerNamed: "{power}!"
  RollNoted: "{number}."
  OneBreathTip: To go faster, roll first, and say both together. {power}, five!
  PowerDecided:
    - when: {success: yes}
      say: "{power} works!"
      later: [Pow!, Wham!]
    - say: "{power} misses."
  HeadStart:
    - when: {another: yes}
      say: And {pokemon}, with {hits}.
    - say: You've earned a head start! {pokemon} begins with {hits:hit/hits}.
  Switched:
    say: ["{trainer} brings in {pokemon}.", "In comes {pokemon}!"]
  HasFainted: "{pokemon} has fainted, and needs a rest at the Pokémon Center."
  NotOnTeam: "{pokemon} isn't on your team."
  UnknownPower: "{pokemon} doesn't know {power}."
  PowerFirst: We roll in a moment. First, pick a power.
  PowersAreSet: The powers are picked for this round. Now we roll.
  FoeAttacks:
    say: ["{pokemon} tries {power}.", "Look out! {pokemon} uses {power}."]
    later: "{pokemon}'s turn."
  RollForPower:
    - when: {for_foe: yes}
      say: "{roller}, you roll for {pokemon}. What number is it?"
      later: "{roller}, roll for {pokemon}."
      again: "{roller}, roll the die for {pokemon}. Count the dots on top, and tell me."
    - say: "{roller}, roll the die, and tell me the number. {power} needs {faces:or}."
      later: "{roller}, your roll."
      again: "{roller}, roll the die. Count the dots on top, and tell me. Or say, roll for me."
  CallForThrow:
    - when: {coin: yes}
      say: "{trainer}, I have the coin. Say, flip!"
      later: "{trainer}, say, flip!"
    - say: "{trainer}, I have the die. Say, roll!"
      later: "{trainer}, say, roll!"
  PowerRolled:
    - when: {unseen: yes, success: yes}
      say: "{pokemon} rolls {number}! {power} works!"
      later: ["{pokemon} rolls {number}!", "{number} for {pokemon}!"]
    - when: {unseen: yes}
      say: "{pokemon} rolls {number}. {power} misses."
      later: ["{pokemon} rolls {number}. A miss.", "{pokemon} misses, with {number}."]
    - when: {foe: yes, success: yes}
      say: "{number}! {power} works!"
      later: "{number}!"
    - when: {foe: yes}
      say: ["{number}. {power} misses.", "{number}. Phew, it misses!"]
      later: ["{number}. Missed!", "{number}. Dodged!"]
    - when: {success: yes}
      say: ["{number}! {power} works!", "{number}! That's a hit!"]
      later: ["{number}! Pow!", "{number}!", "{number}! Wham!", "{number}!"]
    - say: ["{number}. {power} misses.", "{number}. That's a miss."]
      later: ["{number}. A miss.", "{number}. Missed."]
  FlipForMore:
    say: Now flip the coin. Yellow, or red?
    later: Now flip.
    brief: Is the coin yellow, or red?
    again: "{roller}, toss the coin. Which color is on top, yellow or red? Or say, flip for me."
  CoinLanded:
    - when: {side: yellow}
      say: Yellow!
    - say: Red. Nothing more this time.
      later: Red.
  Hit:
    - when: {first: yes}
      say: "{pokemon} takes {hits:hit/hits}."
      later: "{pokemon} takes {hits}."
    - when: {same: yes}
      say: "{pokemon} takes {hits} more. That makes {total}."
      later: ["{hits} more makes {total}.", "That makes {total}."]
    - say: "{pokemon} takes {hits} more. That makes {total}."
      later: "{pokemon} now has {total}."
  HitSum:
    say: "{pokemon} has {before:hit/hits}, and takes {hits} more. {trainer}, how many is that?"
    later: "{before:hit/hits} and {hits} more. How many?"
  CountChecked:
    - when: {how: right}
      say: ["Yes, {answer}!", "{answer} is right!", "{answer}! Good counting!"]
    - when: {how: near}
      say: ["So close! It's {answer}.", "Nearly! It comes to {answer}."]
    - when: {how: wrong}
      say: ["Good try! It's {answer}.", "That's a tricky one. It's {answer}."]
    - say: ["I make it {answer}.", "It comes to {answer}."]
  Healed:
    - when: {hits: 0}
      say: "{pokemon} has no hits to heal."
      later: Nothing to heal.
    - say: "{pokemon} heals {hits:hit/hits}, down to {total}."
  AttacksAgain:
    say: "{pokemon} attacks again!"
    later: [And again!, "{pokemon} goes again!"]
  LeftContest:
    - when: {how: fled}
      say: "{pokemon} has had enough, and runs away!"
    - when: {how: cleared}
      say: You cleared {pokemon}!
    - say: "{pokemon} faints."
  ContestWon:
    - when: {pokemon: none}
      say: It's a draw! What an even match.
    - when: {trainer: none}
      say: "{pokemon} wins this one. You played well, and your Pokémon will be fine after a nap."
    - say: <fanfare> {trainer} and {pokemon} win! Well played, everyone.

  # The children's questions
  HitCount: "{pokemon} has {hits:hit/hits}, out of {hit_points}."
  HitStanding:
    - when: {counts: none}
      say: Nobody is in a contest.
    - say: "{counts}"
  Team:
    - when: {pokemon: none}
      say: "{trainer} has no Pokémon yet."
    - when: {fainted: none}
      say: "{trainer} has {pokemon}."
    - say: "{trainer} has {pokemon}. It's rest time for {fainted}."
  Teams:
    - when: {teams: none}
      say: Nobody has a Pokémon yet.
    - when: {other: none}
      say: "{teams}"
    - say: "{teams} You can also ask, who's on {other}'s team?"
  PowersTold: "{pokemon} has {hit_points} hit points. {powers}"
  PowerTold: "{power}"
  FacesNeeded: "{power} needs {faces:or}."
  PowersCompared:
    - when: {likeliest: none}
      say: "{hardest} can hit the hardest."
    - say: "{hardest} can hit the hardest, but {likeliest} works more often."
  CardsCompared: They're all about as strong. {toughest} can take the most hits, and {hardest} can hit the hardest.
  PowerShown:
    - when: {yellow: none}
      say: "{name} needs {faces:or}, and {effect}."
    - say: "{name} needs {faces:or}, and {effect}. On a yellow coin, it also {yellow}."
  EffectShown:
    - when: {hits: 0, heal: 0, attack_again: no}
      say: does nothing
    - when: {hits: 0, heal: 0}
      say: attacks again
    - when: {heal: 0, attack_again: no}
      say: makes {hits:hit/hits}
    - when: {hits: 0, attack_again: no}
      say: heals {heal:hit/hits}
    - when: {heal: 0}
      say: makes {hits:hit/hits}, then attacks again
    - when: {attack_again: no}
      say: makes {hits:hit/hits}, then heals {heal}
    - say: makes {hits:hit/hits}, heals {heal}, then attacks again

  # Before an episode
  IsItGroup: Is this the group called {group}? Say yes, or no.
  EpisodeOffered:
    - when: {number: none}
      say: "{title}. {about} Shall we play it? Say yes, or no."
      brief: Shall we play {title}? Say yes, or no.
    - when: {next: yes}
      say: Your next story is Episode {number}, {title}. Shall we play it? Say yes, or no.
      brief: Shall we play {title}? Say yes, or no.
    - say: Episode {number} is called {title}. {about} Shall we play it? Say yes, or no.
      brief: Shall we play {title}? Say yes, or no.
  WhichEpisode:
    say: Which story would you like? Tell me what it's about, or say a number from {first} to {last}. Or ask, what stories are there?
    again: Say the name of a story, or a number from {first} to {last}. Or ask, what stories are there?
  StoriesListed:
    - when: {count: none}
      say: "{titles:or}? Or say, more."
    - say: I know {count} stories. Would you like {titles:or}? Or say, more.
      brief: "{titles:or}? Or say, more."
  NoLastStory: We haven't finished a story yet.
  StoriesComeLater: There are lots more! To pick another now, say, we want to play something else. Then ask me again.
  SumsOffered: Would you like to add up the hits yourselves, for practice? Say yes, or no.
  WelcomeBack:
    - when: {missed: none}
      say: Welcome back!
    - say: Welcome back! {missed}, here is what you missed.
  OpeningVisit:
    - when: {pokemon: none}
      say: First, a visit to the Pokémon Center. <sparkle> All your tired Pokémon hop up, as good as new.
    - say: First, a visit to the Pokémon Center, with {pokemon}. <sparkle> There! As good as new.
  NewTrainers: Welcome, {trainers}! Every Trainer needs a first Pokémon.
  ChecklistsGiven:
    - when: {trainers: none}
      say: Today, every Trainer gets a checklist. Each Pokémon on your team has a tick, and I'll remember them all.
    - say: "{trainers}, you get a checklist too. I'll tick off every Pokémon that joins your team."
  ReadyToBegin: Are you ready? Shout, let's go!

  # Stories
  EpisodeBegan:
    - when: {number: none}
      say: "{title}."
    - say: Episode {number}. {title}
  SceneBegan: ""
  Passage: {say: "{text}", voice: "{voice}", story: yes}
  StorySound: <{sound}>
  YourTurnToRead:
    say: Grown-up, the story is on the screen. Read it out, and then say, go on.
    brief: Say, go on, when you have read it.
  OpenQuestion: {say: "{text}", voice: "{voice}", story: yes}
  QuestionPassed:
    - when: {answered: yes}
      say: [I like that!, What a good idea!, That sounds just right., "Ooh, good one!", Thank you for telling me!]
    - say: [That's all right., You can tell me another time., On we go.]
  CountQuestion:
    - when: {text: none}
      say: How many is it?
    - {say: "{text}", voice: "{voice}", story: yes}
  StoryChoice:
    say: "{options:or}?"
    again: You get to choose. Say {options:or}.
  StoryYesOrNo:
    say: Yes, or no?
    brief: "{question} Yes, or no?"
    again: "{question} Say yes, or no."
  ChoiceMade: "{option}!"
  YesOrNoSaid:
    - when: {yes: none}
    - when: {yes: yes}
      say: You say yes!
    - say: You say no!
  AllAgreed:
    say: ["Here we go, then.", "All right, then.", Let's see.]
  TurnToChoose:
    say: You want different things, so you take turns. {trainer}, you choose this time. Next time, it's {following}.
    later: It's {trainer}'s turn to choose. Next time, it's {following}.
  WhatDoYouDo:
    - when: {text: none}
      say: What do you do?
      again: Tell me any idea you like. You could {hints:or}.
    - say: "{text}"
      voice: "{voice}"
      story: yes
      brief: What do you do?
      again: Tell me any idea you like. You could {hints:or}.
  IdeasOffered:
    say: ["Here are some ideas. You could {hints:or}. Which will it be?", "Perhaps you could {hints:or}. What do you think?"]
    brief: You could {hints:or}.
    again: Say {hints:or}. Or tell me an idea of your own.
  IdeaTaken: "{idea}!"
  NobodyCan: That's good thinking! But none of your Pokémon can {ability} today. Try another way.
  OwnIdea:
    - when: {words: none}
      say: [An idea of your very own!, I never thought of that!]
    - say: ["{words}! I never thought of that.", "{words}! What a plan.", "{words}! That might just work."]
  OwnIdeaNeeds:
    say: The die will tell us. You need {lowest} or more.
    later: You need {lowest} or more.
  OwnIdeaTried:
    - when: {works: yes}
      say: [Your idea works!, It works!]
    - say: [It very nearly works., "Oh, so close."]
  AnswerNotKept:
    - when: {heard: yes}
      say: I like that! It's a bit much for me to remember, so let's also say {fallback}.
    - say: Ooh! My ears missed some of that, so let's pretend it's {fallback}.
  StorySoFar:
    - when: {choice: none}
      say: This story is {title}. {about} {passage} {hits}
    - say: This story is {title}. {about} Your last choice was, {choice}. {passage} {hits}
  RollInStory:
    say: "{trainer}, roll the die, and tell me the number."
    later: ["{trainer}, roll the die.", "Your roll, {trainer}."]
    again: "{trainer}, roll the die. Count the dots on top, and tell me. Or say, roll for me."
  FlipInStory:
    say: "{trainer}, flip the coin. Yellow, or red?"
    later: ["{trainer}, flip the coin.", "Your flip, {trainer}."]
    again: "{trainer}, toss the coin. Which color is on top, yellow or red? Or say, flip for me."
  StoryRolled: "{number}!"
  StoryFlipped: "{side}!"
  SearchBegan: You have {tries:flip/flips} to get {needs:yellow/yellows}.
  SearchStands:
    - when: {found: no, told: yes}
    - when: {found: no}
      say: [Nothing there., Not this time.]
    - when: {needs: 0, told: yes}
    - when: {needs: 0}
      say: Found it!
    - say: "{needs} more to go!"
  HazardBegan: You are safe on {faces:or}.
  HazardPassed:
    say: ["{trainer} is safe!", Made it!]
  HazardHit:
    - when: {pokemon: none}
      say: Oops!
    - say: "{pokemon} takes {hits:hit/hits}."
  RivalRolled: It's {number} for {rival}. Can you match it, or beat it?
  RollOffTied: It's a tie! {trainers} roll again.
  RollOffWon:
    - when: {trainer: none}
      say: Not quite enough!
    - say: "{trainer} wins the roll!"
  SitsOut:
    - when: {foe_rolls: yes}
      say: "{trainers}, your Pokémon are resting, so you roll for the other side."
    - say: "{trainers}, your Pokémon are resting, so you lead the cheering."
  DuelEnded:
    - when: {pokemon: none}
      say: It's a draw!
    - say: ["{pokemon} wins this one!", "That one goes to {pokemon}!"]
  AfterContest:
    - when: {how: catching}
      say: Quick, throw your Poké Ball! Shout, gotcha!
    - when: {how: won}
      say: [You did it! Let's hear a big cheer!, You won! Tell your Pokémon well done!]
    - when: {how: practised}
      say: Good practice! Shake hands, and say, well played!
    - say: [Your Pokémon tried so hard. Say something kind to them., What a brave try. Tell your Pokémon you're proud.]
  Caught:
    - when: {checklists: yes}
      say: <fanfare> You caught {pokemon}! That's a tick for your checklist.
    - say: <fanfare> You caught {pokemon}!
  Befriended:
    - when: {checklists: yes}
      say: <sparkle> {pokemon} joins your team! That's a tick for your checklist.
    - say: <sparkle> {pokemon} joins your team!
  ContestSkipped: Everybody calms down, and nobody is hurt. Let's see what happens next.
  Revived: <sparkle> Every Pokémon is well again.
  AllFainted: Your Pokémon are all worn out, so that's the end for today. After a good sleep, you can try again.
  StoryTooLong: This story has gone round and round, so let's stop here for today.
