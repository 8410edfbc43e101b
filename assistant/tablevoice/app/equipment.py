"""Opens the devices and models that were chosen."""

import logging
import sys
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace
from functools import partial
from io import BufferedReader
from typing import cast

from tablevoice.app import models
from tablevoice.app.settings import Engine, Settings
from tablevoice.devices import keys, portaudio
from tablevoice.devices.live_audio import LiveAudio
from tablevoice.devices.manager import DeviceManager, Wanted
from tablevoice.devices.microphone import Microphone
from tablevoice.devices.preferences import choose
from tablevoice.devices.recording import Recording
from tablevoice.devices.source import Source
from tablevoice.devices.typed import Keyboard, Piped, Script, read_script
from tablevoice.dialogue.gestures import Gesture
from tablevoice.files import library
from tablevoice.files.recordings import writing
from tablevoice.files.text import read_lines
from tablevoice.hearing.asr.recogniser import Recogniser
from tablevoice.hearing.buffers import AudioHistory
from tablevoice.hearing.callers.known import KnownCallers
from tablevoice.hearing.pipeline import HearingPipeline
from tablevoice.language.lexicon import Lexicon
from tablevoice.narration import kokoro
from tablevoice.narration.cast import load_cast
from tablevoice.narration.cues import Playback
from tablevoice.narration.lines import Narrator
from tablevoice.narration.live_playback import LivePlayback
from tablevoice.narration.paced_playback import NarrationTrack, PacedPlayback
from tablevoice.narration.storyteller import Storyteller
from tablevoice.narration.synthesiser import Synthesiser
from tablevoice.narration.system_voice import SystemVoice
from tablevoice.narration.voices import BestVoice
from tablevoice.problems import Problem
from tablevoice.rules.engine.timers import CountIn, Go

log = logging.getLogger(__name__)

Inputs = list[tuple[portaudio.Device, int]]


@dataclass(frozen=True)
class Equipment:
    source: Source
    playback: Playback
    synthesiser: Synthesiser | None = None
    callers: KnownCallers | None = None
    channels: int = 1
    devices: DeviceManager | None = None
    keys: dict[str, str] = field(default_factory=dict)  # players by key
    live_clock: Callable[[float], float] | None = None
    audio: AudioHistory | None = None  # what a live microphone has lately heard
    untried: bool = False  # this is the first run with a microphone and a speaker
    gestures: Callable[[], Iterable[Gesture]] = tuple  # those made on the page since it was last called

    def clock_at(self, system_time: float) -> float:
        """Where a moment of `time.perf_counter` falls on the table's clock. A file's clock has only a present."""
        return self.live_clock(system_time) if self.live_clock else self.source.now


def equip(
    settings: Settings, players: tuple[str, ...], lexicon: Lexicon, narrator: Narrator, stack: ExitStack
) -> Equipment:
    equipment = (
        _live(settings, players, lexicon, narrator, stack) if settings.live else _from_file(settings, lexicon, stack)
    )
    if equipment.callers and settings.seat_channels:
        equipment.callers.seats.update(seats_by_channel(players, equipment.channels))
    return equipment


def load_recogniser(engine: Engine, lexicon: Lexicon) -> Recogniser:
    if engine.name == "vosk":
        from tablevoice.hearing.asr.vosk import VoskRecogniser

        return VoskRecogniser(engine.model, lexicon)
    from tablevoice.hearing.asr.whisper.backend import WhisperRecogniser

    return WhisperRecogniser(engine.model, lexicon)


def load_synthesiser(settings: Settings, lexicon: Lexicon) -> Synthesiser:
    voice = SystemVoice(lexicon) if settings.voice == "system" else BestVoice(lexicon)
    return Synthesiser(voice, library.sounds(), load_cast())


def _storyteller(settings: Settings, lexicon: Lexicon, stack: ExitStack, *, live: bool) -> Storyteller:
    """Only the flag fetches its model. Nothing is loaded until it is used."""
    cast = load_cast()
    if settings.voice == "kokoro":
        try:
            kokoro.fetch_kokoro(cast.of_storyteller.models)
        except Problem as problem:
            log.warning("%s", problem)
    return stack.enter_context(closing(Storyteller(lexicon, cast, live=live)))


def seats_by_channel(players: tuple[str, ...], channels: int) -> dict[int, str]:
    if channels < max(2, len(players)):
        raise Problem(f"--seat-channels needs a channel for each player, and at least 2. This has {channels}.")
    return dict(enumerate(players))


def _paced(source: Source, settings: Settings, lexicon: Lexicon, stack: ExitStack) -> Equipment:
    if not settings.output:
        return Equipment(source, PacedPlayback())
    write = stack.enter_context(writing(settings.output))
    synthesiser = load_synthesiser(settings, lexicon)
    track = NarrationTrack(synthesiser, write, _storyteller(settings, lexicon, stack, live=False))
    return Equipment(source, PacedPlayback(track), synthesiser)


