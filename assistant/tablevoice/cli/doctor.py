"""`doctor`: tries each part in turn, and names the cure for any that fails."""

import tempfile
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import cached_property

import numpy as np

from tablevoice.app import catalogue, models, phrasebook
from tablevoice.app.demo import demo_script
from tablevoice.app.equipment import equip, load_recogniser, load_synthesiser
from tablevoice.app.hearing_check import HearingCheck
from tablevoice.app.settings import Settings
from tablevoice.app.table import open_view
from tablevoice.cli import checking
from tablevoice.cli.measuring import listen_through
from tablevoice.devices import portaudio
from tablevoice.devices.microphone import Microphone
from tablevoice.devices.preferences import choose
from tablevoice.devices.recording import Recording
from tablevoice.devices.speaker import Speaker
from tablevoice.dialogue.commands import ALWAYS
from tablevoice.dialogue.output import Output
from tablevoice.files import folders
from tablevoice.hearing.asr.recogniser import Recogniser
from tablevoice.hearing.heard import Vocabulary
from tablevoice.language.dispatcher import Dispatcher, Expected
from tablevoice.language.lexicon import load_lexicon
from tablevoice.narration.cues import Speech, VoiceSettings
from tablevoice.narration.mixer import Mixer
from tablevoice.problems import FileProblem, Problem
from tablevoice.sound import RATE, VOICE_RATE, Samples, resample, silence
from tablevoice.terminal.text import report

_TOO_QUIET_DB = -45  # the peak, with the speaker talking
_CLIPPED_SHARE = 0.01
_OWN_FOLDERS = "stories", "intents", "audio"


def judge_level(heard: Samples) -> str:
    size = np.abs(heard)
    if not size.any():
        raise Problem("The microphone gives only silence. Unmute it, or allow it in the system's privacy settings.")
    if (peak := 20 * np.log10(size.max())) < _TOO_QUIET_DB:
        raise Problem(f"The microphone is too quiet ({peak:.0f} dB). Turn it up in the system's sound settings.")
    if np.mean(size > 0.99) > _CLIPPED_SHARE:
        raise Problem("The microphone is clipping. Turn it down in the system's sound settings.")
    return f"peak {peak:.0f} dB"


class _Doctor:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def _device(self, kind: portaudio.Kind) -> portaudio.Device:
        """The one that a game would use."""
        wanted = next(iter(self._settings.microphones), None) if kind == "input" else self._settings.speaker
        return portaudio.find(kind, choose(kind, wanted))

    @cached_property
    def _recogniser(self) -> Recogniser:
        return load_recogniser(self._settings.engine, load_lexicon())

    @cached_property
    def _phrase(self) -> Samples:
        return load_synthesiser(self._settings, load_lexicon()).render(Speech(demo_script().test_phrase))

    @cached_property
    def _heard_in_room(self) -> Samples:
        mixer = Mixer(VoiceSettings())
        mixer.queue(np.concatenate([silence(0.7, VOICE_RATE), self._phrase]))
        listening = self._device("input")
        speaking = self._device("output")
        with closing(Microphone(listening)) as microphone, closing(Speaker(speaking, mixer)):
            return microphone.record(len(self._phrase) / VOICE_RATE + 2)[:, 0]

    def _understands(self, samples: Samples) -> bool:
        grammar = Dispatcher(phrasebook.templates(), {}).grammar(Expected(ALWAYS))
        said = grammar.parse(demo_script().test_phrase)
        heard = listen_through(Recording([silence(0.5), samples]), self._recogniser, Vocabulary(grammar))
        return any(said and each.intents == said.intents for each in heard)

    def files(self) -> str:
        faults = []
        for path in (path for name in _OWN_FOLDERS for path in checking.files_under(folders.home() / name)):
            try:
                checking.check_file(path)
            except FileProblem as problem:
                faults.append(str(problem))
        if faults:
            raise Problem("These are left out until they are mended:\n" + "\n".join(faults))
        return f"yours go in {folders.home()}"

    def saving(self) -> str:
        nearest = next(each for each in (folders.home(), *folders.home().absolute().parents) if each.exists())
        try:
            with tempfile.TemporaryFile(dir=nearest, buffering=0) as trial:
                trial.write(b"trial")
        except OSError as error:
            cure = "Make room there, or set TABLEVOICE_HOME to a folder of yours."
            raise Problem(f"Games cannot be saved in {folders.home()} ({error.strerror}). {cure}") from error
        return f"games are saved in {folders.home()}"

    def _in_use(self, kind: portaudio.Kind) -> str:
        device = self._device(kind)
        others = ", ".join(each.name for each in portaudio.devices(kind) if each != device)
        return device.name + (f" (also here: {others})" if others and not self._settings.as_json else "")

    def microphone(self) -> str:
        return self._in_use("input")

    def speaker(self) -> str:
        return self._in_use("output")

    def voice(self) -> str:
        return f"it made {len(self._phrase) / VOICE_RATE:.1f} s of speech"

    def recogniser(self) -> str:
        if not self._understands(resample(self._phrase, VOICE_RATE, RATE)):
            raise Problem(f"It did not understand the narrator. Delete {folders.models()} to fetch the models again.")
        return f"{self._settings.engine.name} understood the narrator; models are in {folders.models()}"

    def level(self) -> str:
        return judge_level(self._heard_in_room)

    def round_trip(self) -> str:
        if not self._understands(self._heard_in_room):
            raise Problem(
                "The microphone did not catch the speaker's words. Turn the speaker up, and unplug any headphones."
            )
        return "the microphone understood the speaker"


def run(settings: Settings) -> int:
    models.announce(settings)
    doctor, failed = _Doctor(settings), set[str]()
    tests: dict[str, tuple[Callable[[], str], set[str]]] = {
        "files": (doctor.files, set()),
        "saving": (doctor.saving, set()),
        "microphone": (doctor.microphone, set()),
        "speaker": (doctor.speaker, set()),
        "voice": (doctor.voice, set()),
        "recogniser": (doctor.recogniser, {"voice"}),
        "level": (doctor.level, {"microphone", "speaker", "voice"}),
        "speak and listen": (doctor.round_trip, {"level", "recogniser"}),
    }
    for part, (test, needs) in tests.items():
        try:
            if blocking := sorted(needs & failed):
                raise Problem(f"Not tried: mend the {' and the '.join(blocking)} first.")
            detail = test()
        except Problem as problem:
            detail = str(problem)
            failed.add(part)
        text = f"{'FAULT' if part in failed else 'ok':6}{part}: {detail}"
        report(settings.as_json, text, type="doctor", part=part, ok=part not in failed, detail=detail)
    return int(bool(failed))


def check_hearing(settings: Settings, written_players: str | None) -> int:
    players = tuple(catalogue.parse_players(written_players)) if written_players is not None else ()
    if settings.typing or settings.scripted or settings.paged:
        raise Problem("--hearing needs a microphone, so it cannot go with --type, --script, --input or --page.")
    narrator = phrasebook.narrator()
    with ExitStack() as stack:
        equipment = equip(settings, players, load_lexicon(), narrator, stack)
        assert equipment.audio
        output = Output(narrator, equipment.playback, open_view(settings, stack))
        check = HearingCheck(equipment, equipment.audio, output, demo_script().hearing_check)
        return int(not check.run(players or (None,)))
