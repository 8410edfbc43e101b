# Before a game and after it, and the tools for any other game.
version: 1
language: en

expansion_rules:
  duration: "({minutes} (minutes|minute) [[and] {seconds} seconds]|{seconds} (seconds|second))"
  modifier: "(plus {bonus}|minus {penalty})"
  person: "(me|I|[my] (mum|mummy|mom|mommy|dad|daddy|grandma|granny|grandpa|grandad|friend|cousin|[big|little] (brother|sister)))"
  set_a_timer: "(set|start) (a|the) timer"

lists:
  game:
    values:
      - {in: "(pokemon junior|pokemon jr|[a|the] [pokemon] story)", out: pokemon}
      - {in: "[a] [pokemon] (contest|battle)", out: contest}
  minutes:
    values:
      - {in: a, out: 1}

intents:
  ChooseGame:
    data:
      - sentences:
          - "[let's play|play|(I|we) want [to play]|can we play] {game}"
  Resume:
    data:
      - sentences:
          - "(go on|resume|continue|carry on) [[with] (the|our) [last|saved] game]"
          - "finish (the|our) [last|saved] game"
  PlayAgain:
    data:
      - sentences:
          - "[let's|can we|(I|we) want to] play again"
          - "(again|same again|another one|one more [game]|rematch|[the] next episode)"
  AnotherGame:
    data:
      - sentences:
          - "[let's play|play] (another|a different|a new|new) game"
          - "[let's play|play] something else"
  Goodbye:
    data:
      - sentences:
          - "(goodbye|bye [bye]|good night|we're (done|finished)|all done|that's all)"
  PlayerCount:
    data:
      - sentences:
          - "[there are|there's|we are|we're|just] {number} [players|people|of us|player]"
      - sentences: ["(just|only) me"]
        slots: {number: 1}
      - sentences: ["[just|it's] <person> and <person>"]
        slots: {number: 2}
      - sentences: ["[just|it's] <person> [and] <person> and <person>"]
        slots: {number: 3}
      - sentences: ["[just|it's] <person> [and] <person> [and] <person> and <person>"]
        slots: {number: 4}
  MyNameIs:
    data:
      - sentences:
          - "[my name is|my name's|I'm|I am|it's] {name}"
  PickMyName:
    data:
      - sentences:
          - "(pick|choose) (one|a name|an animal) for me"
          - "you (pick|choose)"
  Everyone:
    data:
      - sentences:
          - "[for] (everyone|everybody|all of us|both of us)"

  SetTimer:
    data:
      - sentences:
          - "<set_a_timer> [for <duration>]"
          - "([a] timer for|time us for) <duration>"
          - "(set|start) a {minutes} minute timer"
          - "(set|start) a {seconds} second timer"
      - sentences: ["<set_a_timer> for (half a minute|{minutes} and a half minutes|{minutes} minute and a half)"]
        slots: {seconds: 30}
  Duration:
    data:
      - sentences:
          - "[for] <duration>"
  CancelTimer:
    data:
      - sentences:
          - "(cancel|stop) the timer"
  RollDice:
    data:
      - sentences:
          - "(roll|throw) (a|the) (die|dice) [<modifier>]"
          - "(roll|throw) {number} (dice|die) [<modifier>]"
          - "(roll|throw) (a|an|the|{number}) ({sides} sided (die|dice)|d {sides}) [<modifier>]"
  FlipCoin:
    data:
      - sentences:
          - "(flip|toss) (a|the) coin"
          - "heads or tails"
  WhoGoesFirst:
    data:
      - sentences:
          - "who (goes first|should go first|is first|starts)"
          - "(who's going first|pick (a player|someone|somebody))"
  ListenFor:
    data:
      - sentences:
          - "listen [out] for [a word|the word]"
          - "listen [out] for [the word] {word}"
