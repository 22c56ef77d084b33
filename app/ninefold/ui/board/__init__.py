"""The parts that a screen with a board is made of: its layout, controls, tools and hints."""
