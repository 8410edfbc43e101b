"""`--page` and `--lan`: joins the table page to the loop, as one more source and one more view."""

import logging
import os
import subprocess
import sys
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from pathlib import Path

import segno

from tablevoice.app import game_folders
from tablevoice.app.catalogue import GAMES, titles
from tablevoice.app.equipment import Equipment
from tablevoice.app.settings import Settings
from tablevoice.dialogue.output import View
from tablevoice.language.dispatcher import Dispatcher
from tablevoice.narration.lines import Narrator
from tablevoice.page.addresses import LOOPBACK, own_addresses
from tablevoice.page.labels import OURS, Labels
from tablevoice.page.photo_finish import PhotoFinisher
from tablevoice.page.seats import Seats
from tablevoice.page.server import PageServer
from tablevoice.page.state import PageState
from tablevoice.page.taps import WithTaps
from tablevoice.page.view import PageView
from tablevoice.terminal.text import echo, print_json

log = logging.getLogger(__name__)


def with_page(
    settings: Settings, equipment: Equipment, view: View, dispatcher: Dispatcher, narrator: Narrator, stack: ExitStack
) -> tuple[Equipment, View]:
    lan = (own_addresses() or (LOOPBACK,)) if settings.lan else ()
    if lan == (LOOPBACK,):
        log.warning("This computer is on no network, so phones cannot join. Connect it to their Wi-Fi and start again.")
    state, callers = PageState(), equipment.callers
    finisher, seats = PhotoFinisher(lambda: callers.last_race if callers else None), Seats(state)
    narrator.add_words("game", titles())
    files = OURS, *(each / OURS.name for each in game_folders.folders())
    page = PageView(view, state, Labels(filter(Path.exists, files), narrator, dispatcher.phrase), finisher, seats)
    source = WithTaps(equipment.source, page, equipment.clock_at)
    data = {name: value for entry in GAMES.values() for name, value in entry.page_data.items()}
    data["emblems"] = {name: entry.emblem for name, entry in GAMES.items() if entry.emblem}
    server = stack.enter_context(closing(PageServer(state, source.add, lan, seats, game_folders.folders(), data)))
    _announce(settings, server)
    return replace(equipment, source=source, gestures=source.gestures), page


def _announce(settings: Settings, server: PageServer) -> None:
    if settings.as_json:
        print_json(type="page", url=server.url, phone_url=server.phone_url)
        return
    echo(f"The table page: {server.url}")
    if server.phone_url:
        echo(f"For phones on the same network: {server.phone_url}")
        if os.isatty(1) and not settings.plain:
            with suppress(UnicodeError):  # the page shows the code too
                segno.make_qr(server.phone_url).terminal(compact=True, border=2)
    _open_browser(server.url)


def _open_browser(url: str) -> None:
    """In a process of its own, so that a browser can neither hold up the game nor write over its terminal."""
    desktop = sys.platform in ("win32", "darwin") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
    if desktop or os.environ.get("BROWSER"):
        quiet = subprocess.DEVNULL
        with suppress(OSError):
            command = sys.executable, "-I", "-m", "webbrowser", "-t", url
            subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
