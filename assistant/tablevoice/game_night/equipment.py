"""Opens the devices and models that were chosen."""

import logging
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace
from functools import partial

from tablevoice import library, loop
from tablevoice.devices import keys, portaudio
from tablevoice.devices.recording import Recording
from tablevoice.devices.relay import Endless, WallClock
from tablevoice.devices.room import Room
from tablevoice.devices.typed import Keyboard, Piped, Script, read_script
from tablevoice.devices.wiring import Wanted, Wiring
from tablevoice.game_night.choices import Choices, Engine
from tablevoice.hearing.callers.witness import Witness
from tablevoice.hearing.ears import Ears
from tablevoice.hearing.listener import Listener
from tablevoice.hearing.recogniser import Recogniser
from tablevoice.language.lexicon import Lexicon
from tablevoice.narration.cues import Mouth
from tablevoice.narration.lines import Narrator
from tablevoice.narration.live_mouth import LiveMouth
from tablevoice.narration.paced_mouth import PacedMouth, Tape
from tablevoice.narration.studio import Studio
from tablevoice.narration.system_voice import SystemVoice
from tablevoice.narration.voices import BestVoice
from tablevoice.problems import Problem
from tablevoice.recordings import writing
from tablevoice.remembered.devices import choose
from tablevoice.rules.engine.timers import CountIn, Go

log = logging.getLogger(__name__)

Inputs = list[tuple[portaudio.Device, int]]


@dataclass(frozen=True)
class Equipment:
    source: loop.Source
    mouth: Mouth
    studio: Studio | None = None
    witness: Witness | None = None
    channels: int = 1
    upkeep: loop.Upkeep | None = None
    keys: dict[str, str] = field(default_factory=dict)  # players by key
    live_clock: Callable[[float], float] | None = None

    def clock_at(self, system_time: float) -> float:
        """Where a moment of `time.perf_counter` falls on the table's clock. A file's clock has only a present."""
        return self.live_clock(system_time) if self.live_clock else self.source.now


def equip(
    choices: Choices, players: tuple[str, ...], lexicon: Lexicon, narrator: Narrator, stack: ExitStack
) -> Equipment:
    piped = choices.typing and not sys.stdin.isatty() and not choices.paged
    from_file = choices.script or choices.recording or piped
    got = _from_file(choices, lexicon, stack) if from_file else _live(choices, players, lexicon, narrator, stack)
    if got.witness and choices.seat_channels:
        got.witness.seats.update(seats_by_channel(players, got.channels))
    return got


def fetch_recogniser(engine: Engine) -> None:
    """Before any loading in the background, so that a download can be seen, and stopped with Ctrl-C."""
    from tablevoice.hearing import vosk
    from tablevoice.hearing.whisper import files

    if engine.name == "whisper":
        files.ensure_all((engine.model or files.DEFAULT_SIZE).casefold())
    elif not engine.model:
        vosk.ensure()


def load_recogniser(engine: Engine, lexicon: Lexicon) -> Recogniser:
    if engine.name == "vosk":
        from tablevoice.hearing.vosk import VoskRecogniser

        return VoskRecogniser(engine.model, lexicon)
    from tablevoice.hearing.whisper.recogniser import WhisperRecogniser

    return WhisperRecogniser(engine.model, lexicon)


def load_studio(choices: Choices, lexicon: Lexicon) -> Studio:
    voice = SystemVoice(lexicon) if choices.voice == "system" else BestVoice(lexicon)
    return Studio(voice, library.sounds(), library.cast())


def seats_by_channel(players: tuple[str, ...], channels: int) -> dict[int, str]:
    if channels < max(2, len(players)):
        raise Problem(f"--seat-channels needs a channel for each player, and at least 2. This has {channels}.")
    return dict(enumerate(players))


def _paced(source: loop.Source, choices: Choices, lexicon: Lexicon, stack: ExitStack) -> Equipment:
    if not choices.output:
        return Equipment(source, PacedMouth())
    write = stack.enter_context(writing(choices.output))
    studio = load_studio(choices, lexicon)
    return Equipment(source, PacedMouth(Tape(studio, write)), studio)


