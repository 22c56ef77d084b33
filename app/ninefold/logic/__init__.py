"""Solving as a person does: techniques, the ladder that orders them, plans and ratings."""
