"""Microphone, speaker, audio files, and the keyboard."""
