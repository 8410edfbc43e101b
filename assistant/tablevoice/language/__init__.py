"""Sentence templates, and the way from words to commands."""
