"""Renders a story's sentences in a slow voice, well before they are due."""

import logging
import os
import sys
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from tablevoice.inference import release_memory
from tablevoice.language.lexicon import Lexicon
from tablevoice.narration import kokoro
from tablevoice.narration.cast import Cast
from tablevoice.narration.cues import Speech, StorytellerFault
from tablevoice.narration.synthesiser import Synthesiser
from tablevoice.sound import VOICE_RATE, Samples

log = logging.getLogger(__name__)

_MOST_KEPT = 60  # sentences, which is about 15 MB
_SLOWEST = 1.1  # seconds of work for a second of speech; the children's turns make up for a little more than one
_TRIAL = Speech("Once upon a time, there was a very small dragon.")

Line = tuple[Speech, float]  # and its speed


class Storyteller:
    """Its thread has the lowest priority, so hearing and the narrator's usual voice always come first."""

    def __init__(self, lexicon: Lexicon, cast: Cast, *, live: bool) -> None:
        """Unless it is `live`, nobody is waiting, and no machine is too slow."""
        self._lexicon, self._cast, self._live = lexicon, cast.of_storyteller, live
        self.fault: StorytellerFault | None = None if kokoro.is_fetched(self._cast.models) else "missing"
        self._changed = threading.Condition()
        self._kept: OrderedDict[Line, Samples] = OrderedDict()
        self._due: list[Line] = []
        self._foreseen: Iterator[Line] = iter(())
        self._rendering: Line | None = None
        self._voice: kokoro.KokoroVoice | None = None
        self._thread: threading.Thread | None = None
        self._closed = False

    def foresee(self, lines: Iterable[Line]) -> None:
        with self._changed:
            self._foreseen = iter(lines)
            self._wake()

    def expect(self, lines: Iterable[Line]) -> None:
        """These are about to be said, so a guess that is being rendered is dropped."""
        with self._changed:
            self._due += (each for each in lines if each not in self._kept)
            if self._voice and self._due and self._rendering not in (None, *self._due):
                self._voice.run_options.terminate = True
            self._wake()

    def cancel(self) -> None:
        with self._changed:
            self._due.clear()

    def take(self, line: Line, patient: Callable[[], bool]) -> Samples | None:
        """A line that was expected. None if it is not ready while the caller is still `patient`."""
        with self._changed:
            while line not in self._kept and not self.fault and patient():
                self._changed.wait(0.01)
            self._due = [each for each in self._due if each != line]
            return self._kept.get(line)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            if self._voice:
                self._voice.run_options.terminate = True
            self._changed.notify_all()
        if self._thread:
            self._thread.join(timeout=5)

    def _wake(self) -> None:
        if not (self._thread or self.fault):
            self._thread = threading.Thread(target=self._work, name="storyteller", daemon=True)
            self._thread.start()
        self._changed.notify_all()

    def _work(self) -> None:
        if sys.platform == "linux":  # elsewhere this would lower the whole program's priority
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), 19)
        try:
            voice = self._voice = kokoro.KokoroVoice(self._lexicon)
            synthesiser = Synthesiser(voice, {}, self._cast)
            if self._live and self._work_a_second(synthesiser) > _SLOWEST:
                self.fault, self._voice = "slow", None
            while not self.fault and (line := self._next(voice)):
                self._render(line, voice, synthesiser)
        except Exception as error:  # ONNX Runtime's errors share no narrower base
            if not self._closed:
                log.warning("Kokoro cannot speak. Delete %s, and fetch it again. (%s)", kokoro.folder(), error)
            self.fault = "broken"

    @staticmethod
    def _work_a_second(synthesiser: Synthesiser) -> float:
        began = time.thread_time()
        seconds = len(synthesiser.render(_TRIAL)) / VOICE_RATE
        return (time.thread_time() - began) / seconds

    def _next(self, voice: kokoro.KokoroVoice) -> Line | None:
        """None once it is closed."""
        while True:
            with self._changed:
                line, guesses = next((each for each in self._due if each not in self._kept), None), self._foreseen
            line = line or next(guesses, None)  # outside the lock, since a guess may replay the game
            with self._changed:
                if self._closed:
                    return None
                waiting = [each for each in self._due if each not in self._kept]
                if line and line in self._kept:
                    self._kept.move_to_end(line)
                elif line:
                    self._rendering, voice.run_options.terminate = next(iter(waiting), line), False
                    return self._rendering
                elif guesses is self._foreseen and not waiting:
                    self._changed.wait()

    def _render(self, line: Line, voice: kokoro.KokoroVoice, synthesiser: Synthesiser) -> None:
        try:
            samples = synthesiser.render(*line)
        except Exception:
            if voice.run_options.terminate:
                return
            raise
        finally:
            release_memory()
        with self._changed:
            self._kept[line], self._rendering = samples, None
            if len(self._kept) > _MOST_KEPT:
                self._kept.popitem(last=False)
            self._changed.notify_all()
