"""Bringing a puzzle in: the file picker, the list of a collection, and the editor."""
