"""How Jumanji is set up."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from tablevoice.app.entry import Entry, FileKind, Options
from tablevoice.files import library
from tablevoice.files.document import Document, did_you_mean, read_document
from tablevoice.games.jumanji.rules import house_rules
from tablevoice.games.jumanji.rules.cards import DangerCard, DangerDeck
from tablevoice.games.jumanji.rules.commands import CALL
from tablevoice.games.jumanji.rules.game import Jumanji, JumanjiSetup
from tablevoice.games.jumanji.rules.layout import Layout
from tablevoice.problems import Problem
from tablevoice.rules.engine.records import as_key
from tablevoice.rules.engine.steps import Play


def _load_deck(document: Document) -> tuple[DangerCard, ...]:
    cards, sounds = document.as_record(DangerDeck).dangers, sorted(library.sounds())
    document.refuse(
        (("dangers", index, "sound"), f"there is no sound {card.sound!r}: {did_you_mean(card.sound, sounds)}")
        for index, card in enumerate(cards)
        if card.sound and as_key(card.sound) not in sounds
    )
    return cards


def _load_layout(document: Document) -> Layout:
    layout = document.as_record(Layout)
    document.refuse(layout.faults())
    return layout


def _layout(board: str | Path, players: int) -> Layout | None:
    if board == "table":
        return None
    if board == "virtual":
        layout = library.load_one("stories/jumanji/board.yaml", _load_layout)
    elif Path(board).exists():
        layout = _load_layout(read_document(Path(board)))
    else:
        raise Problem(f"--board takes table, virtual or a board's file, and there is no file {str(board)!r}.")
    if len(layout.paths) < players:
        raise Problem(f"That board has {len(layout.paths)} paths, too few for {players} players: add one for each.")
    return layout


def _fields(options: Options) -> dict[str, Any]:
    flags = options.flags
    if "deck" in flags:
        dangers = _load_deck(read_document(Path(flags["deck"])))
    else:
        dangers = library.load_one("stories/jumanji/dangers.yaml", _load_deck)
    return {
        "dangers": dangers,
        "layout": _layout(flags.get("board", "table"), len(options.teams)),
        "seconds": flags.get("timer"),
        **{name: flags.get(name) for name in ("challenge", "printed_cards", "number_dice")},
    }


def _ask(options: Options) -> Play[Options]:
    flags, board = options.flags, options.flags.get("board", "table")
    given = house_rules.HouseRules(
        virtual_board=board != "table",
        virtual_dice=options.dice == "virtual" or flags.get("no_dice", False),
        seconds=flags.get("timer", house_rules.USUAL_SECONDS),
        **{name: flags[name] for name in ("challenge", "printed_cards", "number_dice") if name in flags},
    )
    rules = yield from house_rules.choose(given, ask_board="board" not in flags)
    if rules.virtual_board != given.virtual_board:
        board = "virtual" if rules.virtual_board else "table"
    chosen = {
        "board": board,
        "no_dice": rules.virtual_dice,
        "timer": rules.seconds,
        "challenge": rules.challenge,
        "printed_cards": rules.printed_cards,
        "number_dice": rules.number_dice,
    }
    return replace(options, dice="virtual" if rules.virtual_dice else "table", flags={**flags, **chosen})


_JUMANJI = Entry(
    Jumanji,
    JumanjiSetup,
    range(2, 5),
    takes=("timer", "board", "deck", "challenge", "printed_cards", "number_dice", "no_dice"),
    fields=_fields,
    call=CALL,
    ask=_ask,
    files=(
        FileKind("danger deck", ("dangers",), _load_deck),
        FileKind("Jumanji board", ("paths", "crossings"), _load_layout),
    ),
)
ENTRIES = {"jumanji": _JUMANJI}
