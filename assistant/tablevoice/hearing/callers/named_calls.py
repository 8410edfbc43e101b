"""Gives calls the names that were shouted with them."""

from tablevoice.hearing.asr.recogniser import Clip, Hypothesis
from tablevoice.hearing.callers.overlap import unclaimed, untimed_after
from tablevoice.hearing.tuning import NamedCalls, Onsets
from tablevoice.language.normalise import letters
from tablevoice.rules.engine.race import OVERLAP, Call
from tablevoice.rules.engine.referee import Called
from tablevoice.rules.engine.steps import Value
from tablevoice.sound import decibels


def with_names(
    calls: list[Call], skipped: Call | None, said: Hypothesis, clip: Clip, onset: float, end: float
) -> list[Call]:
    slots = [dict(each.slots) for each in said.intents if said.sure and each.name == Called.__name__]
    names = [each.get("player") for each in slots]
    doubtful = said.doubtful_name or (said.incomplete and sum(each.evidence != OVERLAP for each in calls) < 2)
    if not any(names) or (doubtful and any(each.player for each in calls)):
        return calls
    text, name = letters(said.text), str(names[0])
    repeats = text.count(letters(str(slots[0]["word"])))
    if skipped and onset < skipped.onset < end - NamedCalls.MIN_CALL_SECONDS and repeats == 1:
        # A repeat in the same voice would have been decoded, so this may be the player who gave the name.
        calls = sorted([*calls, skipped], key=lambda call: call.onset)
    if not any(call.evidence == "seat" for call in calls):  # a seat is better evidence than a name
        earlier = [each for each in calls if each.onset < onset - Onsets.MASKED_ERROR]  # from before this utterance
        calls = [each for each in calls if each not in earlier and (each.evidence != OVERLAP or each.error)]
        if len(names) > 1:
            calls = _one_name_each(calls, names, onset, end)
        elif not calls:
            calls = [Call(name, onset, "name", Onsets.CLEAN_ERROR)]
        elif (
            end - calls[-1].onset <= NamedCalls.MAX_NAMED_CALL_SECONDS
        ):  # or the name may belong to a call that was missed
            calls = _one_name(calls, name, clip, onset, repeated=repeats > 1, last=text.endswith(letters(name)))
        calls = earlier + calls
    # A doubtful name still shows that somebody called, and when.
    return [unclaimed(each) if doubtful and each.evidence == "name" else each for each in calls]


def _one_name(calls: list[Call], name: str, clip: Clip, onset: float, *, repeated: bool, last: bool) -> list[Call]:
    """`repeated` is whether the call word was decoded more than once, and `last` whether the name came after it."""
    # Of two voices the recogniser decodes the louder, unless it has decoded both.
    loudest = max(
        calls, key=lambda call: decibels(clip.between(call.onset, call.onset + NamedCalls.MIN_CALL_SECONDS).samples)
    )
    own = next((call for call in calls if call.player == name), calls[-1] if repeated and last else loudest)
    before, after = calls[: calls.index(own)], calls[calls.index(own) + 1 :]
    if not own.player and any(call.evidence != OVERLAP for call in after):
        return calls  # the word may come from one call, and the name from the next
    opening = Call.unclaimed(onset, Onsets.CLEAN_ERROR)
    late = own.onset + own.error - onset >= NamedCalls.MIN_CALL_SECONDS  # another call may fit in before it
    if (before and last) or (late and (before or last)):  # the speech before it was not its own name
        return [*(before or [opening]), Call(name, own.onset, "name", own.error), *after]
    if calls[0].player not in (name, None):  # the sound began in another's voice
        return [opening, untimed_after(opening), *after]
    return [Call(name, onset, "voice" if calls[0].player else "name", Onsets.CLEAN_ERROR), *after]


def _one_name_each(calls: list[Call], names: list[Value | None], onset: float, end: float) -> list[Call]:
    timed = [call for call in calls if call.evidence != OVERLAP]
    if len(timed) != len(names):
        timed = [Call.unclaimed(onset, Onsets.CLEAN_ERROR), Call.unclaimed((onset + end) / 2, Onsets.MASKED_ERROR)]
    return [
        Call(str(name), call.onset, "name", call.error) if name else call
        for call, name in zip(timed, names, strict=True)
    ]
