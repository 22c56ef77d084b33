"""The small files that outlive a game: the settings, the best times and the progress."""
