"""Gives calls the names that were shouted with them."""

from dataclasses import replace

from tablevoice.hearing.callers.crowds import nobodys
from tablevoice.hearing.callers.rivals import untimed_after
from tablevoice.hearing.onsets import CLEAN_ERROR, MASKED_ERROR
from tablevoice.hearing.recogniser import Clip, Reading
from tablevoice.language.words import letters
from tablevoice.rules.engine.race import OVERLAP, Call
from tablevoice.rules.engine.referee import Called
from tablevoice.rules.engine.steps import Value
from tablevoice.sound import decibels

_CALL_SECONDS = 0.45  # about the shortest that a call can be
_NAMED_CALL_SECONDS = 2.0  # and the longest, with its name


def with_names(
    calls: list[Call], passed_over: Call | None, reading: Reading, clip: Clip, onset: float, end: float
) -> list[Call]:
    if reading.vague_name and any(each.player for each in calls):
        return calls  # a voice or a seat is better evidence
    if calls and passed_over and onset < passed_over.onset < end and _one_named_word(reading):
        # A recogniser would have read a repeat in the same voice, so this may be the one who gave the name.
        calls = sorted([*calls, passed_over], key=lambda call: call.onset)
    named = _named(calls, reading, clip, onset, end)
    # A vague name still shows that somebody called, and where.
    return [nobodys(each) if reading.vague_name and each.evidence == "name" else each for each in named]


def _shouted(reading: Reading) -> list[dict[str, Value]]:
    intents = reading.parse.intents if reading.parse and reading.sure else ()
    return [dict(each.slots) for each in intents if each.name == Called.__name__]


def _one_named_word(reading: Reading) -> bool:
    said = letters(reading.text)
    return any(each.get("player") and said.count(letters(str(each["word"]))) == 1 for each in _shouted(reading))


def _named(calls: list[Call], reading: Reading, clip: Clip, onset: float, end: float) -> list[Call]:
    shouted = _shouted(reading)
    names = [each.get("player") for each in shouted]
    if not any(names):
        return calls
    if any(call.evidence == "seat" for call in calls):
        return calls  # a seat knows both who and when, even in a crowd
    # Calls from before this utterance are somebody else's.
    earlier, calls = (
        [each for each in calls if (each.onset < onset - MASKED_ERROR) == before] for before in (True, False)
    )
    calls = [each for each in calls if each.evidence != OVERLAP or each.error]
    if len(names) > 1:
        return earlier + _one_name_each(calls, names, onset, end)
    if calls and end - calls[-1].onset > _NAMED_CALL_SECONDS:
        return earlier + calls  # the name may belong to a later call that was missed
    said = letters(reading.text)
    twice = said.count(letters(str(shouted[0].get("word")))) > 1
    return earlier + _one_name(
        calls, str(names[0]), clip, onset, last=said.endswith(letters(str(names[0]))), twice=twice
    )


def _one_name(calls: list[Call], name: str, clip: Clip, onset: float, *, last: bool, twice: bool) -> list[Call]:
    """`last` says that the name came after the call word, and `twice` that the word was read twice."""
    named = Call(name, onset, "name", CLEAN_ERROR)
    if not calls:
        return [named]
    # Of two voices the recogniser reads the louder, unless it has read both.
    loudest = max(calls, key=lambda call: decibels(clip.between(call.onset, call.onset + _CALL_SECONDS).samples))
    own = next((call for call in calls if call.player == name), calls[-1] if twice and last else loudest)
    before, after = calls[: calls.index(own)], calls[calls.index(own) + 1 :]
    if not own.player and any(call.evidence != OVERLAP for call in after):
        return calls  # the word may have been read from one call, and the name from the next
    late = own.onset - onset >= _CALL_SECONDS
    if (before and last) or (late and (before or last)):  # "Maya, Ubongo!" begins with its name
        rivals = before or [Call(None, onset, "none", CLEAN_ERROR, 0)]
        return [*rivals, Call(name, own.onset, "name", own.error), *after]
    if calls[0].player not in (name, None):  # the sound began in another's voice
        first = Call(None, onset, "none", CLEAN_ERROR, 0)
        return [first, untimed_after(first), *after]
    return [replace(named, evidence="voice") if calls[0].player else named, *after]


def _one_name_each(calls: list[Call], names: list[Value | None], onset: float, end: float) -> list[Call]:
    timed = [call for call in calls if call.evidence != OVERLAP]
    if len(timed) != len(names):
        timed = [Call(None, onset, "none", CLEAN_ERROR, 0), Call(None, (onset + end) / 2, "none", MASKED_ERROR, 0)]
    return [
        replace(call, player=str(name), evidence="name", confidence=1) if name else call
        for call, name in zip(timed, names, strict=True)
    ]
