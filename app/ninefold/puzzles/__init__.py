"""Where puzzles come from: the generator, the banks, and the search for one technique."""
