version: 1
language: en

intents:
  UsePower:
    data:
      - sentences:
          - "[use|I use|I pick|I choose|I want|do|let's do] {power} [attack] [(on|at) {target}]"
          - "[go] {pokemon} [use|do] {power} [attack] [(on|at) {target}]"
  ChoosePokemon:
    data:
      - sentences:
          - "[I (choose|pick|want)|can I have|I'll take|go] {pokemon}"
          - "(I choose you {pokemon}|{pokemon} I choose you)"
          - "[I] (switch|change|swap) (to|for) {pokemon}"
  Choose:
    data:
      - sentences:
          - "[(I|we) (choose|pick|want)|let's|let's (do|try)] {option}"