def _from_file(choices: Choices, lexicon: Lexicon, stack: ExitStack) -> Equipment:
    if choices.script:
        return _paced(Script(read_script(choices.script)), choices, lexicon, stack)
    if not choices.recording:
        return _paced(Piped(line.decode("utf-8-sig", "replace") for line in sys.stdin.buffer), choices, lexicon, stack)
    frames, witness = Recording.of(choices.recording, mono=not choices.seated), Witness()
    ears = Ears(frames, Listener(load_recogniser(choices.engine, lexicon), frames.channels, witness))
    return replace(_paced(ears, choices, lexicon, stack), witness=witness, channels=frames.channels)


def _inputs(names: tuple[str | None, ...], seats: int) -> Inputs:
    """Each microphone, and how many of its channels to open."""
    devices = [portaudio.find("input", each) for each in names]
    if len(devices) == 1 and devices[0].channels < seats:
        raise Problem(f"{devices[0].name!r} has too few channels for {seats} seats. Give --microphone once a seat.")
    return [(device, seats if len(devices) == 1 else 1) for device in devices]


def _find_inputs(choices: Choices, players: tuple[str, ...]) -> Callable[[], Inputs] | None:
    if choices.typing:
        return None
    try:
        several = len(choices.microphones) > 1
        names = choices.microphones if several else (choose("input", next(iter(choices.microphones), None)),)
        find = partial(_inputs, names, max(2, len(players)) if choices.seated else 1)
        find()
    except portaudio.NoDevice as missing:
        if not choices.paged:
            raise
        log.warning("%s Until then, play by tapping the page.", missing)
        return None
    return find


def _find_output(choices: Choices) -> Callable[[], portaudio.Device] | None:
    if choices.output:
        return None
    try:
        find = partial(portaudio.find, "output", choose("output", choices.speaker))
        find()
    except portaudio.NoDevice as missing:
        log.warning("%s Until then, the narrator only writes.", missing)
        return None
    return find


def _live(
    choices: Choices, players: tuple[str, ...], lexicon: Lexicon, narrator: Narrator, stack: ExitStack
) -> Equipment:
    wanted = Wanted(_find_inputs(choices, players), _find_output(choices))
    buzzers = keys.parse_keys(choices.keys, players) if choices.keys else {}
    if buzzers and not keys.has_keyboard():
        raise Problem("--keys needs a keyboard: run Tablevoice in a terminal.")
    if wanted.inputs:
        fetch_recogniser(choices.engine)
    with ThreadPoolExecutor(1) as loading:
        # Side by side, since each takes about a second.
        recogniser = loading.submit(load_recogniser, choices.engine, lexicon) if wanted.inputs else None
        studio = load_studio(choices, lexicon) if wanted.output else None
    rehearsed = [cue for event in (Go(), CountIn()) for cue in narrator.cues(event, "brief")]
    mouth = stack.enter_context(closing(LiveMouth(studio, rehearsed))) if studio else None
    got = Equipment(Script(), mouth, studio) if mouth else _paced(Script(), choices, lexicon, stack)
    loaded = recogniser and recogniser.result()
    wiring = stack.enter_context(closing(Wiring(wanted, mouth.mixer if mouth else None)))
    if mouth:
        mouth.latency = wiring.latency
    got = _with_ears(got, Room(wiring), loaded, stack) if loaded else _without_ears(got, choices)
    if not choices.typing and keys.has_keyboard():
        got = replace(got, source=keys.WithKeys(got.source, stack.enter_context(keys.presses()), buzzers, got.clock_at))
    return replace(got, upkeep=wiring, keys=buzzers)


def _with_ears(got: Equipment, room: Room, recogniser: Recogniser, stack: ExitStack) -> Equipment:
    witness = Witness()
    ears = stack.enter_context(closing(Ears(room, Listener(recogniser, room.channels, witness))))
    return replace(got, source=ears, witness=witness, channels=room.channels, live_clock=room.clock_at)


def _without_ears(got: Equipment, choices: Choices) -> Equipment:
    zero = time.perf_counter()
    source: loop.Source = Keyboard() if choices.typing else WallClock()
    return replace(got, source=Endless(source) if choices.paged else source, live_clock=lambda moment: moment - zero)
