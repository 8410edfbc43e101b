"""The rules of Ubongo, and its puzzles."""
