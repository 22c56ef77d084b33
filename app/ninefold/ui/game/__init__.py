"""The screens of a game, and of its result."""
