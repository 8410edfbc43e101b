"""The table page: one more view of the events, and one more source of the commands. It has no rules of its own."""
