"""Voice prints: mel spectrograms of a call, compared by dynamic time warping (DTW). They hold no waveform."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from tablevoice.hearing import WEIGHTS
from tablevoice.hearing.asr.recogniser import Clip
from tablevoice.hearing.spectrum import COLUMN_SECONDS, mel_power, smooth
from tablevoice.hearing.tuning import Voices
from tablevoice.inference import open_session
from tablevoice.sound import Samples

USED_BANDS = 61
LEAD_IN = 8  # columns before the onset, which may have been found late
COLUMNS = LEAD_IN + 120
_BANDS, _WINDOW = 64, 512
_EMBEDDED, _LEVELLING_COLUMNS = slice(LEAD_IN - 4, LEAD_IN + 76), 44

_session = cache(open_session)


@dataclass(frozen=True, eq=False)
class VoicePrint:
    power: Samples  # COLUMNS by bands
    background: Samples
    score: float | None = None  # the keyword spotter's, for an enrolled call

    @classmethod
    def of(cls, clip: Clip, onset: float, score: float | None = None) -> "VoicePrint":
        power = smooth(mel_power(clip.samples, None, _BANDS, _WINDOW)[1 : 1 + USED_BANDS], 3).T + np.float32(1e-10)
        first = min(len(power) - 1, max(0, round((onset - clip.start) / COLUMN_SECONDS)))
        background = np.median(power[max(0, first - Voices.BACKGROUND_COLUMNS) : max(1, first - 2)], axis=0)
        padded = np.concatenate([np.tile(background, (LEAD_IN, 1)), power, np.tile(background, (COLUMNS, 1))])
        return cls(padded[first : first + COLUMNS], background, score)

    def warped(self, factor: float) -> "VoicePrint":
        bands = np.minimum(np.round(np.arange(USED_BANDS) * factor).astype(int), USED_BANDS - 1)
        return VoicePrint(self.power[:, bands], self.background)

    def above_background(self, columns: int, times: float = 1) -> Samples:
        return np.asarray(np.maximum(self.power[LEAD_IN:][:columns] - times * self.background, 1e-12), np.float32)

    def features(self) -> Samples:
        """The speaker encoder's input: level, height above the background, and time, by columns."""
        power = self.power[_EMBEDDED]
        level = np.log(power / power[:_LEVELLING_COLUMNS].max() + 1e-6) / 4 + 1.5
        above = np.clip(np.log(power / self.background) / 3, 0, 1)
        return np.concatenate([level.T, above.T, np.linspace(-1, 1, len(power))[None]], dtype=np.float32)

    @cached_property
    def embedding(self) -> Samples:
        """Of unit length. It stands for the first voice in the print, whatever the word and the room."""
        return np.asarray(_session(WEIGHTS / "speaker.onnx").run(None, {"features": self.features()[None]})[0][0])

    @cached_property
    def columns(self) -> int:
        """The length of the call."""
        loudness = self.above_background(COLUMNS, 2).sum(axis=1)
        loud = np.flatnonzero(loudness >= loudness.max() * Voices.FADED)
        pauses = np.flatnonzero((np.diff(loud) > Voices.PAUSE_COLUMNS) & (loud[:-1] > Voices.PAUSE_COLUMNS))
        return int(loud[pauses[0]] if len(pauses) else loud[-1]) + 1


Enrolled = Mapping[str, Sequence[VoicePrint]]  # each player's prints of one word


def distances(heard: VoicePrint, columns: int, known: Sequence[VoicePrint]) -> list[float]:
    """The DTW distance of the first `columns` from each known print, over a common noise floor."""
    sound = heard.power[LEAD_IN:][:columns]
    gains = np.array([heard.above_background(columns).sum() / each.above_background(columns).sum() for each in known])
    their_noise = np.mean([each.background * gain for each, gain in zip(known, gains, strict=True)], axis=0)
    floor = Voices.MASKING * np.maximum(heard.background, their_noise) + sound.max() * 1e-6
    ours = np.log(sound + floor)
    theirs = np.log(np.array([each.power[: 2 * (columns + LEAD_IN)] for each in known]) * gains[:, None, None] + floor)
    weights = np.maximum(ours - np.log(floor + heard.background), 0)[:, :40].mean(axis=1) + 1e-3
    ours, theirs = (each - Voices.LEVEL_NORMALISATION * each.mean(axis=-1, keepdims=True) for each in (ours, theirs))
    # The ends are open. Each column of the sound moves 0, 1 or 2 columns along the print.
    paths = np.full((len(known), theirs.shape[1] + 2), np.inf)
    paths[:, 3 : 3 + 2 * LEAD_IN] = 0
    for column, weight in zip(ours, weights / weights.sum(), strict=True):
        cost = weight * np.sqrt(np.square(np.clip(column - theirs, *Voices.DIFFERENCE_LIMITS)).mean(axis=2))
        warped = np.minimum(paths[:, 2:], paths[:, :-2]) + Voices.WARP_COST / len(ours)
        paths[:, 2:] = cost + np.minimum(paths[:, 1:-1], warped)
    return [max(1e-3, float(each)) for each in paths.min(axis=1)]
