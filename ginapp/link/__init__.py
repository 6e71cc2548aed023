"""Two computers: the connection, the log that they share, and the shuffle. No Qt, and no rules."""
