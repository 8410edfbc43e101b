"""Gives calls the names that were shouted with them."""

from dataclasses import replace

from tablevoice.hearing.callers.witness import CLEAN_ERROR, MASKED_ERROR
from tablevoice.hearing.recogniser import Reading
from tablevoice.rules.engine.race import OVERLAP, Call
from tablevoice.rules.engine.referee import Called


def with_names(calls: list[Call], reading: Reading, onset: float, end: float) -> list[Call]:
    intents = reading.parse.intents if reading.parse and reading.sure else ()
    names = [dict(each.slots).get("player") for each in intents if each.name == Called.__name__]
    if not any(names):
        return calls
    known = [call.player for call in calls if call.player]
    if any(call.evidence == "seat" for call in calls):
        return calls  # a seat knows both who and when, even in a crowd
    if len(names) == 1:
        # "Maya, Ubongo!" is one call, from its first sound. But if it began in another's voice, two were mixed.
        named = Call(str(names[0]), onset, "name", CLEAN_ERROR)
        return (
            [named]
            if known[:1] in ([], [named.player])
            else [replace(named, player=None, evidence="none", confidence=0)]
        )
    timed = [call for call in calls if call.evidence != OVERLAP]
    if len(timed) != len(names):
        timed = [Call(None, onset, "none", CLEAN_ERROR, 0), Call(None, (onset + end) / 2, "none", MASKED_ERROR, 0)]
    return [
        replace(call, player=str(name), evidence="name", confidence=1) if name else call
        for call, name in zip(timed, names, strict=True)
    ]
