"""Opens the devices, and runs the lobby and one game after another."""