def _from_file(settings: Settings, lexicon: Lexicon, stack: ExitStack) -> Equipment:
    if settings.script:
        return _paced(Script(read_script(settings.script)), settings, lexicon, stack)
    if not settings.recording:
        lines = read_lines(lambda most: cast(BufferedReader, sys.stdin.buffer).read1(most))
        return _paced(Piped(lines), settings, lexicon, stack)
    frames, callers = Recording.of(settings.recording, mono=not settings.seated), KnownCallers()
    pipeline = HearingPipeline(frames, load_recogniser(settings.engine, lexicon), callers)
    return replace(_paced(pipeline, settings, lexicon, stack), callers=callers, channels=frames.channels)


def _inputs(names: tuple[str | None, ...], seats: int) -> Inputs:
    """Each microphone, and how many of its channels to open."""
    devices = portaudio.find_each("input", names)
    if len(devices) == 1 and devices[0].channels < seats:
        raise Problem(f"{devices[0].name!r} has too few channels for {seats} seats. Give --microphone once a seat.")
    return [(device, seats if len(devices) == 1 else 1) for device in devices]


def _find_inputs(settings: Settings, players: tuple[str, ...]) -> Callable[[], Inputs] | None:
    if settings.typing:
        return None
    try:
        names: tuple[str | None, ...]
        if len(settings.microphones) > 1:  # by name from now on, since plugging anything in changes the numbers
            names = tuple(each.name for each in portaudio.find_each("input", settings.microphones))
        else:
            names = (choose("input", next(iter(settings.microphones), None)),)
        find = partial(_inputs, names, max(2, len(players)) if settings.seated else 1)
        for device, channels in find():
            if settings.paged:  # one that is listed may still be barred, and the page can do without it
                Microphone(device, channels).close()
    except portaudio.NoDevice as missing:
        if not settings.paged:
            raise
        log.warning("%s Until then, play by tapping the page.", missing)
        return None
    return find


def _find_output(settings: Settings) -> Callable[[], portaudio.Device] | None:
    if settings.output:
        return None
    try:
        find = partial(portaudio.find, "output", choose("output", settings.speaker))
        find()
    except portaudio.NoDevice as missing:
        log.warning("%s Until then, the narrator only writes.", missing)
        return None
    return find


def _live(
    settings: Settings, players: tuple[str, ...], lexicon: Lexicon, narrator: Narrator, stack: ExitStack
) -> Equipment:
    wanted = Wanted(_find_inputs(settings, players), _find_output(settings))
    buzzers = keys.parse_keys(settings.keys, players) if settings.keys else {}
    if buzzers and not keys.has_keyboard():
        raise Problem("--keys needs a keyboard: run Tablevoice in a terminal.")
    first_run = models.prepare_for_play(settings, hearing=bool(wanted.inputs), speaking=bool(wanted.output))
    with ThreadPoolExecutor(1) as loading:
        # Side by side, since each takes about a second.
        recogniser = loading.submit(load_recogniser, settings.engine, lexicon) if wanted.inputs else None
        synthesiser = load_synthesiser(settings, lexicon) if wanted.output else None
    always_ready = [cue for event in (Go(), CountIn()) for cue in narrator.cues(event, "brief")]
    playback = None
    if synthesiser:
        storyteller = _storyteller(settings, lexicon, stack, live=True)
        playback = stack.enter_context(closing(LivePlayback(synthesiser, always_ready, storyteller)))
    equipment = Equipment(Script(), playback, synthesiser) if playback else _paced(Script(), settings, lexicon, stack)
    loaded = recogniser and recogniser.result()
    manager = stack.enter_context(closing(DeviceManager(wanted, playback.mixer if playback else None)))
    if playback:
        playback.latency = manager.latency
    equipment = (
        _with_hearing(equipment, LiveAudio(manager), loaded, stack) if loaded else _without_hearing(equipment, settings)
    )
    if not settings.typing and keys.has_keyboard():
        equipment = replace(
            equipment,
            source=keys.WithKeys(equipment.source, stack.enter_context(keys.presses()), buzzers, equipment.clock_at),
        )
    return replace(equipment, devices=manager, keys=buzzers, untried=first_run and bool(wanted.output))


def _with_hearing(equipment: Equipment, room: LiveAudio, recogniser: Recogniser, stack: ExitStack) -> Equipment:
    callers = KnownCallers()
    pipeline = stack.enter_context(closing(HearingPipeline(room, recogniser, callers)))
    return replace(
        equipment,
        source=pipeline,
        callers=callers,
        channels=room.channels,
        live_clock=room.clock_at,
        audio=pipeline.audio,
    )


def _without_hearing(equipment: Equipment, settings: Settings) -> Equipment:
    zero = time.perf_counter()
    source = Keyboard(reading=settings.typing, endless=settings.paged)
    return replace(equipment, source=source, live_clock=lambda moment: moment - zero)
