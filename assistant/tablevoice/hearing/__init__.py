"""Turns microphone audio into commands and calls, each with the time at which it began."""

from pathlib import Path

WEIGHTS = Path(__file__).parent / "weights"
