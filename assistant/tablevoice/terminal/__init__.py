"""What is written to the terminal, for people and for programs."""
