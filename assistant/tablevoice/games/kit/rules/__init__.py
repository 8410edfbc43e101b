"""The format of a game's file, and the rules that play it."""
