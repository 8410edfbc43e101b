"""Microphone, speaker, audio files, keyboard and terminal."""
