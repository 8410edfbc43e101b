"""What happens round any game: prompts, pauses, doubts, undo, and the timer's sounds."""
