"""`--page` and `--lan`: joins the table page to the loop, as one more source and one more view."""

import logging
import os
import subprocess
import sys
from contextlib import ExitStack, closing, suppress
from dataclasses import replace

import segno

from tablevoice.conversation.announcer import View
from tablevoice.devices.views import print_json
from tablevoice.game_night.choices import Choices
from tablevoice.game_night.equipment import Equipment
from tablevoice.language.dispatcher import Dispatcher
from tablevoice.narration.lines import Narrator
from tablevoice.page.addresses import LOOPBACK, own_addresses
from tablevoice.page.bulletin import Bulletin
from tablevoice.page.photo_finish import Camera
from tablevoice.page.server import PageServer
from tablevoice.page.taps import WithTaps
from tablevoice.page.view import PageView
from tablevoice.terminal.text import echo

log = logging.getLogger(__name__)


def with_page(
    choices: Choices, equipment: Equipment, view: View, dispatcher: Dispatcher, narrator: Narrator, stack: ExitStack
) -> tuple[Equipment, View]:
    lan = (own_addresses() or (LOOPBACK,)) if choices.lan else ()
    if lan == (LOOPBACK,):
        log.warning("This computer is on no network, so phones cannot join. Connect it to their Wi-Fi and start again.")
    bulletin, witness = Bulletin(), equipment.witness
    camera = Camera(lambda: equipment.source.now, lambda: witness.last_race if witness else None)
    page = PageView(view, bulletin, dispatcher.phrase, camera, narrator.words("nickname"))
    source = WithTaps(equipment.source, page, equipment.clock_at)
    server = stack.enter_context(closing(PageServer(bulletin, source.add, lan)))
    page.on_rename = server.seats.rename
    _announce(choices, server)
    return replace(equipment, source=source), page


def _announce(choices: Choices, server: PageServer) -> None:
    if choices.as_json:
        print_json(type="page", url=server.url, phone_url=server.phone_url)
        return
    echo(f"The table page: {server.url}")
    if server.phone_url:
        echo(f"For phones on the same network: {server.phone_url}")
        if os.isatty(1) and not choices.plain:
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
