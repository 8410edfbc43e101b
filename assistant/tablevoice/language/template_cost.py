"""How much work it would be to build templates into a grammar, counted without building it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import factorial

from hassil.expression import Alternative, Expression, Group, ListReference, Permutation, RuleReference, TextChunk

MOST_STEPS = 300_000
MOST_STEPS_IN_GAME = 100_000  # for all of its intents; the rest is left for names, corrections and second commands
_DEEPEST_RULES = 5  # deeper ones are refused for that


@dataclass
class CostBudget:
    rules: Mapping[str, Expression]
    lists: Mapping[str, Sequence[object]]
    steps_left: int

    def allows(self, expression: Expression) -> bool:
        self._walk(expression, 1, 0)
        return self.steps_left >= 0

    def _walk(self, part: Expression, beginnings: int, depth: int) -> int:
        """`beginnings` counts the ways in which the word being written may have begun. Returns the same, after."""
        self.steps_left -= beginnings
        if self.steps_left < 0:
            return 0
        match part:
            case TextChunk() if " " in part.text:
                return 1
            case Alternative():
                return sum(self._walk(item, beginnings, depth) for item in part.items)
            case Group():
                before = self.steps_left
                for item in part.items:
                    beginnings = self._walk(item, beginnings, depth)
                if isinstance(part, Permutation):
                    self.steps_left -= (before - self.steps_left) * (factorial(min(len(part.items), 12)) - 1)
            case RuleReference() if part.rule_name in self.rules and depth < _DEEPEST_RULES:
                return self._walk(self.rules[part.rule_name], beginnings, depth + 1)
            case ListReference():
                beginnings *= max(1, len(self.lists.get(part.list_name, ())))
                self.steps_left -= beginnings
        return beginnings
