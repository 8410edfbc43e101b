version: 1
language: en

lists:
  space:
    values:
      - {in: "(empty|plain|danger)", out: blank}
      - {in: "(wait for [a] five or [an] eight|five and eight|five or an eight)", out: five or eight}
      - {in: "rhinoceros", out: rhino}

expansion_rules:
  center: "[the] (center|centre|middle)"

intents:
  Landed:
    data:
      - sentences:
          - "[a|an|the] {space} [space|one|square]"
          - "([I] landed on|I'm on|I am on|it's|I got) [a|an|the] {space} [space|one|square]"
  Rescued:
    data:
      - sentences:
          - "(we|I) [all] (made|did|got) it"
          - "(made it|everyone (made|got) it|we're safe|we matched|we all matched|success|saved)"
  Failed:
    data:
      - sentences:
          - "(we|I) (failed|missed|missed it)"
          - "(we|I) (didn't|did not) [(make|get|do) it]"
          - "(failed|too late|we ran out of time|somebody missed)"
  Block:
    data:
      - sentences:
          - "[block|I block|I want to block] {player}"
          - "[put (it|the rhino)] in front of {player}"
  AtStart:
    data:
      - sentences:
          - "[I'm|he's|she's|I am] [back] [at|on] [the] start"
          - "back to [the] start"
  AtCenter:
    data:
      - sentences:
          - "I (reached|got to|made it to|am at|am in|landed on) <center>"
          - "I'm (at|in|on) <center>"
          - "{player} [and {player:second}] (reached|got to|made it to|is at|is in|are at|are in) <center>"
