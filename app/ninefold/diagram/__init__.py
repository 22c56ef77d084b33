"""A scene as a drawing, in a few plain shapes.

`board` makes the shapes, and knows nothing of where they will go. `raster` turns them into pixels,
and `svg` and `pdf` write them in those formats.
"""
