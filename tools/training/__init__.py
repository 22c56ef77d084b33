"""Makes the weights that `ninefold.pictures` reads digits with. See docs/pictures.md."""
