"""Continental Rummy in the window."""
