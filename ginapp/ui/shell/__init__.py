"""The window, its menus and the navigator. It finds each game by its name."""
