"""Gives calls the names that were shouted with them."""

from dataclasses import replace
from typing import NamedTuple

from tablevoice.hearing.callers.crowds import nobodys
from tablevoice.hearing.callers.rivals import untimed_after
from tablevoice.hearing.onsets import CLEAN_ERROR, MASKED_ERROR
from tablevoice.hearing.recogniser import Clip, Reading
from tablevoice.language.normalise import letters
from tablevoice.rules.engine.race import OVERLAP, Call
from tablevoice.rules.engine.referee import Called
from tablevoice.rules.engine.steps import Value
from tablevoice.sound import decibels

_CALL_SECONDS = 0.45  # about the shortest that a call can be
_NAMED_CALL_SECONDS = 2.0  # and the longest, with its name


class _Shout(NamedTuple):
    names: list[Value | None]  # one for each call that was read
    words: int  # how often the call word was read
    name_last: bool  # the first name came after the call word


def with_names(
    calls: list[Call], passed_over: Call | None, reading: Reading, clip: Clip, onset: float, end: float
) -> list[Call]:
    intents = reading.parse.intents if reading.parse and reading.sure else ()
    slots = [dict(each.slots) for each in intents if each.name == Called.__name__]
    names = [each.get("player") for each in slots]
    if not any(names):
        return calls
    if reading.vague_name and any(each.player for each in calls):
        return calls  # a voice or a seat is better evidence
    said = letters(reading.text)
    shout = _Shout(names, said.count(letters(str(slots[0]["word"]))), said.endswith(letters(str(names[0]))))
    if calls and passed_over and onset < passed_over.onset < end and shout.words == 1:
        # A recogniser would have read a repeat in the same voice, so this may be the one who gave the name.
        calls = sorted([*calls, passed_over], key=lambda call: call.onset)
    named = _named(calls, shout, clip, onset, end)
    # A vague name still shows that somebody called, and where.
    return [nobodys(each) if reading.vague_name and each.evidence == "name" else each for each in named]


def _named(calls: list[Call], shout: _Shout, clip: Clip, onset: float, end: float) -> list[Call]:
    if any(call.evidence == "seat" for call in calls):
        return calls  # a seat knows both who and when, even in a crowd
    # Calls from before this utterance are somebody else's.
    earlier, calls = (
        [each for each in calls if (each.onset < onset - MASKED_ERROR) == before] for before in (True, False)
    )
    calls = [each for each in calls if each.evidence != OVERLAP or each.error]
    if len(shout.names) > 1:
        return earlier + _one_name_each(calls, shout.names, onset, end)
    if calls and end - calls[-1].onset > _NAMED_CALL_SECONDS:
        return earlier + calls  # the name may belong to a later call that was missed
    return earlier + _one_name(calls, shout, clip, onset)


def _one_name(calls: list[Call], shout: _Shout, clip: Clip, onset: float) -> list[Call]:
    name, last = str(shout.names[0]), shout.name_last
    named = Call(name, onset, "name", CLEAN_ERROR)
    if not calls:
        return [named]
    # Of two voices the recogniser reads the louder, unless it has read both.
    loudest = max(calls, key=lambda call: decibels(clip.between(call.onset, call.onset + _CALL_SECONDS).samples))
    own = next((call for call in calls if call.player == name), calls[-1] if shout.words > 1 and last else loudest)
    before, after = calls[: calls.index(own)], calls[calls.index(own) + 1 :]
    if not own.player and any(call.evidence != OVERLAP for call in after):
        return calls  # the word may have been read from one call, and the name from the next
    late = own.onset - onset >= _CALL_SECONDS
    if (before and last) or (late and (before or last)):  # "Maya, Ubongo!" begins with its name
        rivals = before or [Call.unclaimed(onset, CLEAN_ERROR)]
        return [*rivals, Call(name, own.onset, "name", own.error), *after]
    if calls[0].player not in (name, None):  # the sound began in another's voice
        first = Call.unclaimed(onset, CLEAN_ERROR)
        return [first, untimed_after(first), *after]
    return [replace(named, evidence="voice") if calls[0].player else named, *after]


def _one_name_each(calls: list[Call], names: list[Value | None], onset: float, end: float) -> list[Call]:
    timed = [call for call in calls if call.evidence != OVERLAP]
    if len(timed) != len(names):
        timed = [Call.unclaimed(onset, CLEAN_ERROR), Call.unclaimed((onset + end) / 2, MASKED_ERROR)]
    return [
        replace(call, player=str(name), evidence="name", confidence=1) if name else call
        for call, name in zip(timed, names, strict=True)
    ]
