"""Jumanji, with the pawns on the family's own board."""
