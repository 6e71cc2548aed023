"""Something to climb: the ladder of opponents, and the shelf of achievements."""
