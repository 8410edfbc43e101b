"""Makes the network that hears a second voice join a call."""
