"""Reading puzzles from files and text, and writing them with `writers`.

reader       Opens a source. `file_types` tells by its first bytes whether it is text, or goes to
             `workbook` or `picture_files`, or is refused.
decoding     Turns bytes into lines, within the limits.
text         Parses a JSON or XML document whole, or else asks the dialects about each line.
dialects/    Has a module for each way to write a puzzle. `links/` has the sites' packed codes.
grids/       Has what the dialects with a row to a line share: gaps, titles and labels, the
             places of grids in a spreadsheet, and the error for a grid that none of them reads.
step_marks   Takes the marks of a solving step out of a pencil-mark grid.
cells        Checks the cells, and makes the puzzle.
saved_games  Leaves out a puzzle's answer, and joins the stages of one game.
"""
