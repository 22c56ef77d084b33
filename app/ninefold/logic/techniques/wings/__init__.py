"""A few cells with few candidates, which give the same result either way."""
