version: 1

words:
  gem: {ruby: a red ruby, sapphire: a blue sapphire, emerald: a green emerald, amber: a brown amber}
  pair: {sapphire: two blue sapphires, amber: two brown ambers}

lines:
  UbongoBegan: Let's play Ubongo! When your pieces fit, shout Ubongo, and your name.
  SayNextRound:
    - when: {again: yes}
      say: Say next round, to try the same puzzles again. Or say, skip this round.
    - when: {number: 1}
      say: Take a puzzle plate each. Then say, next round.
      again: Take a puzzle plate each, and say, next round. Or, if you'd like to shout without your names, say, learn our voices.
      brief: Say next round, when you're ready.
    - say: Take new plates. Then say, next round.
      later: [New plates! Say next round., Say next round when you're ready.]
      again: Does everyone have a new puzzle plate? Then say, next round.
  RoundBegan:
    - when: {again: yes}
      say: Round {number} again, with the same pieces.
    - when: {last: yes}
      say: The last round!
    - say: Round {number}!
  RollForPieces:
    say: "{player}, roll the die for the pieces."
    later: "{player} rolls."
  PiecesChosen: Everyone takes piece set {face}.
  Puzzling:
    say: When your pieces fit, shout Ubongo, and your name.
    again: Cover the white shape with your pieces. Then shout Ubongo, and your name. If you're stuck, say, I give up.
  StillPuzzling: We're still waiting for {players}. If you're stuck, say, I give up.
  WhoGivesUp: Who is giving up?
  GaveUp: Good try, {player}.
  Withdrawn:
    - when: {seconds: none}
      say: Never mind, {player}. Keep trying!
    - say: Never mind, {player}. You get your {seconds:second/seconds} back.
  HasNotCalled: "{player} hasn't called Ubongo."
  NoRound: The round hasn't started.
  TooLate: So close! That was just after the time ran out.
  GemsChanged: Put this round's gems back. Here's how it goes now.
  GemsWon:
    - when: {pair: none}
      say: "{player}, take {gems:gem}."
    - say: "{player}, take {pair:pair}."
  RoundScored:
    - when: {order: none}
    - say: <gems>
  AmberToPouch: This round's amber goes into the pouch.
  NobodySolved: Those were tricky! Nobody gets a gem.
  RoundSkipped:
    - when: {luck: yes}
      say: Skipped. This round's sapphire and amber go into the pouch.
    - say: Skipped.
  Score: "{player} has {points:point/points}."
  Scores:
    - when: {final: yes}
      say: Let's count the gems. {scores}
    - say: "{scores}"
  Tied: It's a tie! {players}, take one more plate. There's no timer, and the first to finish wins. Say, next round.
  UbongoWon: <fanfare> {player} wins! Well puzzled, everyone.
