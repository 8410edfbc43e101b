"""`doctor --hearing`: each player says a dozen things, and is told what would help. No sound is stored."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from hassil.expression import TextChunk

from tablevoice.app.equipment import Equipment
from tablevoice.dialogue.output import Output
from tablevoice.hearing import levels
from tablevoice.hearing.buffers import AudioHistory
from tablevoice.hearing.heard import Heard, Vocabulary
from tablevoice.language.grammar import Begin, Grammar, Intent
from tablevoice.rules.engine.steps import Event

_PATIENCE_SECONDS, _LONGEST_SECONDS = 6, 15  # for an answer to begin, and to end
_MOST_SILENCES = 3  # running, after which the player is taken to be away
_GOOD_SHARE = 0.8
_CLEAR_DB = 14  # a voice that is this far above the room is seldom misheard for that reason
_DROWNING_DB = 6  # a narrator who is this much louder than a player cannot be interrupted by them
_CLIPPED_SHARE = 0.002


class HearingCheckBegan(Event): ...


@dataclass(frozen=True)
class SayAfterMe(Event):
    player: str | None  # named only the first time
    words: str


@dataclass(frozen=True)
class HearingScore(Event):
    player: str | None
    understood: int
    tried: int


@dataclass(frozen=True)
class HearingAdvice(Event):
    advice: str  # none, unmute, clipping, closer, volume or microphone


class Take(NamedTuple):
    understood: bool
    above_room: float  # decibels
    above_narrator: float
    clipped: float  # the share of samples


def advice_for(takes: Sequence[Take], tried: int) -> Iterator[str]:
    if not takes:
        yield "unmute"
        return
    typical = Take(*np.median(takes, axis=0))
    struggles = sum(each.understood for each in takes) < _GOOD_SHARE * tried
    clipping, faint = (
        typical.clipped > _CLIPPED_SHARE,
        typical.above_room < _CLEAR_DB or len(takes) < _GOOD_SHARE * tried,
    )
    found = {
        "clipping": clipping,
        "closer": faint,
        "volume": typical.above_narrator < -_DROWNING_DB,
        "microphone": struggles and not (clipping or faint),
    }
    yield from [name for name, applies in found.items() if applies] or ["none"]


class HearingCheck:
    """It runs outside the dialogue session, so that "pause" is only a word to be tried."""

    def __init__(self, equipment: Equipment, audio: AudioHistory, output: Output, phrases: Sequence[str]) -> None:
        self._source, self._audio, self._output, self._phrases = equipment.source, audio, output, phrases
        grammar = Grammar()
        for each in phrases:
            begun = grammar.link(grammar.START, grammar.node(), Begin(Intent(each), 0))
            grammar.link(grammar.add(begun, TextChunk(each), {}, {}), grammar.END)
        grammar.examples = list(phrases)
        self._vocabulary = Vocabulary(grammar)

    def _listen(self) -> list[Heard]:
        self._source.advance(not self._output.playback.busy)
        self._output.advance(self._source.now)
        return list(self._source.heard(lambda _: self._vocabulary))

    def _say(self, *events: Event) -> None:
        self._output.tell(events)
        while self._output.playback.busy:
            self._listen()

    def _try(self, prompt: SayAfterMe) -> Take | None:
        """None if nothing was heard."""
        source, began = self._source, self._source.now
        self._say(prompt)
        asked, narrator = source.now, levels.speech_level(self._audio.raw.mono(began, source.now))
        self._output.playback.chime("listening")
        while source.now - asked < (_PATIENCE_SECONDS if source.speech_since is None else _LONGEST_SECONDS):
            for heard in (each for each in self._listen() if each.end > asked):
                understood = heard.sure and heard.intents == (Intent(prompt.words),)
                self._output.view.heard(heard, understood)
                voice = self._audio.raw.mono(heard.onset, heard.end)
                level, room = levels.speech_level(voice), levels.background(self._audio.raw.mono(began, source.now))
                return Take(understood, level - room, level - narrator, float(np.mean(np.abs(voice.samples) > 0.98)))
        return None

    def run(self, players: Sequence[str | None]) -> bool:
        """Whether everybody was understood well."""
        self._say(HearingCheckBegan())
        well = True
        for player in players:
            results: list[Take | None] = []
            for words in self._phrases:
                if results[-_MOST_SILENCES:] != [None] * _MOST_SILENCES:
                    results.append(self._try(SayAfterMe(None if results else player, words)))
            takes = [each for each in results if each]
            understood = sum(each.understood for each in takes)
            self._say(
                HearingScore(player, understood, len(results)), *map(HearingAdvice, advice_for(takes, len(results)))
            )
            well &= understood >= _GOOD_SHARE * len(results)
        return well
