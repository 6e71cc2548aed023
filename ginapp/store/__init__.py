"""What the player keeps: settings and the history of games."""
