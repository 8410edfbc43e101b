version: 1
language: en

expansion_rules:
  count: "(one|two|three|four|five|six|seven|eight|nine|ten)"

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
  SomebodyElse:
    data:
      - sentences:
          - "[I want] (somebody|someone|something) else"
          - "(who else [is there]|another one|a different one)"
  ByPlace:
    data:
      - sentences:
          - "[I (choose|pick|want)] [the] {place} one"
  FlipForMe:
    data:
      - sentences:
          - "flip [it|the coin]"
  Choose:
    data:
      - sentences:
          - "[(I|we) (choose|pick|want)|let's|let's (do|try|take)|[let's] go (to|with)] {option}"
  Counted:
    data:
      - sentences:
          - "[it's|it is|that's|that makes|there are|there's|I think [it's]] {number} [hits]"
          - "<count> (and|plus|add) <count> [more] (is|makes|equals|that's) {number}"
          - "[one] [two] [three] [four] [five] [six] [seven] [eight] [nine] {number}"
  ReadOn:
    data:
      - sentences:
          - "go on"
          - "(next|continue|carry on|keep going|[I'm|all] done|ready)"
  PickEpisode:
    data:
      - sentences:
          - "[let's play|play|(I|we) want] [episode|number] {number}"

  AskTeam:
    data:
      - sentences:
          - "(who's|who is) (on|in) my team"
          - "(who's|who is) (on|in) {player}['s] team"
          - "(who|(what|which) pokemon) (do I have|have I got|does {player} have)"
          - "(what's on|read) (my|{player}['s]) checklist"
  AskPowers:
    data:
      - sentences:
          - "what (can|does) {pokemon} do"
          - "what are {pokemon}['s] powers"
          - "(what are my powers|what can my pokemon do)"
  AskHits:
    data:
      - sentences:
          - "how many hits (do I have|have I got) [left]"
          - "how many (hits|hit points) (does {pokemon} have|has {pokemon} got) [left]"
  AskPower:
    data:
      - sentences:
          - "what does {power} do"
  AskStrongest:
    data:
      - sentences:
          - "which [one] is [the] strongest"
