"""Patterns that would give a puzzle a second solution."""
