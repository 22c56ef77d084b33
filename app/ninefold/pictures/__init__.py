"""Reading Sudoku boards from pictures, with Pillow and numpy. Start with `reading.py`."""
