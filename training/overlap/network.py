"""Convolutions over harmonically stacked spectra. All pitches share the filters, so it generalises across voices."""

import numpy as np
import torch
from torch import nn

from tablevoice.hearing.callers.overlap import BINS, FFT_SIZE
from tablevoice.sound import RATE
from training.overlap.mixtures import PITCHES

_FINE = (0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 5.5, 6, 6.5, 7, 8, 9)  # multiples of a pitch: its peaks and troughs
_QUICK = (1, 1.5, 2, 2.5, 3, 4, 5, 6)
_LEVELS = (1, 2, 3, 4, 5, 7)
_ENVELOPE_BINS, _BANDS = 49, 32
_DEPTH, _SUMMARY, _WIDTH = 16, 4, 80


def _bins(multiples: tuple[float, ...], plane: int) -> np.ndarray:
    """The bin of each multiple of each pitch. Those above the spectrum point to an extra bin of zeros."""
    bins = np.round(np.outer(PITCHES, multiples) * FFT_SIZE / RATE).astype(int)
    return np.where(bins < BINS, bins + plane * BINS, 3 * BINS)


def _conv2d(inputs: int, size: int = 1, dilation: int = 1) -> nn.Module:
    filters = nn.Conv2d(
        inputs, _DEPTH, size, padding=(dilation * (size // 2), size // 2), dilation=(dilation, 1), bias=False
    )
    return nn.Sequential(filters, nn.BatchNorm2d(_DEPTH), nn.ReLU())


def _conv1d(inputs: int, size: int = 1, dilation: int = 1) -> nn.Module:
    filters = nn.Conv1d(inputs, _WIDTH, size, padding=dilation * (size // 2), dilation=dilation, bias=False)
    return nn.Sequential(filters, nn.BatchNorm1d(_WIDTH), nn.ReLU())


class OverlapDetector(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        picks = np.concatenate([_bins(_FINE, 0), _bins(_QUICK, 1), _bins(_LEVELS, 2)], axis=1)
        self.register_buffer("picks", torch.tensor(picks.ravel()))
        self.first = _conv2d(picks.shape[1])
        self.blocks = nn.ModuleList(_conv2d(_DEPTH, 3, dilation) for dilation in (1, 2, 1))
        # A pitch is only a voice if a stronger one, an octave or a fifth away, does not explain it.
        self.across = nn.Linear(len(PITCHES), len(PITCHES), bias=False)
        self.pitches = nn.Linear(_DEPTH, _SUMMARY)
        nn.init.constant_(self.pitches.bias, -3)
        self.gather = _conv1d(_SUMMARY * len(PITCHES) + _SUMMARY + _DEPTH + _BANDS)
        self.along = nn.ModuleList(_conv1d(_WIDTH, 3, dilation) for dilation in (1, 2, 4, 8, 16, 1))
        self.overall = nn.Conv1d(_WIDTH, _WIDTH, 1)
        self.last = nn.Conv1d(_WIDTH, 2, 1)

    def forward(self, spectra: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
        """Log probabilities of the second onset by frame (last: none), and logits of "it is louder" and each pitch."""
        fine, quick = spectra[:, 0], spectra[:, 1]
        ripples = [each - self._envelope(each) for each in (fine, quick)]
        planes = torch.cat([*(5 * each for each in ripples), 2 * fine - 1, 0 * fine[..., :1]], dim=2)
        x = (
            planes.flatten(0, 1)
            .index_select(1, self.picks)
            .reshape(planes.shape[0], planes.shape[1], -1)
            .unflatten(2, (len(PITCHES), -1))
            .permute(0, 3, 1, 2)
        )
        x = self.first(x)
        x = x + self.blocks[0](x)
        x = x + (self.across.weight @ x.permute(0, 2, 3, 1)).permute(0, 3, 1, 2)
        for block in self.blocks[1:]:
            x = x + block(x)
        x = x.permute(0, 2, 3, 1)
        pitches = self.pitches(x)
        shown, bands = pitches.sigmoid(), quick.unflatten(2, (_BANDS, -1)).mean(3)
        summary = [shown.flatten(2), shown.sum(2) / 3, x.mean(2), 4 * bands - 2]
        x = self.gather(torch.cat(summary, 2).transpose(1, 2))
        for place, block in enumerate(self.along):
            x = x + block(x + self.overall(x.amax(2, keepdim=True)) if place == 3 else x)
        joins, louder = self.last(x).float().unbind(1)
        return torch.cat([joins - 4, 0 * joins[:, :1]], 1).log_softmax(1), louder, pitches[..., 0]

    @staticmethod
    def _envelope(spectrum: torch.Tensor) -> torch.Tensor:
        sums = nn.functional.pad(spectrum, (_ENVELOPE_BINS // 2 + 1, _ENVELOPE_BINS // 2), "reflect").cumsum(2)
        return (sums[..., _ENVELOPE_BINS:] - sums[..., :-_ENVELOPE_BINS]) / _ENVELOPE_BINS
