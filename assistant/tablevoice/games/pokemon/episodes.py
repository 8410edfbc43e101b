"""`episodes` and `new episode`."""

import json
import re
import shlex

from tablevoice.files import folders, storage
from tablevoice.games.pokemon.campaign import stored
from tablevoice.games.pokemon.card_box import power_cards
from tablevoice.games.pokemon.entry import group_named
from tablevoice.games.pokemon.story_book import FOLDER, StoryBook
from tablevoice.language.normalise import plain
from tablevoice.problems import Problem
from tablevoice.terminal.text import printable, report

_LONGEST_TITLE = 60
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul")  # no file may be called these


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
    title = " ".join(re.sub(r"(?i)\.ya?ml$", "", name.strip()).split())
    stem = "-".join(plain(title).replace("'", "").split())
    if not stem or len(title) > _LONGEST_TITLE or not title.isprintable() or re.search(r"[/\\]", title):
        raise Problem(
            f'Give the episode a name of up to {_LONGEST_TITLE} letters and no slash, such as "The Lost Kite".'
        )
    path = folders.home() / FOLDER / f"{stem}{'-episode' if _WINDOWS_DEVICE.fullmatch(stem) else ''}.yaml"
    schema = folders.shipped() / "stories/pokemon/episode.schema.json"
    starter = (folders.shipped() / "stories/pokemon/starter.yaml").read_text("utf-8")
    starter = re.sub("(?m)^title: .*", lambda _: f"title: {json.dumps(title, ensure_ascii=False)}", starter)
    content = f"# yaml-language-server: $schema={schema.as_uri()}\n{starter}"
    storage.create(path, content.encode(), "it is there already: choose another name")
    commands = f"  tablevoice check {shlex.quote(str(path))}\n  tablevoice play pokemon --episode {path.stem}"
    report(as_json, f"{path}\nChange it in any text editor. Then:\n{commands}", type="created", file=str(path))
