"""Adapts Whisper's encoder to children, rooms and talk, and trains the phone head on it."""
