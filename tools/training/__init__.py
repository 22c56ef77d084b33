"""Makes the weights that `ninefold.pictures` reads digits with. Start with `train.py`."""
