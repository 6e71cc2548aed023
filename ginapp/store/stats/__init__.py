"""What every game's statistics are made of."""
