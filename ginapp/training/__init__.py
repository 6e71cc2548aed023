"""Self-play training of the network. An optional extra: the game never imports it."""
