"""Runs the errands about voices: what they need of hearing, the voice store and the speaker."""

import logging

from tablevoice.app import catalogue
from tablevoice.app.errands import voice_dialogues as said
from tablevoice.app.errands.common import AskWho
from tablevoice.app.table import Table
from tablevoice.files import folders
from tablevoice.hearing.callers import voices
from tablevoice.hearing.callers.store import VoiceStore
from tablevoice.problems import Problem
from tablevoice.rules.engine.steps import Command, Offer, offer
from tablevoice.sound import RATE, VOICE_RATE, resample

log = logging.getLogger(__name__)

_REPLAY_SPEED = 0.6


def voice_store() -> VoiceStore:
    return VoiceStore(folders.home() / "voices")


def move_voice(table: Table, was: str, now: str) -> None:
    """For a player who has a new name. A print that is stored under that name already is left alone."""
    store, callers = voice_store(), table.equipment.callers
    for takes in callers.prints.values() if callers else ():
        if was in takes:
            takes.setdefault(now, takes.pop(was))
    stored = {entry.call: store.takes(entry.call, (was, now)) for entry in catalogue.GAMES.values() if entry.call}
    if any(stored.values()) and not any(now in takes for takes in stored.values()):
        for word, takes in stored.items():
            if takes:
                store.keep(now, word, takes[was])
        store.forget(was)


class VoiceErrands:
    def __init__(self, table: Table, word: str, players: tuple[str, ...]) -> None:
        self.word, self.players = word, players
        self.callers = table.equipment.callers  # None where words are typed
        self._table, self._say = table, table.say
        self._store = voice_store()
        self._recall()

    def _recall(self) -> None:
        if self.callers:
            self.callers.prints[self.word] = self._store.takes(self.word, self.players) | self.callers.prints[self.word]

    @property
    def seated(self) -> bool:
        """Every player has claimed a microphone, in an earlier game."""
        return set(self.players) <= set(self.callers.seats.values() if self.callers else ())

    def offers(self) -> tuple[Offer, ...]:
        offers = (
            offer(said.LearnVoices),
            offer(said.ForgetVoice, player=self.players),
            offer(said.ForgetAllVoices),
            offer(said.PlayBack),
        )
        return tuple(each.unlisted() for each in offers)

    def seat(self, players: tuple[str, ...]) -> None:
        self.players = players
        self._recall()

    def reseat(self, was: str, now: str) -> None:
        self.players = tuple(now if each == was else each for each in self.players)
        if self.callers:
            self.callers.seats.update({channel: now for channel, each in self.callers.seats.items() if each == was})
        self._recall()

    def run(self, errand: Command) -> None:
        match errand:
            case said.LearnVoices():
                self.enrol()
            case said.ForgetVoice(None):
                for player in self._table.converse(AskWho(said.WhoseVoice(), self.players)):
                    self._forget(player)
            case said.ForgetVoice(player):
                self._forget(player)
            case said.ForgetAllVoices():
                self._forget(None)
            case said.PlayBack():
                race = self.callers.last_race if self.callers else None
                if race and (synthesiser := self._table.equipment.synthesiser):
                    loud = race.samples * 0.8 / max(1e-3, float(abs(race.samples).max()))
                    synthesiser.load_replay(resample(loud, RATE * _REPLAY_SPEED, VOICE_RATE))
                self._say(said.PlayingBack(bool(race)))

    def enrol(self) -> None:
        if not (callers := self.callers):
            self._say(said.NeedsMicrophone())
            return
        callers.enrolment.clear()
        callers.seats.clear()
        players = self._table.converse(
            said.Enrolment(self.word, self.players, seats=self._table.equipment.channels > 1)
        )
        takes = callers.prints[self.word]
        for player in (each for each in players if callers.enrolment[each]):
            takes[player] = callers.enrolment[player]
            try:
                self._store.keep(player, self.word, takes[player])
            except Problem as problem:
                log.warning("%s It will be known for this game only.", problem)
        alike = voices.alike(takes) if self._table.equipment.channels == 1 else []
        self._say(said.EnrolmentEnded(self.word, players), *map(said.VoicesAlike, alike))

    def _forget(self, player: str | None) -> None:
        try:
            self._store.forget(player)
        except Problem as problem:
            log.warning("%s", problem)
            self._say(said.VoiceNotForgotten())
            return
        for takes in self.callers.prints.values() if self.callers else ():
            for each in [player] if player else list(takes):
                takes.pop(each, None)
        self._say(said.VoiceForgotten(player))
