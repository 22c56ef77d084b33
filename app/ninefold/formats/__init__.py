"""Reading puzzles from files and text, and writing them. Start with `reader` and `writers`."""
