# What works in every game, and the answers that all games share.
# An intent's first sentence, by its first choices, is the one that the narrator suggests.
version: 1
language: en

expansion_rules:
  # What may come before and after any command.
  lead_in: "[um|uh|oh|okay|ok|so|well|yay|hmm|alright|[hey] <wake_word>]"
  wake_word: narrator
  lead_out: "[please]"
  # "Five, I mean six", in one breath.
  i_mean: "([no|sorry|oops] I (mean|meant)|no|no wait|sorry|oops)"
  # "No, I said six", after the move was made.
  i_said: "[no|sorry|oops|no no] (I said|I mean|I meant|it was actually|actually)"
  a: "[a|an]"
  names: "{player} [[and|then|and then] {player:second} [[and|then] {player:third} [[and|then] {player:fourth}]]]"

lists:
  side:
    values:
      - {in: "(front|heads|the front|head)", out: yellow}
      - {in: "(back|tails|the back|tail)", out: red}

intents:
  Repeat:
    data:
      - sentences:
          - "[(can|could) you] repeat [that]"
          - "[(can|could) you] say (that|it) again"
          - "(what did you say|pardon|one more time|I didn't hear [that|you])"
  Help:
    data:
      - sentences:
          - "help [me|us|again]"
          - "(more help|what else can (I|we) say)"
          - "what (can|do|should) (I|we) (say|do) [now]"
          - "(what now|I don't know what to do|I need help|I'm stuck)"
  Undo:
    data:
      - sentences:
          - "undo [that|it]"
          - "(take that back|take it back|go back|that's not what I said|that was a mistake)"
  Redo:
    data:
      - sentences:
          - "redo [that|it]"
          - "put (that|it) back"
  Pause:
    data:
      - sentences:
          - "pause [the game|the timer]"
          - "stop the (clock|timer)"
          - "wait [a (minute|second|moment)|wait]"
          - "(hold on|hang on|time out|just a (minute|second|moment))"
  GoOn:
    data:
      - sentences:
          - "go on"
          - "(continue|carry on|keep going|unpause|resume|we're back|we're ready)"
  Skip:
    data:
      - sentences:
          - "skip [that|it|this]"
  WhoseTurn:
    data:
      - sentences:
          - "(whose|who's) (turn|go) [is it]"
          - "(is it my turn|who's next|who is next)"
  AskScore:
    data:
      - sentences:
          - "[what's the|what is the|tell (me|us) the] (score|scores)"
          - "(who's|who is) winning"
          - "how many (hits|points|cards) [do (I|we) have|are on the grid]"
  TimeLeft:
    data:
      - sentences:
          - "time left"
          - "how (much time|long) [is left|do (I|we) have [left]|left]"
  Slower:
    data:
      - sentences:
          - "[talk|speak|go] slower"
          - "(slow down|too fast|speak more slowly)"
  Faster:
    data:
      - sentences:
          - "[talk|speak|go] faster"
          - "(speed up|too slow)"
  Louder:
    data:
      - sentences:
          - "[talk|speak] louder"
          - "(speak up|volume up|turn it up|I can't hear you)"
  Quieter:
    data:
      - sentences:
          - "[talk|speak] (quieter|softer)"
          - "(too loud|volume down|turn it down)"
  TalkLess:
    data:
      - sentences:
          - "(talk less|use fewer words|don't talk so much|you talk too much)"
  TalkMore:
    data:
      - sentences:
          - "(talk more|use more words)"
  ChangeVoice:
    data:
      - sentences:
          - "(change your|use (another|a different)) voice"
  UseStoryteller:
    data:
      - sentences:
          - "(use|I want|we want) (the|your) (storyteller|story telling|story) voice"
  UseUsualVoice:
    data:
      - sentences:
          - "(use|I want|we want|go back to) (your|the) (usual|normal|old) voice"
  Stop:
    data:
      - sentences:
          - "stop [the game|playing]"
          - "(quit|end the game|save the game|let's stop|we want to stop|I want to stop)"
  WhatCanYouDo:
    data:
      - sentences:
          - "what can you do"
  WhereWereWe:
    data:
      - sentences:
          - "where were we"
  WhatIsNeeded:
    data:
      - sentences:
          - "what do (I|we) need [to (win|roll)]"
          - "what does {player} need [to (win|roll)]"
  StopListening:
    data:
      - sentences:
          - "stop listening [to us]"
          - "(turn off|close|mute) (the|your) microphone"
  StartListening:
    data:
      - sentences:
          - "start listening"

  # When something goes wrong, or a choice is hard
  NoIdea:
    data:
      - sentences:
          - "[I] (don't know|have no idea)"
          - "I'm not sure"
  YouChoose:
    data:
      - sentences:
          - "you (choose|pick) [for (me|us)]"
  Both:
    data:
      - sentences:
          - "both of them" # "both" alone sounds like too much else, so it is left to the examples
  SameAgain:
    data:
      - sentences:
          - "[the] same again"
  DieFell:
    data:
      - sentences:
          - "it fell on the floor"
  Grumble:
    data:
      - sentences:
          - "it's not fair"
  Upset:
    data:
      - sentences:
          - "(I'm scared|it's too scary|stop it)"
  SkipPart:
    data:
      - sentences:
          - "skip (this|that|the scary) (part|bit)"
  Gentler:
    data:
      - sentences:
          - "[make it] gentler"
  AllSounds:
    data:
      - sentences:
          - "bring the sounds back"

  "Yes":
    data:
      - sentences:
          - "(yes|yeah|yep|yup) [I did|it is|that's right|we do]"
          - "(that's right|correct|uh huh|sure)"
  "No":
    data:
      - sentences:
          - "(no|nope|nah) [I didn't|it isn't|it's not|thanks|thank you]"
          - "(that's wrong|that's not right)"
  Nobody:
    data:
      - sentences:
          - "[it was] (nobody|no one|none of us) [is|did|is there]"
          - "(never mind|false alarm|leave it)"
  Named:
    data:
      - sentences:
          - "<names>"
          - "(it was|it's|me|I'm|just|roll for) <names>"
          - "{player} (did|is|is there)"
  Choose:
    data:
      - sentences:
          - "[but] [(I|we) (choose|pick|want)|let's|let's (do|try|take)|[let's] go (to|with)] {option}"
          - "no [(I|we) want|let's] {option}"
  ReadOn:
    data:
      - sentences:
          - "go on"
          - "(next|continue|carry on|keep going|[I'm|all] done|[I'm|we're] ready)"
  Rolled:
    data:
      - sentences:
          - "<a> {number}"
          - "(I rolled|I got|I have|it's|it is|that's|number) <a> {number}"
  RollForMe:
    data:
      - sentences:
          - "roll [it|the (die|dice)] [for (me|us)]"
          - "[can] you roll [it] [for (me|us)]"
  Flipped:
    data:
      - sentences:
          - "{side}"
          - "(it's|it is|I got|it landed on) {side}"
          - "[it's|I got] the {side} (one|side)"
  FlipForMe:
    data:
      - sentences:
          - "(flip|roll) [it|the coin] for (me|us)"
          - "[can] you flip [it|the coin] [for (me|us)]"

  Called:
    data:
      - sentences:
          - "({word}|{word} {word}) [[it's|I'm] {player}]"
          - "{player} {word}"
  WasFirst:
    data:
      - sentences:
          - "[no] {player} (was|called|said it|shouted|finished) first"
  ThatWas:
    data:
      - sentences:
          - "[no] that was {player}"
          - "no it was {player}"
  CallOff:
    data:
      - sentences:
          - "[let's (do|have)] [a] call off"
          - "(do it again|try again|rematch)"
  PlayBack:
    data:
      - sentences:
          - "play (it|that) back"
          - "([instant] replay|slow motion|let's hear it again)"
  LearnVoices:
    data:
      - sentences:
          - "(learn|remember) (our voices|our seats|my voice)"
  ForgetVoice:
    data:
      - sentences:
          - "(forget|delete) my voice"
          - "(forget|delete) {player}['s] voice"
  ForgetAllVoices:
    data:
      - sentences:
          - "(forget|delete) (our|all [our|the]|everyone's) voices"

  Leave:
    data:
      - sentences:
          - "{player} (is leaving [the game]|has to (go|leave)|is going (to bed|home)|(leaves|left) the game|isn't playing any more)"
          - "(take {player} out of the game|(play|go) on without {player})"
  ComeBack:
    data:
      - sentences:
          - "{player} is back"
  WantsToJoin:
    data:
      - sentences:
          - "(somebody|someone) wants to (play|join) [too]"
          - "add a player"
  SkipTurn:
    data:
      - sentences:
          - "skip (my|{player}['s]) (turn|go)"
  SwitchGame:
    data:
      - sentences:
          - "we want to play (something else|another game|{game} instead)"
  MoreTime:
    data:
      - sentences:
          - "give {player} (more|extra) time"
          - "{player} needs (more|extra) time"
  LessTime:
    data:
      - sentences:
          - "give {player} less time"
          - "{player} needs less time"

  Rename:
    data:
      - sentences:
          - "(change my name|that's not my name|you got my name wrong)"
          - "(rename {player}|change {player}['s] name)"

  # Lessons. The topics and questions are in stories/lessons/.
  TeachUs:
    data:
      - sentences:
          - "[can you] teach (us|me) [[how] to play|the rules] [{game}]"
          - "(how do (you|we|I) play [{game}]|what are the rules|(explain|tell (us|me)) the rules)"
  NextStep:
    data:
      - sentences:
          - "next [one|step]"
          - "(go on|carry on|keep going|more|yes|okay|got it|and then|then what)"
  Enough:
    data:
      - sentences:
          - "(that's enough|enough|we're done|all done|never mind|let's play|we know|stop)"
  AskAbout:
    data:
      - sentences:
          - "(what (does|do|is|are)|what's|how (does|do|much is)|tell (me|us) about) [the|a|an] {topic} [do|mean|work|worth|for|look like]"
  AskRule:
    data:
      - sentences:
          - "{question}"
