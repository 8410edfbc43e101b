"""How Ubongo is set up."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tablevoice.app.entry import Entry, Options
from tablevoice.files.document import did_you_mean
from tablevoice.games.ubongo import bests
from tablevoice.games.ubongo.rules import setup_questions
from tablevoice.games.ubongo.rules.commands import CALL, SoloMinutes
from tablevoice.games.ubongo.rules.game import Ubongo
from tablevoice.games.ubongo.rules.house_rules import UbongoSetup
from tablevoice.games.ubongo.rules.pieces import PIECES
from tablevoice.games.ubongo.rules.solo import Solo, SoloResult
from tablevoice.language.normalise import letters
from tablevoice.problems import Problem
from tablevoice.rules.engine.steps import Play, Result

_SOLO = ("solo_minutes", "solo_puzzles")
_NOT_FOR_SOLO = ("timer", "timers", "no_luck", "gems")
_REMEMBERED = ("boards", "board_set", "level")


def _written(flag: str) -> str:
    return f"--{flag.replace('_', '-')}"


def _by_player(options: Options, flag: str) -> dict[str, Any]:
    """A flag gives one value for everyone, or values for some players by name."""
    given, seats = options.flags.get(flag, {}), {letters(player): player for player in options.teams}
    if not isinstance(given, Mapping):
        return dict.fromkeys(options.teams, given)
    for name in given:
        if seats and letters(name) not in seats:
            raise Problem(f"{_written(flag)} names {name}, who is not playing: {did_you_mean(name, options.teams)}")
    return {seats[letters(name)]: value for name, value in given.items() if seats}


def _check(options: Options) -> None:
    flags, solo = options.flags, [flag for flag in _SOLO if flag in options.flags]
    if solo and len(options.teams) > 1:
        raise Problem(f"{_written(solo[0])} is for one player, not {len(options.teams)}.")
    if solo and (clash := [flag for flag in (*solo[1:], *_NOT_FOR_SOLO) if flag in flags]):
        raise Problem(f"{_written(clash[0])} cannot go with {_written(solo[0])}. Leave one of them out.")
    if flags.get("no_luck") and flags.get("gems") == "table":
        raise Problem("With --no-luck nothing is drawn from the pouch. Leave out --gems table.")
    if "board_set" in flags and flags.get("boards") != "printed":
        raise Problem("--board-set says which boards you printed. Add --boards printed.")
    if "expert" in _by_player(options, "level").values() and flags.get("boards", "box") == "box":
        raise Problem("The box has no expert plates. Add --boards page, or print some and add --boards printed.")


def _fields(options: Options) -> dict[str, Any]:
    _check(options)
    flags, alone = options.flags, next(iter(options.teams), None)
    return {
        **{flag: flags.get(flag) for flag in ("gems", "boards", "board_set", *_SOLO)},
        "luck": not flags.get("no_luck"),
        "seconds": flags.get("timer"),
        "timers": _by_player(options, "timers"),
        "levels": _by_player(options, "level"),
        "page": options.page and "boards" not in flags,
        "bests": bests.read().of(alone) if alone and flags.keys() & _SOLO else (),
    }


def _on_the_page(flags: Mapping[str, Any]) -> bool:
    return flags.get("boards") == "page"


def _ask(options: Options) -> Play[Options]:
    flags, players = dict(options.flags), tuple(options.teams)
    if _on_the_page(flags) and not options.page:  # remembered from an evening with a screen
        flags = {flag: value for flag, value in flags.items() if flag not in _REMEMBERED}
    if "boards" not in flags:
        flags["boards"] = yield from setup_questions.which_boards(page=options.page)
    if "level" not in flags:
        flags["level"] = yield from setup_questions.which_levels(flags["boards"], players)
    if (
        len(players) == 1
        and not flags.keys() & {*_SOLO, *_NOT_FOR_SOLO}
        and (solo := (yield from setup_questions.which_solo()))
    ):
        flags["solo_minutes" if isinstance(solo, SoloMinutes) else "solo_puzzles"] = solo.number
    return replace(options, flags=flags)


def _rules(setup: UbongoSetup) -> Ubongo | Solo:
    return Solo(setup) if setup.solo_minutes or setup.solo_puzzles else Ubongo(setup)


def _keep(setup: UbongoSetup, result: Result) -> None:
    if isinstance(result, SoloResult) and result.best and result.winner:
        bests.keep(result.winner, result.best)


_UBONGO = Entry(
    _rules,
    UbongoSetup,
    range(1, 5),
    (*_REMEMBERED, *_NOT_FOR_SOLO, *_SOLO),
    _fields,
    CALL,
    ask=_ask,
    asked_each_time=(*_NOT_FOR_SOLO, *_SOLO),
    rename=bests.rename,
    knows=bests.knows,
    keep=_keep,
    needs_page=_on_the_page,
    page_data={"shapes": PIECES},
)
ENTRIES = {"ubongo": _UBONGO}
