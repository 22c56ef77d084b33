"""The controllers: every rule of play, with no user interface in it."""
