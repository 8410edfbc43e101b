"""`episodes` and `new episode`."""

import shlex

from tablevoice.cli.new_files import start_titled_file
from tablevoice.games.pokemon.campaign import stored
from tablevoice.games.pokemon.card_box import power_cards
from tablevoice.games.pokemon.entry import group_named
from tablevoice.games.pokemon.story_book import FOLDER, StoryBook
from tablevoice.terminal.text import printable, report

_LONGEST_TITLE = 60


def list_all(group: str | None, *, as_json: bool) -> None:
    book, played = StoryBook(power_cards()), stored().of(group_named(group)).played
    following = book.next_after(played)
    for path in (*book.files.values(), *(path for path, each in book.own.items() if not each.number)):
        episode = book.read(path)
        number, title = episode.number, printable(episode.title)
        done, is_next = number in played, number == following
        remarks = [*["played"] * done, *["next"] * is_next, *[str(path)] * (path in book.own)]
        row = f"{number or '':>3}  {title}" + (f"  ({', '.join(remarks)})" if remarks else "")
        report(
            as_json, row, type="episode", number=number, title=episode.title, file=str(path), played=done, next=is_next
        )


def start(name: str, *, as_json: bool) -> None:
    ours = "stories/pokemon/starter.yaml", "stories/pokemon/episode.schema.json"
    path = start_titled_file(name, "episode", FOLDER, *ours, _LONGEST_TITLE)
    commands = f"  tablevoice check {shlex.quote(str(path))}\n  tablevoice play pokemon --episode {path.stem}"
    report(as_json, f"{path}\nChange it in any text editor. Then:\n{commands}", type="created", file=str(path))
