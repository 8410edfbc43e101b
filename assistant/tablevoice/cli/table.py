"""Lays the table: opens the devices and models that were chosen, and closes them afterwards."""

import logging
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tablevoice import library, loop
from tablevoice.cli.choices import Choices, Engine
from tablevoice.conversation.announcer import Announcer, View
from tablevoice.conversation.history import History
from tablevoice.conversation.host import Host
from tablevoice.devices import portaudio
from tablevoice.devices.typed import Keyboard, Piped, Script, read_script
from tablevoice.devices.views import JsonView, Terminal
from tablevoice.language.dispatcher import Dispatcher
from tablevoice.language.lexicon import Lexicon
from tablevoice.narration.cues import Mouth
from tablevoice.narration.lines import Narrator
from tablevoice.narration.paced_mouth import PacedMouth, Tape
from tablevoice.problems import Problem
from tablevoice.rules.engine.timers import CountIn, Go

if TYPE_CHECKING:
    from tablevoice.hearing.recogniser import Recogniser
    from tablevoice.narration.studio import Studio

log = logging.getLogger(__name__)


@dataclass
class Table:
    source: loop.Source
    announcer: Announcer
    dispatcher: Dispatcher

    def play(self, history: History, *, resumed: bool = False) -> None:
        loop.play(Host(history, self.dispatcher, self.announcer), self.source, self.announcer, resumed=resumed)


def load_recogniser(engine: Engine, lexicon: Lexicon) -> "Recogniser":
    if engine.name == "vosk":
        from tablevoice.hearing.vosk import VoskRecogniser

        return VoskRecogniser(engine.model, lexicon)
    from tablevoice.hearing.whisper.recogniser import WhisperRecogniser

    return WhisperRecogniser(engine.model, lexicon)


def load_studio(choices: Choices, lexicon: Lexicon) -> "Studio":
    from tablevoice.narration.studio import Studio
    from tablevoice.narration.system_voice import SystemVoice
    from tablevoice.narration.voices import BestVoice

    return Studio(SystemVoice(lexicon) if choices.voice == "system" else BestVoice(lexicon), library.sounds())


def open_view(choices: Choices, stack: ExitStack) -> View:
    return (
        JsonView() if choices.as_json else stack.enter_context(Terminal(typing=choices.typing and sys.stdin.isatty()))
    )


@contextmanager
def laid(choices: Choices) -> Iterator[Table]:
    if sum(map(bool, (choices.typing, choices.script, choices.recording))) > 1:
        raise Problem("Give only one of --type, --script and --input.")
    if choices.output and choices.recording and choices.output.resolve() == choices.recording.resolve():
        raise Problem("--output would overwrite the recording. Give it another name.")
    lexicon, narrator = library.lexicon(), library.narrator()
    dispatcher = Dispatcher(library.templates(), lexicon.spellings)
    with ExitStack() as stack:
        live = not (choices.script or choices.recording or (choices.typing and not sys.stdin.isatty()))
        source, mouth = (_live if live else _from_file)(choices, lexicon, narrator, stack)
        yield Table(source, Announcer(narrator, mouth, open_view(choices, stack)), dispatcher)


def _paced(choices: Choices, studio: "Callable[[], Studio]", stack: ExitStack) -> PacedMouth:
    if not choices.output:
        return PacedMouth()
    from tablevoice.recordings import writing

    write = stack.enter_context(writing(choices.output))
    return PacedMouth(Tape(studio(), write))


def _from_file(choices: Choices, lexicon: Lexicon, _: Narrator, stack: ExitStack) -> tuple[loop.Source, Mouth]:
    source: loop.Source
    if choices.recording:
        from tablevoice.devices.recording import Recording
        from tablevoice.hearing.ears import Ears
        from tablevoice.hearing.listener import Listener

        frames = Recording.of(choices.recording)
        source = Ears(frames, Listener(load_recogniser(choices.engine, lexicon), frames.channels))
    elif choices.script:
        source = Script(read_script(choices.script))
    else:
        source = Piped(line.decode("utf-8-sig", "replace") for line in sys.stdin.buffer)
    return source, _paced(choices, lambda: load_studio(choices, lexicon), stack)


def _live(choices: Choices, lexicon: Lexicon, narrator: Narrator, stack: ExitStack) -> tuple[loop.Source, Mouth]:
    from tablevoice.devices.microphone import Microphone
    from tablevoice.devices.speaker import Speaker
    from tablevoice.hearing.ears import Ears
    from tablevoice.hearing.listener import Listener
    from tablevoice.narration.live_mouth import LiveMouth

    microphone = None if choices.typing else portaudio.find("input", choices.microphone)
    try:
        device = None if choices.output else portaudio.find("output", choices.speaker)
    except portaudio.NoDevice as missing:
        log.warning("%s Until then, the narrator only writes.", missing)
        device = None
    with ThreadPoolExecutor(1) as loading:
        # Side by side, since each takes about a second.
        recogniser = loading.submit(load_recogniser, choices.engine, lexicon) if microphone else None
        studio = load_studio(choices, lexicon) if device else None
    speaker = None
    mouth: LiveMouth | PacedMouth
    if device and studio:
        count_in = [*narrator.cues(Go(), "brief"), *narrator.cues(CountIn(), "brief")]
        mouth = stack.enter_context(closing(LiveMouth(studio, count_in)))
        speaker = stack.enter_context(closing(Speaker(device, mouth.mixer)))
    else:
        mouth = _paced(choices, lambda: load_studio(choices, lexicon), stack)
    if not (microphone and recogniser):
        mouth.latency = speaker.latency if speaker else 0
        return Keyboard(), mouth
    listener = Listener(recogniser.result())
    frames = stack.enter_context(closing(Microphone(microphone, speaker)))
    mouth.latency = frames.latency + speaker.latency if speaker else 0
    return stack.enter_context(closing(Ears(frames, listener))), mouth
