"""Playing: positions and moves, and the controllers of a game and of the editor."""
