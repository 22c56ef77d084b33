"""Learn: the course, with its tutorial, lessons and drills."""
