"""The panels beside the table, and the sheets that slide in over it."""
