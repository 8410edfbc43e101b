version: 1
language: en

intents:
  NextRound:
    data:
      - sentences:
          - "[start the|let's (do|play) the|ready for the] (next|new|first) round"
          - "(next puzzle|start the round|let's go|we're ready|play it again)"
  SkipRound:
    data:
      - sentences:
          - "[let's] skip (this|the|that) (round|puzzle|one)"
  GiveUp:
    data:
      - sentences:
          - "I (give up|can't do it|pass) [{player}]"
          - "{player} (gives up|gave up|passes|is giving up)"
  Wrong:
    data:
      - sentences:
          - "{player}['s] [puzzle] (is wrong|was wrong|doesn't fit|isn't right|is not right)"
          - "{player} (got it wrong|made a mistake|isn't finished|isn't done)"
