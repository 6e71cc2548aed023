"""The coach in the window: hints, the tutor, the tracker, reviews, drills and the tutorial."""
