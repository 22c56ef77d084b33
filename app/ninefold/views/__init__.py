"""What a controller gives a front end: a *view* of its board, its words and its actions.

`view` has the shapes, and `scene` is the board in one. `playing` is the controller of a game in
play, and the one to read first.
"""
