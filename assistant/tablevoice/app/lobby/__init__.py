"""Between games: what to play, who is playing, and the tools for any other game."""
