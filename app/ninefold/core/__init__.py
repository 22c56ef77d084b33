"""The grid and its vocabulary, the validation engine and the backtracking solver."""
