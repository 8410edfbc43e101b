"""What the `new` commands share."""

import json
import re
from pathlib import Path

from tablevoice.files import folders, storage
from tablevoice.language.normalise import plain
from tablevoice.problems import Problem

_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul")  # no file may be called these


def start_titled_file(name: str, kind: str, folder: str, starter: str, schema: str, longest: int = 40) -> Path:
    """Copies our `starter` to that folder of the user's, under a title and a file name that are made from `name`."""
    title = " ".join(re.sub(r"(?i)\.ya?ml$", "", name.strip()).split())
    stem = "-".join(plain(title).replace("'", "").split())
    if not stem or len(title) > longest or not title.isprintable() or re.search(r"[/\\]", title):
        raise Problem(f'Give the {kind} a name of up to {longest} letters and no slash, such as "The Lost Kite".')
    path = folders.home() / folder / f"{stem}{f'-{kind}' if _WINDOWS_DEVICE.fullmatch(stem) else ''}.yaml"
    text = (folders.shipped() / starter).read_text("utf-8")
    text = re.sub("(?m)^title: .*", lambda _: f"title: {json.dumps(title, ensure_ascii=False)}", text)
    content = f"# yaml-language-server: $schema={(folders.shipped() / schema).as_uri()}\n{text}"
    storage.create(path, content.encode(), "it is there already: choose another name")
    return path
