"""`.gin` records: the text that any game is exported as."""
