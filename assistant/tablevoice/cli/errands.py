"""Runs the errands: what they need of hearing, the voice store and the speaker."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import click

from tablevoice import folders
from tablevoice.cli.choices import Choices
from tablevoice.devices.views import print_json
from tablevoice.hearing.callers import voices
from tablevoice.hearing.callers.store import VoiceStore
from tablevoice.hearing.callers.witness import Witness
from tablevoice.problems import Problem
from tablevoice.rules import errands
from tablevoice.rules.engine.steps import Command, Event, Game, Result
from tablevoice.sound import RATE, VOICE_RATE, Samples, resample

log = logging.getLogger(__name__)

_REPLAY_SPEED = 0.6


def voices_folder() -> Path:
    return folders.home() / "voices"


def forget(choices: Choices, names: tuple[str, ...]) -> None:
    """The `forget` command. No names is everyone."""
    count = sum(VoiceStore(voices_folder()).forget(name) for name in names or [None])
    if choices.as_json:
        print_json(type="forgotten", voices=count)
    else:
        click.echo(f"Voice prints deleted: {count}")


@dataclass
class Errands:
    play: Callable[[Game], Result | None]
    witness: Witness | None  # None where words are typed
    channels: int
    load_replay: Callable[[Samples], None]
    word: str
    players: tuple[str, ...]

    def __post_init__(self) -> None:
        self._store = VoiceStore(voices_folder())

    def recall_voices(self) -> None:
        if self.witness:
            self.witness.takes[self.word] = self._store.takes(self.word, self.players) | self.witness.takes[self.word]

    def run(self, errand: Command) -> None:
        match errand:
            case errands.LearnVoices():
                self.enrol()
            case errands.ForgetVoice(None):
                for player in self._players_from(errands.AskWhoseVoice(self.players)):
                    self._forget(player)
            case errands.ForgetVoice(player):
                self._forget(player)
            case errands.ForgetAllVoices():
                self._forget(None)
            case errands.PlayBack():
                race = self.witness.last_race if self.witness else None
                if race:
                    loud = race.samples * 0.8 / max(1e-3, float(abs(race.samples).max()))
                    self.load_replay(resample(loud, RATE * _REPLAY_SPEED, VOICE_RATE))
                self._say(errands.PlayingBack(bool(race)))

    def _say(self, *events: Event) -> None:
        self.play(errands.Remarks(events))

    def _players_from(self, game: Game) -> tuple[str, ...]:
        result = self.play(game)
        return result.players if isinstance(result, errands.ErrandDone) else ()

    def enrol(self) -> None:
        if not (witness := self.witness):
            self._say(errands.NeedsMicrophone())
            return
        witness.learning.clear()
        witness.seats.clear()
        players = self._players_from(errands.Enrolment(self.word, self.players, seats=self.channels > 1))
        takes = witness.takes[self.word]
        for player in (each for each in players if witness.learning[each]):
            takes[player] = witness.learning[player]
            try:
                self._store.keep(player, self.word, takes[player])
            except Problem as problem:
                log.warning("%s It will be known for this game only.", problem)
        alike = voices.alike(takes) if self.channels == 1 else []
        self._say(errands.EnrolmentEnded(self.word, players), *map(errands.VoicesAlike, alike))

    def _forget(self, player: str | None) -> None:
        self._store.forget(player)
        for takes in self.witness.takes.values() if self.witness else ():
            for each in [player] if player else list(takes):
                takes.pop(each, None)
        self._say(errands.VoiceForgotten(player))
