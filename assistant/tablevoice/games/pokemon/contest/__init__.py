"""Pokémon Jr. Power Cards and contests."""
