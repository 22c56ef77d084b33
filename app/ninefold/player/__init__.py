"""The player: all that outlives a game, and what it adds up to."""
