"""The one session with the table: what is expected, timing, prompts, undo, and where output goes."""
