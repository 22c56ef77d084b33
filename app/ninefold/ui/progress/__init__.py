"""Progress on the screen: its pages, and the page of one technique."""
