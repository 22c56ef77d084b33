"""The screen that shows any view, and its helpers."""
