"""Pokémon Jr.: contests with Power Cards, and the episodes that they happen in."""

ORDER = 3
