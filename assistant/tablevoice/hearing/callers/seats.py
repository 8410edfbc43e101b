"""Finds which seats spoke and when, from the level differences between their microphones.

Two voices seldom share a band at the same instant. So a seat is speaking wherever its microphone leads the others in
some bands, however loud its neighbour is in the rest.
"""

from typing import NamedTuple

import numpy as np

from tablevoice.hearing.spectrum import COLUMN_SECONDS, hann, mel_power, smooth, stft
from tablevoice.hearing.tuning import Seats
from tablevoice.sound import Samples

_BANDS, _WINDOW = 40, 320


class SeatSound(NamedTuple):
    channel: int
    onset: float  # seconds into the clip
    error: float
    strength: float
    masking: float = 0  # natural log of how much louder an earlier seat was


def calibrated(channels: Samples) -> Samples:
    """The channels in step and at equal gain."""
    channels = _aligned(channels)
    return np.asarray(channels / np.sqrt(_gains(channels)), np.float32)


def _aligned(channels: Samples) -> Samples:
    """Separate microphones start at different times and drift, so GCC-PHAT measures their offsets in each race."""
    size = 1 << (len(channels) + Seats.MAX_OFFSET).bit_length()
    spectra = np.fft.rfft(channels, size, axis=0)
    cross = spectra * spectra[:, :1].conj()
    match = np.roll(np.fft.irfft(cross / (np.abs(cross) + 1e-9), size, axis=0), Seats.MAX_OFFSET, axis=0)
    strength = smooth(np.square(match[: 2 * Seats.MAX_OFFSET].T), 16)
    in_step = strength[:, Seats.MAX_OFFSET - Seats.MAX_TRAVEL : Seats.MAX_OFFSET + Seats.MAX_TRAVEL].max(axis=1)
    offsets = (strength.argmax(axis=1) - Seats.MAX_OFFSET) * (strength.max(axis=1) > Seats.PEAK_RATIO * in_step)
    return np.stack([np.roll(each, -offset) for each, offset in zip(channels.T, offsets, strict=True)], axis=1)


def isolated(channels: Samples, channel: int) -> Samples:
    """One seat's microphone under a soft time-frequency mask, which turns it down wherever another seat leads."""
    spectra = stft(np.pad(channels, ((512, 1024), (0, 0))), hann(512), 256)
    power = smooth(np.abs(spectra) ** 2, 3) + 1e-12
    share = power[:, channel] / (power[:, channel] + 2 * np.delete(power, channel, axis=1).max(axis=1))
    frames = np.fft.irfft(spectra[:, channel] * share**Seats.MASK_POWER)
    return np.asarray((frames[1:, :256] + frames[:-1, 256:]).ravel()[256 : 256 + len(channels)], np.float32)


def _levels(channels: Samples) -> tuple[Samples, Samples]:
    """Power as channels by bands by columns, and each channel's background."""
    power = np.array([smooth(mel_power(each, None, _BANDS, _WINDOW)[1:], 3) for each in channels.T])
    power += np.float32(power.max() * 1e-7 + 1e-12)
    return power, np.median(power[..., : Seats.QUIET_COLUMNS], axis=2, keepdims=True)


def _gains(channels: Samples) -> Samples:
    """Each channel's gain, from the decaying reverberation, which reaches every microphone alike."""
    power, background = _levels(channels)
    total = power.sum(axis=0)
    decaying = total < 0.5 * np.roll(total, 4, axis=1)
    heard = (power > 6 * background).all(axis=0) & decaying
    if heard.sum() < _BANDS:
        return np.ones(len(power), np.float32)
    logs = np.log(power[:, heard])
    return np.asarray(np.exp(np.median(logs - np.median(logs, axis=0), axis=1)), np.float32)


def seat_sounds(channels: Samples) -> list[SeatSound]:
    """The seats that spoke in a clip that begins with a quiet moment, in order."""
    power, background = _levels(channels)
    loudness = np.median(power, axis=0).sum(axis=0)
    during = smooth(loudness, 9) > loudness.max() / 300
    found = []
    for channel, own in enumerate(power):
        others = np.delete(power, channel, axis=0)
        elsewhere = np.median(others, axis=0)
        lead = np.clip(np.log(own / np.maximum(others.max(axis=0), 3 * background[channel])) - Seats.MIN_LEAD, 0, 0.8)
        lead *= own < Seats.KNOCK_RATIO * np.maximum(elsewhere, np.roll(elsewhere, -3, axis=1))
        audible = np.median(others / np.delete(background, channel, axis=0), axis=0) > 4
        audible_lead = (lead * audible).mean(axis=0)
        weights = np.sqrt(elsewhere / elsewhere.max(axis=1, keepdims=True)) * audible
        strength = smooth((lead * audible * np.minimum(1, 5 * weights)).mean(axis=0) * during, Seats.CALL_COLUMNS)
        if strength.max() >= Seats.PERHAPS_SPEAKING:
            peak = int(strength.argmax())
            share = (audible_lead + lead.mean(axis=0)) / 2 * (smooth(during.astype(np.float32), 21) > 0)
            onsets = [_rise(share, peak, level) for level in Seats.ONSET_LEVELS]
            error = max(Seats.MIN_ERROR_SECONDS, abs(onsets[1] - onsets[0]) / 2)
            onset = _with_hum(own - Seats.HUM_RATIO * others.max(axis=0) - 3 * background[channel], onsets[0])
            found.append(SeatSound(channel, onset, error, float(strength.max())))
    found.sort(key=lambda each: each.onset)
    # A much louder neighbour can mask a seat's first syllable, so that it only seems to come second.
    peaks = [smooth(power[each.channel].sum(axis=0), 9).max() for each in found]
    return [each._replace(masking=float(np.log(max(peaks[: n + 1]) / peaks[n]))) for n, each in enumerate(found)]


def _rise(share: Samples, peak: int, level: float) -> float:
    """The change point (CUSUM) from which the seat mostly leads, up to its peak."""
    first = max(0, peak - Seats.MAX_RISE_COLUMNS)
    evidence = np.minimum(share[first : peak + 1], 4 * level) - level
    return (first + int(np.cumsum(evidence[::-1])[::-1].argmax())) * COLUMN_SECONDS


def _with_hum(excess: Samples, onset: float) -> float:
    """A call may begin with a hum or an "oo", which leads in too few bands to have been counted."""
    low = np.maximum(excess[: Seats.HUM_BANDS], 0).sum(axis=0)
    held = np.lib.stride_tricks.sliding_window_view(low > Seats.HUM_SHARE * low.max(), Seats.HUM_COLUMNS).all(axis=1)
    return next(
        (float(at) for at in np.flatnonzero(held) * COLUMN_SECONDS if 0 < onset - at < Seats.HUM_SECONDS), onset
    )
