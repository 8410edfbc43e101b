# Long timers, and a timer for each player.
version: 1

lines:
  MinutesWarning: "{minutes:minute/minutes} to go!"
  TimeWarningFor: "{players}, {seconds} seconds!"
  TimeUpFor: Time's up, {players}!
  OutOfTime: So close, {player}! Your time had run out.
  TimesToGo: "{times}"
  TimeToGo:
    - when: {players: none, seconds: 0}
      say: "{minutes:minute/minutes} left."
    - when: {players: none}
      say: "{minutes:minute/minutes} and {seconds:second/seconds} left."
    - when: {minutes: 0}
      say: "{seconds:second/seconds} for {players}."
    - when: {seconds: 0}
      say: "{minutes:minute/minutes} for {players}."
    - say: "{minutes:minute/minutes} and {seconds:second/seconds} for {players}."
  TimePart:
    - when: {unit: hours}
      say: "{number:hour/hours}"
    - when: {unit: minutes}
      say: "{number:minute/minutes}"
    - say: "{number:second/seconds}"
