"""Trains the overlap detector, which finds a second voice under a call."""
