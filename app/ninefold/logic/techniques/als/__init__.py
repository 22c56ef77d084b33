"""Almost locked sets: cells with one digit to spare."""
