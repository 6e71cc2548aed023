"""Gin's prices, reasons, reviews, drills and puzzles.

Importing any module here leaves NumPy alone. The functions that ask Master load it when they run,
so the window sends those to its worker: `advise`, `assess`, `track`, `review_hand` and
`check_answer`.
"""

COACH_VERSION = 7
"""Stamps cached reviews. Raise it when the prices, the grades or Master's judgement change.

If older reviews then no longer compare, raise `store.gin.reviews.SAME_SCALE_SINCE` too.
"""
