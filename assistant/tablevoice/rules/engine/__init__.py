"""What every game is made of: turns, dice, coins, decks, bags, timers and call races."""
