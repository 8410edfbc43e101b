"""Jumanji: danger cards, timed rescues and the race to the center."""

ORDER = 1
