"""Bytes into text, however an editor saved them."""

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def decode(content: bytes) -> str | None:
    """None for what is no text."""
    from charset_normalizer import from_bytes  # slow to import, and the first window does without

    best = from_bytes(content, cp_isolation=_ENCODINGS).best()
    return None if best is None else str(best)
