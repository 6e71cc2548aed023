"""A home tournament. Nothing here is needed for the first window."""
