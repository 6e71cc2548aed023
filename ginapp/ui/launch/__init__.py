"""What a game's package builds on: its launcher, and the dialogs that all games have."""
