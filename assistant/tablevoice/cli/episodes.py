"""`episodes` and `new episode`."""

import json
import re
import shlex

from tablevoice import folders, library
from tablevoice.devices.views import print_json
from tablevoice.game_night.choices import Choices
from tablevoice.games.pokemon import group_named
from tablevoice.games.story_book import FOLDER, StoryBook
from tablevoice.language.words import plain
from tablevoice.problems import FileProblem, Problem
from tablevoice.remembered.campaign import campaign_of
from tablevoice.terminal.text import echo, printable

_LONGEST_TITLE = 60
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul")  # no file may be called these


def list_all(choices: Choices, group: str | None) -> None:
    book, played = StoryBook(library.power_cards()), campaign_of(group_named(group)).played
    following = book.next_after(played)
    for path in (*book.files.values(), *(path for path, each in book.own.items() if not each.number)):
        episode = book.read(path)
        number, title = episode.number, printable(episode.title)
        done, is_next = number in played, number == following
        if choices.as_json:
            print_json(type="episode", number=number, title=episode.title, file=str(path), played=done, next=is_next)
        else:
            remarks = [*["played"] * done, *["next"] * is_next, *[str(path)] * (path in book.own)]
            echo(f"{number or '':>3}  {title}" + (f"  ({', '.join(remarks)})" if remarks else ""))


def start(choices: Choices, name: str) -> None:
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
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(f"# yaml-language-server: $schema={schema.as_uri()}\n{starter}")
    except OSError as error:
        cause = "it is there already: choose another name" if path.is_file() else f"cannot write it: {error.strerror}"
        raise FileProblem(path, (None, cause)) from error
    if choices.as_json:
        print_json(type="created", file=str(path))
    else:
        echo(f"{path}\nChange it in any text editor. Then:")
        echo(f"  tablevoice check {shlex.quote(str(path))}\n  tablevoice play pokemon --episode {path.stem}")
