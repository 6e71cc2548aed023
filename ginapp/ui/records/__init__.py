"""The player's records: profiles, the history of games, and statistics."""
