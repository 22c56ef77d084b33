"""Open Puzzle: finding a file, paging through its puzzles, and correcting one in the editor."""
