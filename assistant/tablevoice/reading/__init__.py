"""Reads the files that people write, as people really save them."""
