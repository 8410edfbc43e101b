"""Checks the name in "Ubongo, Noah!". The decoder is prompted with it, and so also finds it in "Ubongo, now!"."""

from collections.abc import Sequence

from tablevoice.hearing.whisper.candidates import Candidate
from tablevoice.rules.engine.referee import Called

# Log odds, set between synthetic calls with 26 names and with 24 other words after them.
_LEAST_MARGIN = 4.0  # over any other meaning
_MOST_BEHIND = 0.8  # what the decoder writes when it is free to write anything
_MOST_WORSE_FIT = 2.0  # than any other meaning, to the phone head


def has_vague_name(candidates: Sequence[Candidate]) -> bool:
    best = candidates[0]
    if not any(each.name == Called.__name__ and dict(each.slots).get("player") for each in best.parse.intents):
        return False
    others = [each for each in candidates if each.parse.intents != best.parse.intents]
    contrary = (each for each in others if any(intent not in each.parse.intents for intent in best.parse.intents))
    return (
        best.behind > _MOST_BEHIND
        or any(each.score > best.score - _LEAST_MARGIN for each in contrary)
        # The decoder skips a repeated word, so only the phone head notices another's call ahead of the named one.
        or any(each.phones > best.phones + _MOST_WORSE_FIT for each in others)
    )
