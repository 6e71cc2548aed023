"""Continental Rummy: its own small engine, which shares only cards and shuffles with gin's."""
