"""Art and data that ship with the game, installed as `ginapp.resources`."""
