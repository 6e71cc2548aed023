"""The commands: thin doors to the code that the window runs."""
