"""Choosing the board and the variants aloud, before the game."""

from dataclasses import dataclass, replace

from tablevoice.games.jumanji.rules.cards import MOST_CHALLENGE_CARDS
from tablevoice.games.jumanji.rules.number_dice import NumberDice
from tablevoice.rules.engine.answers import No, Yes, agrees
from tablevoice.rules.engine.steps import Command, Event, Play, Wait, answer_to, ask, offer

USUAL_SECONDS = 8  # of the sand in the box's timer
LONGER_SECONDS = 15


@dataclass(frozen=True)
class HouseRules:
    virtual_board: bool = False
    virtual_dice: bool = False
    seconds: float = USUAL_SECONDS
    challenge: int = 0
    printed_cards: bool = False
    number_dice: NumberDice = "d8"


@dataclass(frozen=True)
class ChooseRule(Command):
    rule: str


@dataclass(frozen=True)
class ChallengeCards(Command):
    number: int


class HaveYouTheBoard(Event): ...


@dataclass(frozen=True)
class RuleInForce(Event):
    rule: str
    number: int | None = None


@dataclass(frozen=True)
class RulesMenu(Event):
    menu: str


class HowBigAChallenge(Event): ...


# No menu has more than three choices, and any choice can be said at any of them.
_MENUS = {
    "first": ("play", "change the rules"),
    "change the rules": ("easier", "harder", "the pieces"),
    "easier": ("a longer timer", "no timer", "the usual rules"),
    "the pieces": ("the board", "the cards", "the dice"),
    "the board": ("our board", "no board"),
    "the cards": ("printed cards", "spoken cards"),
    "the dice": ("our dice", "no dice", "other dice"),
    "other dice": ("eight sides", "two dice", "one or two dice"),
}
_EVERY_RULE = tuple(rule for rules in _MENUS.values() for rule in rules)


def _changed(rules: HouseRules, rule: str) -> HouseRules:
    match rule:
        case "a longer timer" | "no timer":
            return replace(rules, seconds=0 if rule == "no timer" else LONGER_SECONDS)
        case "our board" | "no board":
            return replace(rules, virtual_board=rule == "no board", virtual_dice=rule == "no board")
        case "our dice" | "no dice":
            return replace(rules, virtual_dice=rule == "no dice")
        case "printed cards" | "spoken cards":
            return replace(rules, printed_cards=rule == "printed cards")
        case "eight sides":
            return replace(rules, number_dice="d8")
        case "two dice":
            return replace(rules, number_dice="2d6")
        case "one or two dice":
            return replace(rules, number_dice="choice")
    return HouseRules(rules.virtual_board, rules.virtual_dice)


def _unusual(rules: HouseRules) -> list[RuleInForce]:
    """What the table should be reminded of, since it is kept from one evening to the next."""
    said = {
        RuleInForce("no board" if rules.virtual_board else "our board"): True,
        RuleInForce("no dice" if rules.virtual_dice else "our dice"): rules.virtual_dice != rules.virtual_board,
        RuleInForce("timer", round(rules.seconds)): rules.seconds != USUAL_SECONDS,
        RuleInForce("challenge", rules.challenge): rules.challenge > 0,
        RuleInForce("printed cards"): rules.printed_cards,
        RuleInForce(rules.number_dice): rules.number_dice != "d8",
    }
    return [each for each, unusual in said.items() if unusual]


def choose(rules: HouseRules, *, ask_board: bool) -> Play[HouseRules]:
    if ask_board and not (yield from agrees(HaveYouTheBoard())):
        rules = _changed(rules, "no board")
    menu = "first"
    while True:
        if menu == "first":
            yield from _unusual(rules)
        offers = offer(ChooseRule, rule=_MENUS[menu]), offer(ChooseRule, rule=_EVERY_RULE).unlisted()
        answers = (offer(Yes).unlisted(), offer(No).unlisted()) if menu == "first" else ()
        command = (yield from ask(Wait(RulesMenu(menu), (*offers, *answers)))).command
        rule = command.rule if isinstance(command, ChooseRule) else _MENUS["first"][isinstance(command, No)]
        menu = rule if rule in _MENUS else "first"
        if rule == "play":
            return rules
        if rule == "harder":
            rules = replace(rules, challenge=(yield from _challenge()))
        elif rule not in _MENUS:
            rules = _changed(rules, rule)


def _challenge() -> Play[int]:
    offers = (
        offer(ChallengeCards, number=range(1, MOST_CHALLENGE_CARDS + 1)),
        offer(ChallengeCards, number=[0]).unlisted(),
    )
    return (yield from answer_to(Wait(HowBigAChallenge(), offers), ChallengeCards)).number
