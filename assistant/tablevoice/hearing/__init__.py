"""From frames of sound to what was said, and when it began."""
