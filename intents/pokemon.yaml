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
  UseAndRoll:
    data:
      - sentences:
          - "[use|I use] {power} [and] [I (got|rolled)|it's] [a] {number}"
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
  Suggest:
    data:
      - sentences:
          - "[let's|(I|we) [could|should|can|will]|(I|we) want to|use] {idea}"
          - "(no|but) [(I|we) want to|let's] {idea}"
  Disagree:
    data:
      - sentences:
          - "we (can't|don't) agree"
          - "(we want different things|whose turn is it to choose|I want to choose|it's my turn to choose)"
          - "[no] I (don't want (to|that [one])|want the other one)"
  Counted:
    data:
      - sentences:
          - "[it's|it is|that's|that makes|there are|there's|I think [it's]] {number} [hits]"
          - "<count> (and|plus|add) <count> [more] (is|makes|equals|that's) {number}"
          - "[one] [two] [three] [four] [five] [six] [seven] [eight] [nine] {number}"
  PickEpisode:
    data:
      - sentences:
          - "[let's play|play|(I|we) want] [episode|number] {number}"
  PickStory:
    data:
      - sentences:
          - "[let's play|play|(I|we) want|can we (play|have)] [the (one|story) (about|with|called)] [the|a] {title}"
          - "[let's play|play|(I|we) want|can we (play|have)] the {title} (one|story)"
  ListStories:
    data:
      - sentences:
          - "(what|which) (stories|episodes) (are there|do you (have|know)|have you got|can we play)"
          - "(list|tell (me|us)) the (stories|episodes)"
  MoreStories:
    data:
      - sentences:
          - "more [stories]"
          - "(what else [is there]|something else|another one|the next ones)"
  SameStory:
    data:
      - sentences:
          - "[let's play|play|(I|we) want|can we (play|have)] that (one|story) again"
          - "[let's play|play|(I|we) want|can we (play|have)] the (same|last) story [again]"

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
