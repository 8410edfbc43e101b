# Before a game and after it.
version: 1
language: en

expansion_rules:
  person: "(me|I|[my] (mum|mummy|mom|mommy|dad|daddy|grandma|granny|grandpa|grandad|friend|cousin|[big|little] (brother|sister)))"

lists:
  game:
    values:
      - {in: "(pokemon junior|pokemon jr|[a|the] [pokemon] story)", out: pokemon}
      - {in: "[a] [pokemon] (contest|battle)", out: contest}

intents:
  ChooseGame:
    data:
      - sentences:
          - "[let's play|play|(I|we) want [to play]|can we play] [a game of] {game}"
  MoreGames:
    data:
      - sentences:
          - "(more|other) games"
          - "(what|which) [other] games (are there|do you (have|know)|can (we|you) play)"
          - "what else (is there|can we play)"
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
