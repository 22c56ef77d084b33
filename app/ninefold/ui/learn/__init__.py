"""The screens of the course, and of Watch the Solver."""
