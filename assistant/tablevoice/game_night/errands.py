"""Runs the errands about voices: what they need of hearing, the voice store and the speaker."""

import logging
from pathlib import Path

from tablevoice import folders, games
from tablevoice.devices.views import print_json
from tablevoice.game_night.choices import Choices
from tablevoice.game_night.table import Table
from tablevoice.hearing.callers import voices
from tablevoice.hearing.callers.store import VoiceStore
from tablevoice.problems import Problem
from tablevoice.rules import errands
from tablevoice.rules.engine.steps import Command, Game, Offer
from tablevoice.sound import RATE, VOICE_RATE, resample
from tablevoice.terminal.text import echo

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
        echo(f"Voice prints deleted: {count}")


def move_voice(table: Table, was: str, now: str) -> None:
    """For a player who has a new name. A print that is stored under that name already is left alone."""
    store, witness = VoiceStore(voices_folder()), table.equipment.witness
    for takes in witness.takes.values() if witness else ():
        if was in takes:
            takes.setdefault(now, takes.pop(was))
    stored = {entry.call: store.takes(entry.call, (was, now)) for entry in games.GAMES.values() if entry.call}
    if any(stored.values()) and not any(now in takes for takes in stored.values()):
        for word, takes in stored.items():
            if takes:
                store.keep(now, word, takes[was])
        store.forget(was)


class VoiceErrands:
    def __init__(self, table: Table, word: str, players: tuple[str, ...]) -> None:
        self.word, self.players = word, players
        self.witness = table.equipment.witness  # None where words are typed
        self._table, self._say = table, table.say
        self._store = VoiceStore(voices_folder())
        self._recall()

    def _recall(self) -> None:
        if self.witness:
            self.witness.takes[self.word] = self._store.takes(self.word, self.players) | self.witness.takes[self.word]

    @property
    def seated(self) -> bool:
        """Every player has claimed a microphone, in an earlier game."""
        return set(self.players) <= set(self.witness.seats.values() if self.witness else ())

    def offers(self) -> tuple[Offer, ...]:
        return errands.errands(self.players)

    def reseat(self, was: str, now: str) -> None:
        self.players = tuple(now if each == was else each for each in self.players)
        if self.witness:
            self.witness.seats.update({channel: now for channel, each in self.witness.seats.items() if each == was})
        self._recall()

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
                if race and (studio := self._table.equipment.studio):
                    loud = race.samples * 0.8 / max(1e-3, float(abs(race.samples).max()))
                    studio.load_replay(resample(loud, RATE * _REPLAY_SPEED, VOICE_RATE))
                self._say(errands.PlayingBack(bool(race)))

    def _players_from(self, game: Game) -> tuple[str, ...]:
        result = self._table.converse(game)
        return result.players if isinstance(result, errands.ErrandDone) else ()

    def enrol(self) -> None:
        if not (witness := self.witness):
            self._say(errands.NeedsMicrophone())
            return
        witness.learning.clear()
        witness.seats.clear()
        players = self._players_from(
            errands.Enrolment(self.word, self.players, seats=self._table.equipment.channels > 1)
        )
        takes = witness.takes[self.word]
        for player in (each for each in players if witness.learning[each]):
            takes[player] = witness.learning[player]
            try:
                self._store.keep(player, self.word, takes[player])
            except Problem as problem:
                log.warning("%s It will be known for this game only.", problem)
        alike = voices.alike(takes) if self._table.equipment.channels == 1 else []
        self._say(errands.EnrolmentEnded(self.word, players), *map(errands.VoicesAlike, alike))

    def _forget(self, player: str | None) -> None:
        try:
            self._store.forget(player)
        except Problem as problem:
            log.warning("%s", problem)
            self._say(errands.VoiceNotForgotten())
            return
        for takes in self.witness.takes.values() if self.witness else ():
            for each in [player] if player else list(takes):
                takes.pop(each, None)
        self._say(errands.VoiceForgotten(player))
