"""The ways to write a puzzle as text. `order` lists them, and each reads from a `Block`."""
