"""The engine that every game runs on. It has no I/O, clock or randomness."""
