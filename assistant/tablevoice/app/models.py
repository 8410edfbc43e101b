"""Which models play needs, how much of them is still to download, and fetching them."""

import logging
from collections.abc import Iterator
from contextlib import suppress

from tablevoice.app.settings import Engine, Settings
from tablevoice.files import folders
from tablevoice.language import encoder
from tablevoice.narration import kokoro, voices
from tablevoice.narration.cast import load_cast
from tablevoice.problems import Problem

log = logging.getLogger(__name__)


def _whisper_size(engine: Engine) -> str:
    from tablevoice.hearing.asr.whisper import model_cache

    return (engine.model or model_cache.DEFAULT_SIZE).casefold()


def _recogniser_megabytes(engine: Engine) -> int:
    from tablevoice.hearing.asr import vosk
    from tablevoice.hearing.asr.whisper import model_cache

    if engine.name == "whisper":
        size = _whisper_size(engine)
        return 0 if model_cache.folder_of(size).exists() else model_cache.SIZES[size].megabytes
    return 0 if engine.model or vosk.folder_of().exists() else vosk.MEGABYTES


def _fetch_recogniser(engine: Engine) -> None:
    from tablevoice.hearing.asr import vosk
    from tablevoice.hearing.asr.whisper import model_cache

    if engine.name == "whisper":
        model_cache.ensure(_whisper_size(engine))
    elif not engine.model:
        vosk.ensure()


def announce(settings: Settings, *, hearing: bool = True, speaking: bool = True) -> None:
    """Says how much there is to download, if anything."""
    cast = load_cast()
    megabytes = hearing and _recogniser_megabytes(settings.engine)
    megabytes += encoder.MEGABYTES * (not encoder.is_fetched())
    if speaking and settings.voice != "system":
        megabytes += voices.MEGABYTES * sum(not voices.piper_path(each).exists() for each in cast.models)
    if speaking and settings.voice == "kokoro":
        megabytes += kokoro.MEGABYTES * (not kokoro.is_fetched(cast.of_storyteller.models))
    if megabytes:
        message = "Tablevoice is downloading about %d MB, just this once, into %s. After that it needs no internet."
        log.warning(message, round(megabytes, -1), folders.models())


def prepare_for_play(settings: Settings, *, hearing: bool, speaking: bool) -> bool:
    """Downloads before anything loads in the background, so that it can be seen, and stopped with Ctrl-C.

    True if the recogniser is new.
    """
    announce(settings, hearing=hearing, speaking=speaking)
    is_new = hearing and _recogniser_megabytes(settings.engine) > 0
    if hearing:
        _fetch_recogniser(settings.engine)
    with suppress(Problem):  # play goes on without it, and says so
        encoder.fetch_encoder()
    return is_new


def fetch_all(settings: Settings) -> Iterator[str]:
    """All that play could need. Gives the name of each once it is there."""
    announce(settings)
    _fetch_recogniser(settings.engine)
    yield settings.engine.name
    encoder.SentenceEncoder(encoder.fetch_encoder())
    yield encoder.NAME
    for name in load_cast().models:
        voices.piper_model(name)
        yield name
    if settings.voice == "kokoro":
        kokoro.fetch_kokoro(load_cast().of_storyteller.models)
        yield kokoro.NAME
