"""Plays simulated scenes through hearing, and fits each judge to the evidence that it met there."""
