"""Finds a font that can print a name, or else spells the name in Latin letters."""

import logging
import os
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from anyascii import anyascii
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

log = logging.getLogger(__name__)

# Fonts of wide reach that come with Linux, Windows and macOS. Whichever is used is embedded.
_SYSTEM_FONTS = (
    *("dejavusans.ttf", "notosans-regular.ttf", "arial.ttf", "arial unicode.ttf", "droidsansfallbackfull.ttf"),
    *("wqy-microhei.ttc", "wqy-zenhei.ttc", "nanumgothic.ttf", "msyh.ttc", "msgothic.ttc", "malgun.ttf"),
)


@cache
def _font(file: str) -> TTFont:
    font = TTFont(file, file)
    pdfmetrics.registerFont(font)
    return font


@cache
def system_fonts() -> tuple[str, ...]:
    folders = (
        *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts"),
        *("/System/Library/Fonts", "/Library/Fonts", Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts"),
    )
    found = {path.name.casefold(): path for folder in folders for path in Path(folder).expanduser().rglob("*.tt?")}
    return tuple(str(found[name]) for name in _SYSTEM_FONTS if name in found)


def _fonts(*, bold: bool) -> Iterator[TTFont]:
    yield _font("VeraBd.ttf" if bold else "Vera.ttf")  # these come with reportlab
    for file in system_fonts():
        try:
            yield _font(file)
        except (TTFError, OSError):
            continue


def _needs_shaping(text: str) -> bool:
    """Letters that join, stack or run from right to left would come out wrong, set one after another."""
    return any(unicodedata.bidirectional(each) in ("R", "AL") or unicodedata.category(each)[0] == "M" for each in text)


@cache
def lettered(text: str, *, bold: bool = False) -> tuple[str, str]:
    """The text as it will be printed, and the name of its font."""
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    if not _needs_shaping(text):
        for font in _fonts(bold=bold):
            if all(font.face.charToGlyph.get(ord(each)) for each in text):
                return text, font.fontName
    latin = "".join(filter(str.isprintable, anyascii(text))) or "?"
    log.warning("No font here can print %s, so it is spelt %s.", text, latin)
    return latin, next(_fonts(bold=bold)).fontName
