"""Opens the devices and models that were chosen."""

import logging
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace

from tablevoice import library, loop
from tablevoice.cli.choices import Choices, Engine
from tablevoice.devices import keys, portaudio
from tablevoice.devices.microphone import Microphone
from tablevoice.devices.recording import Recording
from tablevoice.devices.room import Room
from tablevoice.devices.speaker import Speaker
from tablevoice.devices.typed import Keyboard, Piped, Script, read_script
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
from tablevoice.rules.engine.timers import CountIn, Go

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Equipment:
    source: loop.Source
    mouth: Mouth
    studio: Studio | None = None
    witness: Witness | None = None
    channels: int = 1
    upkeep: loop.Upkeep | None = None


def equip(
    choices: Choices, players: tuple[str, ...], lexicon: Lexicon, narrator: Narrator, stack: ExitStack
) -> Equipment:
    from_file = choices.script or choices.recording or (choices.typing and not sys.stdin.isatty())
    got = _from_file(choices, lexicon, stack) if from_file else _live(choices, players, lexicon, narrator, stack)
    if got.witness and choices.seat_channels:
        got.witness.seats.update(seats_by_channel(players, got.channels))
    return got


def load_recogniser(engine: Engine, lexicon: Lexicon) -> Recogniser:
    if engine.name == "vosk":
        from tablevoice.hearing.vosk import VoskRecogniser

        return VoskRecogniser(engine.model, lexicon)
    from tablevoice.hearing.whisper.recogniser import WhisperRecogniser

    return WhisperRecogniser(engine.model, lexicon)


def load_studio(choices: Choices, lexicon: Lexicon) -> Studio:
    return Studio(SystemVoice(lexicon) if choices.voice == "system" else BestVoice(lexicon), library.sounds())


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


def _inputs(choices: Choices, players: tuple[str, ...]) -> list[tuple[portaudio.Device, int]]:
    """Each microphone, and how many of its channels to open."""
    devices = [portaudio.find("input", each) for each in choices.microphones or [None]]
    if len(devices) > 1 or not choices.seated:
        return [(device, 1) for device in devices]
    if devices[0].channels < (wanted := max(2, len(players))):
        raise Problem(f"{devices[0].name!r} has too few channels for {wanted} seats. Give --microphone once a seat.")
    return [(devices[0], wanted)]


def _live(
    choices: Choices, players: tuple[str, ...], lexicon: Lexicon, narrator: Narrator, stack: ExitStack
) -> Equipment:
    inputs = [] if choices.typing else _inputs(choices, players)
    pressed = stack.enter_context(keys.presses()) if choices.keys else None
    try:
        output = None if choices.output else portaudio.find("output", choices.speaker)
    except portaudio.NoDevice as missing:
        log.warning("%s Until then, the narrator only writes.", missing)
        output = None
    if inputs:
        fetch_recogniser(choices.engine)
    with ThreadPoolExecutor(1) as loading:
        # Side by side, since each takes about a second.
        recogniser = loading.submit(load_recogniser, choices.engine, lexicon) if inputs else None
        studio = load_studio(choices, lexicon) if output else None
    speaker = None
    if output and studio:
        mouth = stack.enter_context(
            closing(LiveMouth(studio, [*narrator.cues(Go(), "brief"), *narrator.cues(CountIn(), "brief")]))
        )
        speaker = stack.enter_context(closing(Speaker(output, mouth.mixer)))
        mouth.latency = speaker.latency
        got = Equipment(Script(), mouth, studio)
    else:
        got = _paced(Script(), choices, lexicon, stack)
    if not recogniser:
        return replace(got, source=Keyboard())
    witness, channels = Witness(), sum(count for _, count in inputs)
    listener = Listener(recogniser.result(), channels, witness)
    room = Room([stack.enter_context(closing(Microphone(*each))) for each in inputs], speaker)
    if speaker:
        mouth.latency = room.latency
    source: loop.Source = stack.enter_context(closing(Ears(room, listener)))
    if pressed is not None and choices.keys:
        source = keys.WithKeys(source, pressed, keys.parse_keys(choices.keys, players), room.clock_at)
    return replace(got, source=source, witness=witness, channels=channels)


def fetch_recogniser(engine: Engine) -> None:
    """Before any loading in the background, so that a download can be seen, and stopped with Ctrl-C."""
    from tablevoice.hearing import vosk
    from tablevoice.hearing.whisper import files

    if engine.name == "whisper":
        files.ensure((engine.model or files.DEFAULT_SIZE).casefold())
    elif not engine.model:
        vosk.ensure()
