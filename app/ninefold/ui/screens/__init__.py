"""One module for each screen. They turn actions into calls on a controller, and draw it."""
