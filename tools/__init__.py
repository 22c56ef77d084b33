"""What only a developer runs. Each is a module: `python -m tools.NAME`."""
