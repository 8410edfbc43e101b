"""Whisper on ONNX Runtime, searched along the sentences that the game expects."""
