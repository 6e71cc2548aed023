"""Self-play training of the networks. An optional extra: the game never imports it."""
