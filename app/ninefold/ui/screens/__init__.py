"""One module for each screen. They turn keys into calls on a controller, and draw it."""
