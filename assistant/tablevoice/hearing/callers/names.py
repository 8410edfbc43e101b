"""Gives calls the names that were shouted with them."""

from dataclasses import replace

from tablevoice.hearing.callers.pitch import begins_in_another_voice
from tablevoice.hearing.callers.witness import CLEAN_ERROR, MASKED_ERROR
from tablevoice.hearing.recogniser import Clip, Reading
from tablevoice.language.words import letters
from tablevoice.rules.engine.race import OVERLAP, Call
from tablevoice.rules.engine.referee import Called
from tablevoice.rules.engine.steps import Value
from tablevoice.sound import decibels

_CALL_SECONDS = 0.45  # about the shortest that a call can be


def with_names(calls: list[Call], reading: Reading, clip: Clip, onset: float, end: float) -> list[Call]:
    intents = reading.parse.intents if reading.parse and reading.sure else ()
    names = [dict(each.slots).get("player") for each in intents if each.name == Called.__name__]
    if not any(names):
        return calls
    if any(call.evidence == "seat" for call in calls):
        return calls  # a seat knows both who and when, even in a crowd
    # Calls from before this utterance are somebody else's.
    earlier, calls = (
        [each for each in calls if (each.onset < onset - MASKED_ERROR) == before] for before in (True, False)
    )
    if len(names) == 1 and (placed := _after_another(calls, str(names[0]), reading.text, clip, onset)):
        return earlier + placed
    return earlier + _named(calls, names, clip, onset, end)


def _after_another(calls: list[Call], name: str, said: str, clip: Clip, onset: float) -> list[Call]:
    """Of two voices the recogniser reads the louder. If that one called late, the sound began with a rival."""
    own = max(
        calls, key=lambda call: decibels(clip.between(call.onset, call.onset + _CALL_SECONDS).samples), default=None
    )
    if not own or own.onset - onset < _CALL_SECONDS or calls[0].player == name:
        return []
    before = [each for each in calls if each.onset < own.onset]
    if not before and not letters(said).endswith(letters(name)):
        return []  # "Maya, Ubongo!"
    return [*(before or [Call(None, onset, "none", CLEAN_ERROR, 0)]), Call(name, own.onset, "name", own.error)]


def _named(calls: list[Call], names: list[Value | None], clip: Clip, onset: float, end: float) -> list[Call]:
    if len(names) == 1:
        # "Maya, Ubongo!" is one call, from its first sound, unless that sound was in another's voice.
        named, voice = Call(str(names[0]), onset, "name", CLEAN_ERROR), calls[0].player if calls else None
        if voice == named.player or not (voice or begins_in_another_voice(clip, onset, end)):
            return [named]
        return [Call(None, onset, "none", CLEAN_ERROR, 0), replace(named, onset=onset + MASKED_ERROR)]
    timed = [call for call in calls if call.evidence != OVERLAP]
    if len(timed) != len(names):
        timed = [Call(None, onset, "none", CLEAN_ERROR, 0), Call(None, (onset + end) / 2, "none", MASKED_ERROR, 0)]
    return [
        replace(call, player=str(name), evidence="name", confidence=1) if name else call
        for call, name in zip(timed, names, strict=True)
    ]
