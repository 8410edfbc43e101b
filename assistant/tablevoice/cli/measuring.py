"""`hear` and `calls`: the code of live play, fed from recordings frame by frame."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, replace
from pathlib import Path

from tablevoice.app import catalogue, phrasebook
from tablevoice.app.equipment import load_recogniser, seats_by_channel
from tablevoice.app.settings import Settings
from tablevoice.devices.recording import Recording
from tablevoice.dialogue.commands import ALWAYS
from tablevoice.files.document import read_document
from tablevoice.files.recordings import AUDIO_SUFFIXES, channels_in
from tablevoice.hearing.asr.recogniser import Recogniser
from tablevoice.hearing.callers.known import KnownCallers
from tablevoice.hearing.callers.prints import VoicePrint
from tablevoice.hearing.heard import Heard, Vocabulary
from tablevoice.hearing.pipeline import HearingPipeline
from tablevoice.language.dispatcher import Dispatcher, Expected
from tablevoice.language.lexicon import Lexicon, load_lexicon
from tablevoice.language.normalise import letters
from tablevoice.language.templates import Templates
from tablevoice.problems import FileProblem, Problem
from tablevoice.rules.engine import referee
from tablevoice.rules.engine.race import OVERLAP, Race
from tablevoice.terminal.text import report

log = logging.getLogger(__name__)

_LONGEST_WORD = 40


def listen_through(
    recording: Recording, recogniser: Recogniser, vocabulary: Vocabulary, callers: KnownCallers | None = None
) -> Iterator[Heard]:
    pipeline = HearingPipeline(recording, recogniser, callers)
    while not pipeline.ended:
        pipeline.advance(True)
        yield from pipeline.heard(lambda _: vocabulary)


class _Recordings:
    """One that cannot be read spoils no other. Its fault is told at the end, so the exit code still shows it."""

    def __init__(self) -> None:
        self._faults: list[str] = []

    @contextmanager
    def passing_over_faults(self) -> Iterator[None]:
        try:
            yield
        except FileProblem as problem:
            self._faults.append(str(problem))

    def readable(self, files: Iterable[Path]) -> dict[Path, int]:
        """With each one's number of channels. If there is none, no model is loaded."""
        found = {}
        for path in files:
            with self.passing_over_faults():
                found[path] = channels_in(path)
        if not found:
            self.tell_faults()
        return found

    def tell_faults(self) -> None:
        if self._faults:
            raise Problem("\n".join(self._faults))


def hear(settings: Settings, intents: Path, files: Sequence[Path]) -> None:
    lexicon, templates = load_lexicon(), Templates()
    templates.add(read_document(intents))
    if not templates.intents:
        raise FileProblem(intents, (1, "there are no `intents` to listen for"))
    vocabulary = Vocabulary(Dispatcher(phrasebook.templates(), lexicon.spellings).whole_file(templates))
    recordings = _Recordings()
    readable = recordings.readable(files)
    recogniser = load_recogniser(settings.engine, lexicon)
    for path in (each for each in files if each in readable):
        with recordings.passing_over_faults():
            for heard in listen_through(Recording.of(path), recogniser, vocabulary):
                _report_intents(settings, path, heard)
    recordings.tell_faults()


def _report_intents(settings: Settings, path: Path, heard: Heard) -> None:
    for intent in heard.intents if heard.sure else ():
        slots = dict(intent.slots)
        line = f"{path} {heard.onset:.2f} s: {heard.text} -> {intent.name} {slots or ''}"
        times = {"onset": round(heard.onset, 3), "end": round(heard.end, 3)}
        report(settings.as_json, line, file=str(path), **times, text=heard.text, intent=intent.name, slots=slots)


def call_vocabulary(word: str, players: tuple[str, ...], lexicon: Lexicon) -> Vocabulary:
    call = referee.calls(word, players)
    grammar = Dispatcher(phrasebook.templates(), lexicon.spellings).grammar(Expected((call, *ALWAYS), (call,)))
    return Vocabulary(grammar, word, players)


def race_in(
    recording: Recording, recogniser: Recogniser, vocabulary: Vocabulary, callers: KnownCallers
) -> tuple[Race, bool]:
    """The calls that can be placed, and whether more voices were sensed under them."""
    race = Race(vocabulary.players)
    for heard in listen_through(recording, recogniser, vocabulary, callers):
        for each in heard.calls:
            race.enter(each)
    if vocabulary.players:
        race.drop_needless_doubts()
    placed = [each for each in race.calls if each.evidence != OVERLAP]
    return Race(vocabulary.players, placed), len(placed) < len(race.calls)


def enrolled(
    recordings: Iterable[Recording], player: str, recogniser: Recogniser, vocabulary: Vocabulary
) -> list[VoicePrint]:
    callers = KnownCallers()
    for recording in recordings:
        race_in(recording, recogniser, replace(vocabulary, enrolling=player), callers)
    return callers.enrolment[player]


def _enrolment_files(folder: Path, players: tuple[str, ...]) -> dict[str, list[Path]]:
    found = {
        player: sorted(path for path in (folder / player).iterdir() if path.suffix.lower() in AUDIO_SUFFIXES)
        for player in players
        if folder.is_dir() and player in (each.name for each in folder.iterdir() if each.is_dir())
    }
    if not any(found.values()):
        raise Problem(f"{folder} has no recordings for these players. Put each one's calls in {folder / 'NAME'}.")
    return found


def calls(
    settings: Settings, word: str, written_players: str | None, voices: Path | None, files: Sequence[Path]
) -> None:
    if not letters(word) or len(word) > _LONGEST_WORD:
        raise Problem(f"--word needs a word or two of up to {_LONGEST_WORD} letters, such as Bingo.")
    players = tuple(catalogue.parse_players(written_players)) if written_players is not None else ()
    if (voices or settings.seat_channels) and not players:
        raise Problem("Voices and seats belong to players: give --players too.")
    recordings = _Recordings()
    channels = recordings.readable(files)
    seats = {path: seats_by_channel(players, n) if settings.seat_channels else {} for path, n in channels.items()}
    enrolment = _enrolment_files(voices, players) if voices else {}
    usable = recordings.readable(path for paths in enrolment.values() for path in paths) if enrolment else {}
    lexicon = load_lexicon()
    vocabulary, recogniser = call_vocabulary(word, players, lexicon), load_recogniser(settings.engine, lexicon)
    takes = {
        name: enrolled((Recording.of(each) for each in paths if each in usable), name, recogniser, vocabulary)
        for name, paths in enrolment.items()
    }
    for name in (each for each, prints in takes.items() if not prints):
        log.warning("No call of %r was found in %s's recordings, so that voice stays unknown.", word, name)
    for path in (each for each in files if each in seats):
        callers = KnownCallers({word: {name: prints for name, prints in takes.items() if prints}}, seats[path])
        with recordings.passing_over_faults():
            race, more = race_in(Recording.of(path, mono=not seats[path]), recogniser, vocabulary, callers)
            _report_race(settings, path, race, more)
    recordings.tell_faults()


def _report_race(settings: Settings, path: Path, race: Race, more: bool) -> None:
    found = [asdict(each) | {"onset": round(each.onset, 3), "error": round(each.error, 3)} for each in race.calls]
    listed = ", ".join(f"{each.player or 'someone'} at {each.onset:.2f} s" for each in race.calls)
    line = f"{path}: {listed or 'no calls'}{', and more' * more}{' (it would ask the table)' * (not race.sure)}"
    report(settings.as_json, line, file=str(path), calls=found, sure=race.sure, more=more)
