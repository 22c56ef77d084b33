"""Learning one technique at a time: the bank of exercises, and the drill."""
