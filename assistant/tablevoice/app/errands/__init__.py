"""An errand is a request that interrupts a game, such as a lesson or a new name. The game waits for it."""
