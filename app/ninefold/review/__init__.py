"""The review of a game: what each move was, and what to work on."""
