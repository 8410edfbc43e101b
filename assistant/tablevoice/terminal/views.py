"""What is shown while playing: the terminal, or one JSON object a line."""

import math
import re
from dataclasses import asdict

from rich.console import Console
from rich.live import Live
from rich.text import Text

from tablevoice.dialogue.events import MicrophoneClosed, TimeUp
from tablevoice.dialogue.output import Status, View
from tablevoice.hearing.heard import Heard
from tablevoice.rules.engine.steps import Event, Result, Shown
from tablevoice.terminal.text import print_json, printable

_BAR_CELLS = 20


class JsonView(View):
    def event(self, event: Event, at: float) -> None:
        kind = "result" if isinstance(event, Result) else re.sub(r"\B(?=[A-Z])", "_", type(event).__name__).lower()
        print_json(type=kind, at=round(at, 2), **asdict(event))

    def said(self, text: str, at: float) -> None:
        print_json(type="said", at=round(at, 2), text=text)

    def heard(self, heard: Heard, understood: bool) -> None:
        times = {"at": round(heard.onset, 3), "end": round(heard.end, 3)}
        print_json(type="heard", **times, text=heard.text, understood=understood, sure=heard.sure)


def _bar(fraction: float) -> str:
    cells = round(_BAR_CELLS * min(1, max(0, fraction)))
    return "█" * cells + "·" * (_BAR_CELLS - cells)


class PlainTerminal(View):
    """For a screen reader. It only appends, and prints nothing whose reading aloud the microphone could obey."""

    def __init__(self, *, narration: bool, captions: bool) -> None:
        self._narration, self._captions = narration, captions
        self._microphone_open = True

    def event(self, event: Event, at: float) -> None:
        if isinstance(event, Shown):
            print(f"{'Note: ' if event.note else ''}{printable(event.text)}", flush=True)
        elif isinstance(event, TimeUp) and self._narration:
            print("Time is up.", flush=True)

    def said(self, text: str, at: float) -> None:
        if self._narration:
            print(printable(text), flush=True)

    def heard(self, heard: Heard, understood: bool) -> None:
        if understood and self._captions:
            print(f"Heard: {printable(heard.text)}", flush=True)

    def status(self, status: Status) -> None:
        if status.microphone_open != self._microphone_open:
            self._microphone_open = status.microphone_open
            print(f"Microphone {'on' if status.microphone_open else 'off'}.", flush=True)


class Terminal(View):
    """A transcript, and under it a line with the level meter and the timer."""

    def __init__(self, *, typing: bool = False) -> None:
        self._console = Console(highlight=False, soft_wrap=True)
        # Redrawing a line would wipe out what is being typed on it.
        self._typing = typing and self._console.is_terminal
        self._live = Live(console=self._console, auto_refresh=False, transient=True)
        self._shown = ""

    def __enter__(self) -> "Terminal":
        if self._console.is_terminal and not self._typing:
            self._live.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._live.stop()

    def event(self, event: Event, at: float) -> None:
        if isinstance(event, TimeUp):
            self._console.print(Text("  (time is up)", "bold yellow"))
        elif isinstance(event, MicrophoneClosed):
            self._console.print(Text("  (microphone off)", "bold red"))
        elif isinstance(event, Shown):
            self._console.print(Text(f"  {printable(event.text)}", "italic magenta" if event.note else "bold"))

    def said(self, text: str, at: float) -> None:
        self._console.print(Text(f"  {printable(text)}"))

    def heard(self, heard: Heard, understood: bool) -> None:
        if understood and not self._typing:
            self._console.print(Text(f"> {printable(heard.text)}{'' if heard.sure else ' (?)'}", "bold green"))
        elif not understood and heard.text:
            self._console.print(Text(f"> {printable(heard.text)} (table talk)", "dim"))

    def status(self, status: Status) -> None:
        if not self._live.is_started:
            return
        parts = [] if status.loudness is None else [f"mic {_bar(status.loudness)}"]
        if not status.microphone_open:
            parts = ["MICROPHONE OFF: press any key"]
        if status.seconds_left is not None:
            parts.append(f"timer {_bar(status.fraction_left)} {math.ceil(status.seconds_left)} s")
        for each in status.timers:
            parts.append(f"{printable(each.name or 'timer')} {each.left // 60}:{each.left % 60:02}")
        line = "   ".join([*parts, *(["paused"] if status.paused else [])])
        if line != self._shown:
            self._shown = line
            self._live.update(Text(line, "cyan"), refresh=True)
