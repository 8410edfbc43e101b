"""Vosk: a light streaming recogniser, with a grammar made from what the game expects."""

import json
import logging
import tempfile
import zipfile
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from tablevoice.files import folders
from tablevoice.files.downloads import Download, fetch
from tablevoice.files.native_paths import plain_path
from tablevoice.hearing.asr.recogniser import Clip, Context, Detection, Hypothesis
from tablevoice.hearing.tuning import Transcripts
from tablevoice.language.grammar import Grammar
from tablevoice.language.lexicon import Lexicon
from tablevoice.language.normalise import letters, plain
from tablevoice.problems import Problem
from tablevoice.sound import RATE

log = logging.getLogger(__name__)

ENGLISH_MODEL = Download(
    "https://alphacephei.com/vosk/models/vosk-model-small-en-us-0.15.zip",
    "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498",
)
MEGABYTES = 41
_UNKNOWN = "[unk]"  # without it, all speech would become a command


def folder_of(download: Download = ENGLISH_MODEL) -> Path:
    return folders.models() / "vosk" / download.url.rpartition("/")[2].removesuffix(".zip")


def ensure(download: Download = ENGLISH_MODEL) -> Path:
    folder = folder_of(download)
    if not folder.exists():
        archive = fetch(download, folder.with_name(f"{folder.name}.zip"))
        try:
            with tempfile.TemporaryDirectory(dir=folder.parent) as scratch, zipfile.ZipFile(archive) as packed:
                packed.extractall(scratch)
                (Path(scratch) / folder.name).rename(folder)
        except (zipfile.BadZipFile, OSError) as error:
            raise Problem(
                f"Could not unpack {download.url} ({error}). Run the command again to fetch it afresh."
            ) from error
        finally:
            archive.unlink(missing_ok=True)
    return folder


@dataclass
class _Stream:
    """One utterance, with its own decoder, because Vosk aborts if the grammar changes in the middle."""

    start: float
    phrases: str | None
    decoder: Any
    fed: int = 0
    words: list[dict[str, Any]] = field(default_factory=list)

    def feed(self, clip: Clip) -> None:
        fresh, self.fed = clip.samples[self.fed :], max(self.fed, len(clip.samples))
        if len(fresh) and self.decoder.AcceptWaveform((np.clip(fresh, -1, 1) * 32767).astype(np.int16).tobytes()):
            self.words += json.loads(self.decoder.Result()).get("result", [])


class VoskRecogniser:
    def __init__(self, folder: str | None, lexicon: Lexicon) -> None:
        import vosk

        path = Path(folder).expanduser() if folder else ensure()
        if not (path / "am" / "final.mdl").is_file() and not (path / "final.mdl").is_file():
            raise Problem(
                f"{path} is not a Vosk model. Give --model the unpacked folder, which has `am` and `graph` in it."
            )
        vosk.SetLogLevel(-1)
        reachable = plain_path(path)
        try:
            self._model = vosk.Model(reachable)
        except Exception as error:  # Vosk raises nothing narrower
            raise Problem(f"Vosk cannot load the model in {path}. Download it again.") from error
        self._new_decoder = vosk.KaldiRecognizer
        self._folder, self._lexicon = folder, lexicon
        self._stream: _Stream | None = None
        self._reported: set[str] = set()
        self._spelling = lru_cache(maxsize=2048)(self._spell)
        self._phrases = lru_cache(maxsize=32)(self._word_pairs)

    def reloaded(self) -> "VoskRecogniser":
        return VoskRecogniser(self._folder, self._lexicon)

    def _spell(self, word: str) -> str | None:
        """The word, or sound-alikes of it, in words that the model has. Vosk drops any others silently."""
        entry = self._lexicon.entries.get(letters(word))
        sound_alikes = (plain(each).strip() for each in (entry.heard_as if entry else ()))
        options = word, word.replace("'", ""), *sound_alikes
        return next((each for each in options if all(self._knows(part) for part in each.split())), None)

    def _knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)

    def _as_grammar(self, phrases: set[str], words: set[str]) -> str:
        if lacking := sorted({word for word in words if not self._spelling(word)} - self._reported):
            self._reported.update(lacking)
            log.warning(
                "This Vosk model cannot hear: %s. Give each a `heard_as` in audio/lexicon.yaml.", ", ".join(lacking)
            )
        unknown = {_UNKNOWN} if phrases and self._knows(_UNKNOWN) else set()
        return json.dumps(sorted(phrases | unknown), ensure_ascii=False)

    def _word_pairs(self, grammar: Grammar) -> str:
        """Vosk builds an n-gram model from its phrases, so word pairs describe any grammar compactly."""
        after = [grammar.words_from(node)[0] for node in range(len(grammar.nodes))]
        edges = [(word, target) for node in grammar.nodes for _, word, target in node.words]
        pairs = {(word, following) for word, target in edges for _, following, _ in after[target]}
        runs = pairs | {(word,) for _, word, _ in after[grammar.START]}
        spelled = ([self._spelling(word) for word in run] for run in runs)
        phrases = {" ".join(filter(None, run)) for run in spelled if all(run)}
        return self._as_grammar(phrases, {word for word, _ in edges})

    def _stream_for(self, clip: Clip, phrases: str | None) -> _Stream:
        if not self._stream or (self._stream.start, self._stream.phrases) != (clip.start, phrases):
            decoder = self._new_decoder(self._model, RATE, *([phrases] if phrases else []))
            decoder.SetWords(True)
            self._stream = _Stream(clip.start, phrases, decoder)
        self._stream.feed(clip)
        return self._stream

    def _words(self, clip: Clip, phrases: str | None) -> list[dict[str, Any]]:
        if phrases == "[]":  # an empty grammar crashes the process
            return []
        stream, self._stream = self._stream_for(clip, phrases), None
        return [*stream.words, *json.loads(stream.decoder.FinalResult()).get("result", [])]

    def prepare(self, clip: Clip, grammar: Grammar) -> None:
        if self._phrases(grammar) != "[]":
            self._stream_for(clip, self._phrases(grammar))

    def recognise(self, clip: Clip, grammar: Grammar, context: Context) -> Hypothesis:
        words = self._words(clip, self._phrases(grammar))
        text = " ".join(each["word"] for each in words)
        if not words or not (parse := grammar.parse(text)):
            return Hypothesis(text.replace(_UNKNOWN, "…") or "…")
        sure = min(each["conf"] for each in words) >= Transcripts.SURE_CONFIDENCE and not context.cut
        return Hypothesis(" ".join(parse.words), parse, sure)

    def spot(self, clip: Clip, word: str) -> list[Detection]:
        parts = [self._spelling(part) for part in plain(word).split()]
        wanted = " ".join(filter(None, parts)).split() if all(parts) else []
        words = self._words(clip, self._as_grammar({" ".join(wanted)} - {""}, set(plain(word).split())))
        runs = (words[index : index + len(wanted)] for index in range(len(words)))
        return [
            Detection(clip.start + run[0]["start"], clip.start + run[-1]["end"])
            for run in runs
            if [each["word"] for each in run if each["conf"] >= Transcripts.SURE_CONFIDENCE] == wanted
        ]

    def transcribe(self, clip: Clip) -> Hypothesis:
        words = self._words(clip, None)
        sure = min((each["conf"] for each in words), default=0) >= Transcripts.SURE_CONFIDENCE
        return Hypothesis(" ".join(each["word"] for each in words), sure=sure)

    def dictate(self, clip: Clip, names: tuple[str, ...]) -> Hypothesis:
        return self.transcribe(clip)
