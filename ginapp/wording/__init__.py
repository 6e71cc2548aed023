"""Where kinds and facts become sentences, for the window and the commands alike."""

from collections.abc import Callable
from datetime import datetime

_translate: Callable[[str], str] = str


def set_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def tr(text: str, /, **facts: object) -> str:
    """Translate a sentence, then fill in its `{facts}`."""
    return _translate(text).format(**facts)


def later(text: str) -> str:
    """Mark a sentence in a table for translation; `tr` translates it where it is used."""
    return text


def local(time: datetime) -> datetime:
    try:
        return time.astimezone()
    except (OSError, OverflowError):  # Windows knows no time zone before 1970
        return time
