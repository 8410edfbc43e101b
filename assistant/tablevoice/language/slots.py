"""Fills a command's slots from what a sentence mentions. Nothing is guessed: what is left over makes it doubtful."""

from collections.abc import Mapping, Sequence
from dataclasses import MISSING, dataclass, fields
from typing import NamedTuple

from tablevoice.language.grammar import Intent
from tablevoice.language.mentions import Cues, Mention, SlotKind, Words, find
from tablevoice.language.normalise import letters
from tablevoice.rules.engine.steps import Command, Offer, Tier, Value

_UNIT_LETTERS = 4  # "second" names the slot `seconds`, and "sided" names `sides`


def slot_kinds(kind: type[Command]) -> dict[str, SlotKind]:
    return {
        each.name: "player" if each.name in kind.player_slots else "number" if "int" in str(each.type) else "choice"
        for each in fields(kind)
    }


class Filled(NamedTuple):
    intent: Intent | None  # None if the sentence does not say enough
    doubtful: bool = False


@dataclass(frozen=True, eq=False)
class Target:
    """All the offers of one command, with the ways to name each value of their slots."""

    kind: type[Command]
    offers: tuple[Offer, ...]
    kinds: Mapping[str, SlotKind]  # of the slots that are offered
    values: Mapping[str, Mapping[str, Value]]  # by slot, then by letters
    telling_words: Mapping[str, Value]  # each is in the name of just one value that is asked for

    @property
    def asked(self) -> bool:
        return any(each.tier is Tier.ASKED for each in self.offers)

    @property
    def first_slot(self) -> str | None:
        return next(iter(self.kinds), None)

    def admits(self, slots: Sequence[tuple[str, Value]]) -> bool:
        """Whether one of the offers allows all of these values."""
        return any(all(value in dict(each.slots).get(slot, ()) for slot, value in slots) for each in self.offers)

    def mentions(self, words: Words, wanted: SlotKind, cues: Cues) -> list[Mention]:
        slots = [self.values[slot] for slot, kind in self.kinds.items() if kind == wanted]
        found = [each for values in slots for each in find(words, values)]
        if not found and wanted == "choice":
            found = find(words, self.telling_words)
        return sorted(cues.with_negation(words, dict.fromkeys(found)))

    def is_plainly_named(self, words: Words, cues: Cues) -> bool:
        """Whether a choice is given by several words, or by the last of its name. Any other may be a coincidence."""
        mentions = self.mentions(words, "choice", cues)
        return any(x.end - x.start > 1 or letters(str(x.value)).endswith(letters(words[x.start])) for x in mentions)

    def fill(self, words: Words, described: Sequence[tuple[str, Value]], cues: Cues) -> Filled:
        """`described` has the values that the sentence was found to mean. One that it names outright comes first."""
        slots: dict[str, Value] = {}
        named = [*self.mentions(words, "choice", cues), *self.mentions(words, "player", cues)]
        numbers = [each for each in cues.numbers_in(words) if not any(map(each.overlaps, named))]
        counts = "number" in self.kinds.values()
        doubtful = counts and cues.changes_an_amount(words)
        for mention in (each for each in (*named, *(numbers if counts else ())) if not each.negated):
            if mention.value in slots.values():
                continue
            if slot := self._slot_for(mention, words, slots):
                slots[slot] = mention.value
            elif isinstance(mention.value, int):
                doubtful = True
                slots |= {"number": mention.value} if list(slots) == ["number"] == list(self.kinds) else {}
            else:
                return Filled(None)
        refused = {each.value for each in (*named, *(numbers if counts else ())) if each.negated}
        if refused and not slots:
            return Filled(self._only_other(refused))
        doubtful |= any(isinstance(value, int) and slot not in slots for slot, value in described)
        slots = dict(described) | slots
        if any(each.default is MISSING and each.name not in slots for each in fields(self.kind)):
            return Filled(None)
        return Filled(Intent(self.kind.__name__, tuple(sorted(slots.items()))), doubtful)

    def _slot_for(self, mention: Mention, words: Words, filled: Mapping[str, Value]) -> str | None:
        free = [slot for slot in self.kinds if slot not in filled]
        if isinstance(mention.value, int):
            unit = "".join(words[mention.end : mention.end + 1])[:_UNIT_LETTERS]
            numbers = [slot for slot in free if self.kinds[slot] == "number"]
            by_unit = [slot for slot in numbers if slot[:_UNIT_LETTERS] == unit]
            alone = list(self.kinds.values()).count("number") == 1
            return next(iter(by_unit or [slot for slot in numbers if alone or slot == "number"]), None)
        return next((slot for slot in free if mention.value in self.values.get(slot, {}).values()), None)

    def _only_other(self, refused: set[Value]) -> Intent | None:
        """ "Not the pond" is an answer when just one other is left."""
        asked = (value for each in self.offers if each.tier is Tier.ASKED for value in each.slots[0][1])
        others = [each for each in asked if each not in refused]
        slot = self.first_slot
        choosing = slot and self.kinds[slot] == "choice" and len(others) == 1
        return Intent(self.kind.__name__, ((slot, others[0]),)) if slot and choosing else None
