"""Solving as a person does: techniques, the ladder that orders them, ratings and new puzzles."""
