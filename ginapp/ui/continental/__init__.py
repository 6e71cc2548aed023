"""Continental Rummy in the window. Nothing here loads until it is played or looked at."""
