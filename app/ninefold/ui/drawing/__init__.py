"""From what there is to see to coloured characters: scenes, palettes and the board's drawing."""
