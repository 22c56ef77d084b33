"""Plain mode: the same game as a conversation, a line at a time, with no escape codes."""
