"""Singles, locked candidates and subsets: all that puzzles up to Difficult need."""
