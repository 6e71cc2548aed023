"""Where kinds and facts become sentences, for the window and the commands alike."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple, cast

_translate: Callable[[str, int], str] = lambda text, _: text  # noqa: E731


class Plural(NamedTuple):
    """The singular and plural forms of a sentence. `tr` picks one by its `count` argument."""

    one: str
    many: str


def set_translator(translate: Callable[[str, int], str]) -> None:
    """Install the function that translates sentences.

    It gets a sentence, and the count that picks its plural form or else -1.
    """
    global _translate
    _translate = translate


def tr(text: str | Plural, /, **facts: object) -> str:
    """Translate a sentence, then fill in its `{placeholders}` from the keyword arguments."""
    if isinstance(text, str):
        return _translate(text, -1).format(**facts)
    count = cast(int, facts["count"])
    translated = _translate(text.many, count)
    return (text.one if count == 1 and translated == text.many else translated).format(**facts)


def later(text: str) -> str:
    """Mark a sentence for translation without translating it; `tr` does so where it is used."""
    return text


def local(time: datetime) -> datetime:
    try:
        return time.astimezone()
    except (OSError, OverflowError):  # Windows knows no time zone before 1970
        return time
