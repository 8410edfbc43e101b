"""A family that says, at random, whatever any game asks of it. It stands in for a script."""

import random

from tablevoice.dialogue.commands import Undo
from tablevoice.hearing.heard import as_typed
from tablevoice.rules.engine.answers import Answered
from tablevoice.rules.engine.steps import choices

_SLICE_SECONDS = 0.25
_THINKING_SECONDS = 0.5, 1, 2, 4, 12  # a long thought lets a timer run out
_UNDOING = 0.03  # of all that it says


class RandomFamily:
    level_db = speech_since = None

    def __init__(self, phrase, seed, *, silent_until=0):
        self.now, self.ended = 0.0, False
        self._phrase, self._chance, self._silent_until = phrase, random.Random(seed), silent_until
        self._speaks_at = None

    def advance(self, ready):
        self.now += _SLICE_SECONDS
        self.think(ready)

    def think(self, ready):
        if not ready:
            self._speaks_at = None
        elif self._speaks_at is None:
            self._speaks_at = max(self._silent_until, self.now + self._chance.choice(_THINKING_SECONDS))

    def command(self, vocabulary):
        """What it wants now, if anything."""
        if self._speaks_at is None or self.now < self._speaks_at:
            return None
        self._speaks_at, expected = None, vocabulary(self.now)
        if self._chance.random() < _UNDOING:
            return Undo()
        asked = [each for each in choices(expected.offers) if type(each).__name__ != "Goodbye"]
        return self._chance.choice(asked) if asked else Answered("a banana") if expected.free else None

    def words(self, vocabulary):
        command = self.command(vocabulary)
        return command.text if isinstance(command, Answered) else command and self._phrase(command)

    def heard(self, vocabulary):
        if words := self.words(vocabulary):
            yield as_typed(words, self.now, vocabulary(self.now))
