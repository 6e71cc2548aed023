"""Today's deal: the calendar, its hands on the table, and what Master made of them."""
