"""Following links from candidate to candidate."""
