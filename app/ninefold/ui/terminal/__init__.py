"""The real terminal: reading its keys, keeping them in order, and leaving it as it was found."""
