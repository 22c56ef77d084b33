"""Text to boards and back. `reader` is the way in; `writers` and `sheets` are the ways out."""
