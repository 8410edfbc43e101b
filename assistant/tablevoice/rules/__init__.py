"""The shared engine and the games. Pure: no I/O, clock or randomness."""
