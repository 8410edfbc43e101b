"""Ubongo: nine races to fit a puzzle, scored in gems."""

ORDER = 2
