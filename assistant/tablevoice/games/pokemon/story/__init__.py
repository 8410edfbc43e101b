"""The episode format: load, check, step."""
