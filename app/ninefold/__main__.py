"""Lets `python -m ninefold` do what the `ninefold` command does."""

import sys

from ninefold.cli import main

if __name__ == "__main__":
    sys.exit(main())
