"""The table's tools, for any game on the shelf: timers, dice, cards, a score pad, turns, and who called first."""
