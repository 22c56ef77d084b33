"""The small files that outlive a game: the settings and the best times."""
