"""A referee for any word, with a tally of who was first."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from tablevoice.app.tools.tool import Known, Tool, ToolCommand, who_is_here
from tablevoice.dialogue.commands import AskScore
from tablevoice.rules.engine.answers import Answered, Enough, agrees
from tablevoice.rules.engine.race import Race
from tablevoice.rules.engine.referee import REFEREE_COMMANDS, Called, Referee, calls
from tablevoice.rules.engine.scores import Score, ScorePad
from tablevoice.rules.engine.steps import Command, Event, Move, Offer, Play, Wait, ask, offer

_USUAL_CALLS = ("bingo", "snap", "uno", "yahtzee")  # these are in the grammar; any other word is transcribed
_MOST_WORDS_IN_CALL = 2
_SAME_RACE_SECONDS = 6  # a call this soon after another is behind it, and not the start of a new race


@dataclass(frozen=True)
class ListenFor(ToolCommand):
    open_ended = True

    word: str | None = None
    rest: str = ""


class AskTally(ToolCommand):
    harmless = True


class ClearTally(ToolCommand): ...


class WhichWord(Event): ...


@dataclass(frozen=True)
class IsThatTheWord(Event):
    word: str


@dataclass(frozen=True)
class ListeningFor(Event):
    word: str


@dataclass(frozen=True)
class DoneListening(Event):
    word: str


@dataclass(frozen=True)
class TallyMark(Event):
    player: str
    wins: int


@dataclass(frozen=True)
class TallyIs(Event):
    scores: tuple[Score, ...]


@dataclass
class Calls(Tool):
    commands = (ListenFor, ClearTally)

    word: str | None = None  # that the tally is for
    referee: Referee | None = None  # None while it is not listening
    _earlier: Counter[str] = field(default_factory=Counter)  # wins, in the races before this one

    @property
    def tally(self) -> tuple[Score, ...]:
        race = self.referee.race if self.referee else Race(())
        wins = self._earlier + Counter(race.settled[:1])
        return ScorePad(dict(wins)).ranked(dict.fromkeys((*wins, *race.runners)))

    def offers(self, known: Known) -> Iterator[Offer]:
        yield offer(ListenFor, word=(*_USUAL_CALLS, *filter(None, [self.word])))
        yield from (offer(AskTally).spoken_only(), offer(ClearTally)) if self.word else ()

    def shared_offers(self) -> Iterable[Offer]:
        return [offer(AskScore)] if self.referee else []

    def answer(self, command: Command, now: float) -> Event | None:
        asked = isinstance(command, AskTally) or (isinstance(command, AskScore) and self.referee)
        return TallyIs(self.tally) if asked else None

    def listening(self, wait: Wait) -> Wait:
        if not self.referee:
            return wait
        word, players = self.referee.word, self.referee.race.runners
        offers = calls(word, players), offer(Enough)
        return self.referee.watching(replace(wait, prompt=ListeningFor(word), offers=offers))

    def _next_race(self, players: tuple[str, ...] | None) -> None:
        self._earlier = +Counter({each.player: each.points for each in self.tally})
        self.referee = Referee(self.word, Race(players)) if self.word and players else None

    def stop_listening(self) -> None:
        self._next_race(None)

    def use(self, move: Move) -> Play[None]:
        match move.command:
            case ListenFor(word, rest):
                if word := word or (yield from _which_word(rest)):
                    yield from self._listen_for(word)
            case ClearTally():
                self._next_race(self.referee.race.runners if self.referee else None)
                self._earlier.clear()
                yield TallyIs(())
            case Enough() if self.word:
                self.stop_listening()
                yield from filter(None, [self.recap(move.at)])
                yield DoneListening(self.word)
            case command if isinstance(command, REFEREE_COMMANDS):
                yield from self._rule(move)

    def _listen_for(self, word: str) -> Play[None]:
        if players := (yield from who_is_here())[0]:
            same, self.word = word == self.word, word
            self._next_race(players)
            self._earlier = self._earlier if same else Counter()
            yield ListeningFor(word)

    def _rule(self, move: Move) -> Play[None]:
        assert self.referee
        earlier = self.referee.race.calls
        if isinstance(move.command, Called) and earlier and move.at - earlier[-1].onset > _SAME_RACE_SECONDS:
            self._next_race(self.referee.race.runners)
        first = self.referee.race.settled[:1]
        yield from self.referee.rule(move)
        for winner in set(self.referee.race.settled[:1]) - set(first):
            yield TallyMark(winner, self._earlier[winner] + 1)

    def recap(self, now: float) -> Event | None:
        return TallyIs(self.tally) if any(each.points for each in self.tally) else None


def _which_word(heard: str) -> Play[str | None]:
    while not (0 < len(heard.split()) <= _MOST_WORDS_IN_CALL and (yield from agrees(IsThatTheWord(heard)))):
        answer = (yield from ask(Wait(WhichWord(), (offer(Enough), offer(Answered))))).command
        if not isinstance(answer, Answered):
            return None
        heard = " ".join(
            "".join(each if each.isalnum() or each == "'" else " " for each in answer.text).lower().split()
        )
    return heard
