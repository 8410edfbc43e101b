"""`new game`, `new quiz` and `print game`."""

import csv
import io
import shlex
from pathlib import Path

from tablevoice.app import catalogue, game_folders
from tablevoice.cli.new_files import start_titled_file
from tablevoice.cli.printing import open_sheet, save_sheet
from tablevoice.files import decks, folders, storage
from tablevoice.games.kit import shelf
from tablevoice.games.kit.printing import print_tickets
from tablevoice.games.kit.report import kit_game
from tablevoice.games.kit.rules.game import KitGame
from tablevoice.games.kit.rules.tickets import grid_of
from tablevoice.language.normalise import letters
from tablevoice.printing.pictures import Pictures
from tablevoice.problems import Problem
from tablevoice.rules.engine.records import as_key
from tablevoice.terminal.text import report


def start_game(name: str, *, as_json: bool) -> None:
    if letters(name) in map(letters, catalogue.built_in()):
        raise Problem(f"Tablevoice has a game called {name} already: give yours another name.")
    path = start_titled_file(name, "game", shelf.FOLDER, "stories/kit/starter.yaml", "stories/kit/game.schema.json")
    commands = f"  tablevoice check {shlex.quote(str(path))}\n  tablevoice play {path.stem.removesuffix('-game')}"
    report(as_json, f"{path}\nChange it in any text editor. Then:\n{commands}", type="created", file=str(path))


def start_quiz(*, as_json: bool) -> None:
    path, text = folders.home() / decks.FOLDER / "quiz.csv", io.StringIO()
    cards = decks.read_deck(folders.shipped() / decks.FOLDER / "quiz.yaml")
    csv.writer(text).writerows([("question", "answer"), *((each.say, each.answer) for each in cards)])
    # Without the byte-order mark, Excel would garble any accent.
    storage.create(path, text.getvalue().encode("utf-8-sig"), "you have one already: change that, or delete it first")
    advice = "Change it in any spreadsheet, and save it as CSV. The quiz then asks your questions in place of ours."
    report(as_json, f"{path}\n{advice}", type="created", file=str(path))


def print_cards(written: str, output: Path, paper: str, count: int, deck: str | None, *, as_json: bool) -> None:
    name = kit_game(written)
    entry = catalogue.GAMES[name]
    players: dict[str, tuple[str, ...]] = dict.fromkeys(map(str, range(entry.seats[0])), ())
    game = entry.rules(catalogue.set_up(name, catalogue.Options(players)))
    assert isinstance(game, KitGame)
    deals = {as_key(step.deal or ""): step.size for step in game.written.uses("deal")}
    if not deals:
        raise Problem(f"{entry.title} has no cards to print, since it has no `deal` step.")
    if deck and as_key(deck) not in deals:
        game = entry.rules(catalogue.set_up(name, catalogue.Options(players, flags={"deck": deck})))
        assert isinstance(game, KitGame)
    sheet, pictures = open_sheet(output, paper, f"Cards for {entry.title}"), Pictures(game_folders.picture_files())
    wanted = [as_key(deck)] if deck and as_key(deck) in deals else list(deals)
    sets = dict.fromkeys((game.memory.decks[each], deals[each]) for each in wanted)
    for cards, size in sets:
        grids = {number: grid_of(cards, size, number) for number in range(1, count + 1)}
        print_tickets(sheet, game.written.title, grids, pictures)
    save_sheet(sheet, output, as_json, "Cut along the pale lines. The narrator says who takes which card.")
