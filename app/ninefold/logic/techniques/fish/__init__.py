"""Patterns on one digit, across several rows or columns."""
