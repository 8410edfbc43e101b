"""The state of a game that is written in YAML, which its lines and its conditions refer to."""

from dataclasses import dataclass, field

from tablevoice.games.kit.rules.game_file import GameFile
from tablevoice.rules.engine.cards import Card, Piles
from tablevoice.rules.engine.company import Company
from tablevoice.rules.engine.records import PLACEHOLDER, as_key
from tablevoice.rules.engine.scores import ScorePad

OF_A_PLAYER = "player", "points", "leading"  # these mean nothing outside a turn
PLACEHOLDERS = "player", "points", "card", "answer", "number", "round", "leader"
CONDITIONS = "match", "answer", "points", "leading", "first_round", "last_round", "alone"


@dataclass
class Memory:
    written: GameFile
    company: Company
    decks: dict[str, tuple[Card, ...]]
    pad: ScorePad
    piles: dict[str, Piles] = field(default_factory=dict)
    player: str | None = None
    round: int = 0
    number: int = 0  # that was last rolled
    card: Card | None = None
    before: Card | None = None  # the card before that, unless a call has been made since
    taken: bool = False  # the card has been called for
    drawn: list[Card] = field(default_factory=list)
    facts: set[str] = field(default_factory=set)

    @property
    def points(self) -> int:
        return self.pad.points.get(self.player or "", 0)

    def piles_of(self, deck: str) -> Piles:
        name = as_key(deck)
        return self.piles.get(name) or self.piles.setdefault(name, Piles.of(name, self.decks[name]))

    def fill(self, text: str) -> str:
        card = self.card
        values = {
            "player": self.player or "",
            "points": self.points,
            "card": card.say if card else "",
            "answer": card.answers[0] if card and card.answers else "",
            "number": self.number,
            "round": self.round,
            "leader": self.pad.leaders(self.company.present)[0],
        }
        return PLACEHOLDER.sub(lambda name: str(values[as_key(name[1])]), text)

    def holds(self, conditions: tuple[str, ...]) -> bool:
        true = {
            "match": self.card and self.before and self.card.say == self.before.say,
            "answer": self.card and self.card.answer,
            "points": self.points > 0,
            "leading": self.pad.leaders(self.company.present) == (self.player,),
            "first_round": self.round == 1,
            "last_round": self.round == self.written.rounds,
            "alone": len(self.company.present) == 1,
        }
        facts = self.facts | {name for name, value in true.items() if value}
        return all((each.removeprefix("not_") in facts) != each.startswith("not_") for each in map(as_key, conditions))
