"""Whisper behind the recognisers' interface."""

from tablevoice.hearing.asr.recogniser import Clip, Context, Detection, Hypothesis
from tablevoice.hearing.asr.whisper import commands, keyword_spotting, model_cache
from tablevoice.hearing.asr.whisper.beam_search import search
from tablevoice.hearing.asr.whisper.model import Whisper
from tablevoice.hearing.tuning import Transcripts
from tablevoice.language.grammar import Grammar
from tablevoice.language.lexicon import Lexicon
from tablevoice.language.normalise import in_latin, letters


class WhisperRecogniser:
    def __init__(self, size: str | None, lexicon: Lexicon) -> None:
        self._size = (size or model_cache.DEFAULT_SIZE).casefold()
        self._whisper = Whisper(self._size, lexicon)

    def reloaded(self) -> "WhisperRecogniser":
        return WhisperRecogniser(self._size, self._whisper.lexicon)

    def prepare(self, clip: Clip, grammar: Grammar) -> None:
        """Whisper cannot stream, so this only fills the caches for the grammar."""
        self._whisper.tokens.allowed(grammar, grammar.start)
        for _, word, _ in grammar.words_from(grammar.START)[0]:
            self._whisper.phones(word)

    def spot(self, clip: Clip, word: str) -> list[Detection]:
        return keyword_spotting.spot(self._whisper, clip, word)

    def transcribe(self, clip: Clip) -> Hypothesis:
        """Whisper writes something fluent whatever it hears, so the phone head must agree."""
        text, _, score, length, _ = search(self._whisper.tree(clip), Grammar(), clip.seconds)
        likely = bool(letters(text)) and score / (length + 1) >= Transcripts.ANSWER_TOKEN_SCORE
        return Hypothesis(
            text, sure=likely and self._whisper.cost_per_phone(clip, text) <= Transcripts.ANSWER_PHONE_COST
        )

    def dictate(self, clip: Clip, names: tuple[str, ...]) -> Hypothesis:
        whisper = self._whisper
        prompt = whisper.tokens.sentence(", ".join(map(in_latin, names)))[: Transcripts.NAMES_TOKENS] if names else ()
        text, ended, score, length, _ = search(whisper.tree(clip, prompt), Grammar(), clip.seconds)
        if (
            not (ended and letters(text))
            or (cost := whisper.cost_per_phone(clip, text)) > Transcripts.DICTATION_PHONE_COST
        ):
            return Hypothesis("")
        return Hypothesis(
            text,
            sure=score / (length + 1) >= Transcripts.TRANSCRIPT_TOKEN_SCORE
            and cost <= Transcripts.TRANSCRIPT_PHONE_COST,
        )

    def recognise(self, clip: Clip, grammar: Grammar, context: Context) -> Hypothesis:
        return commands.recognise(self._whisper, clip, grammar, context)
