"""The lobby at the table, with what may interrupt it: a lesson, a question about the rules, and the replay."""

from collections.abc import Callable
from functools import cache

from tablevoice.app import catalogue
from tablevoice.app.errands.lessons import Teaching, TeachUs
from tablevoice.app.errands.voice_dialogues import PlayBack
from tablevoice.app.errands.voices import VoiceErrands
from tablevoice.app.lobby.commands import GoBack
from tablevoice.app.lobby.dialogue import Lobby
from tablevoice.app.table import Table, unsaved
from tablevoice.rules.engine.steps import Command, Offer, Result, offer


class BetweenGames:
    def __init__(self, table: Table, new_lobby: Callable[[], Lobby], seed: int, voices: VoiceErrands | None) -> None:
        self._table, self._voices = table, voices
        self.went_back = False
        self._history = unsaved(new_lobby, seed)
        self._questions = cache(table.lessons.questions)
        self._lessons = {game: steps for game in catalogue.GAMES if (steps := table.lessons.steps(game))}

    @property
    def _game(self) -> str | None:
        assert isinstance(self._history.run.game, Lobby)
        return self._history.run.game.game

    def play(self) -> Result | None:
        return self._table.play(self._table.activity(self._history, self.offers), self.run)

    def offers(self) -> tuple[Offer, ...]:
        replay = [offer(PlayBack).unlisted()] if self._voices else []
        back = [offer(GoBack).tapped_only()] if self._game else []
        return *back, offer(TeachUs, game=self._lessons).unlisted(), *self._questions(self._game), *replay

    def run(self, errand: Command) -> bool:
        """True if the table wants to choose another game."""
        self.went_back = isinstance(errand, GoBack)
        if isinstance(errand, TeachUs):
            game = errand.game or self._game
            lessons = {game: self._lessons[game]} if game and game in self._lessons else self._lessons
            self._table.converse(Teaching(lessons), self._questions(game))
        elif self._voices and not self.went_back:
            self._voices.run(errand)
        return self.went_back
