"""`simulate` for a game that is written in YAML."""

import random
import statistics
from collections.abc import Sequence
from functools import lru_cache

from tablevoice.app import catalogue, phrasebook
from tablevoice.games.kit.rules.game import KitGame
from tablevoice.games.kit.rules.game_file import MOST_ROUNDS, KitSetup
from tablevoice.games.kit.rules.simulation import Played, simulate
from tablevoice.language.dispatcher import Dispatcher
from tablevoice.narration.cues import Speech
from tablevoice.narration.paced_playback import seconds_for
from tablevoice.problems import Problem
from tablevoice.rules.engine.records import Dice
from tablevoice.rules.engine.steps import Event
from tablevoice.terminal.text import echo, report, report_exchange


def kit_game(written: str) -> str:
    if catalogue.GAMES[name := catalogue.named(written)].setup is not KitSetup:
        raise Problem(f"{name.title()} is not a game that is written in YAML.")
    return name


class Simulator:
    def __init__(self, wanted: str, dice: Dice, deck: str | None) -> None:
        name = kit_game(wanted)
        self.entry, self.narrator = catalogue.GAMES[name], phrasebook.narrator()
        self._names = self.narrator.words("nickname")
        options = catalogue.Options(
            dict.fromkeys(self._names[: self.entry.seats[0]], ()), dice, {"deck": deck} if deck else {}
        )
        self._setup = catalogue.set_up(name, options)
        self._seconds = lru_cache(maxsize=4096)(lambda event: sum(map(seconds_for, self.narrator.cues(event))))

    def one(self, players: int, seed: str) -> Played:
        if players not in self.entry.seats:
            raise Problem(f"{self.entry.title} is for {self.entry.seats[0]} to {self.entry.seats[-1]} players.")
        game = self.entry.rules(self._setup.model_copy(update={"players": self._names[:players]}))
        assert isinstance(game, KitGame)
        return simulate(game, random.Random(f"{seed}/{players}"), self._seconds)


def print_figures(simulator: Simulator, parties: Sequence[int], games: int, seed: int, *, as_json: bool) -> None:
    if not as_json:
        echo(f"{simulator.entry.title}: {games} games for each number of players")
        echo("players   minutes (longest)   rounds   wins by seat")
    reached: set[int] = set()
    for count in parties:
        played = [simulator.one(count, f"{seed}.{game}") for game in range(games)]
        minutes, seats = [each.seconds / 60 for each in played], played[0].game.company.seats
        wins = [round(sum(each.game.winners == (seat,) for each in played) / games, 3) for seat in seats]
        rounds, endless = (
            statistics.mean(x.game.memory.round for x in played),
            sum(not x.ended_by_itself for x in played),
        )
        reached = reached.union(*(each.game.reached for each in played))
        row = f"{count:7}   {statistics.mean(minutes):7.1f}   ({max(minutes):5.1f})   {rounds:6.1f}   "
        row += " ".join(f"{each:4.0%}" for each in wins)
        row += f"   {endless} were stopped after {MOST_ROUNDS} rounds: add `rounds`" if endless else ""
        figures = {"minutes": statistics.mean(minutes), "longest_minutes": max(minutes), "rounds": rounds}
        rounded = {name: round(value, 2) for name, value in figures.items()}
        report(
            as_json,
            row,
            type="game_figures",
            players=count,
            games=games,
            **rounded,
            wins_by_seat=wins,
            unfinished=endless,
        )
    steps = played[0].game.written.steps
    never = [place for place, step in steps.items() if id(step) not in reached]
    named = [", ".join(str(x + 1) if isinstance(x, int) else x for x in place) for place in never]
    verdict = f"Steps never reached: {'; '.join(named)}" if named else "Every step was reached."
    report(as_json, verdict, type="steps_never_reached", steps=named)


def print_transcript(simulator: Simulator, players: int, seed: int, *, as_json: bool) -> None:
    phrase, narrator = Dispatcher(phrasebook.templates(), {}).phrase, phrasebook.narrator()
    spoken: list[str] = []
    for line in (*simulator.one(players, str(seed)).transcript, None):
        if isinstance(line, Event):
            spoken += (cue.text if isinstance(cue, Speech) else f"<{cue.name}>" for cue in narrator.cues(line))
        else:
            report_exchange(" ".join(spoken), phrase(line) if line else None, as_json=as_json)
            spoken.clear()
