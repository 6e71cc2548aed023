"""Profiles, kinds of game and figures in words."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from ginapp.controller.events import Snapshot
from ginapp.engine.games import GameName
from ginapp.engine.record import Aid, Origin
from ginapp.store.friends import Friend
from ginapp.store.profiles import Profile
from ginapp.store.stats.category import Category
from ginapp.store.stats.measures import Mean, Rate
from ginapp.wording import later, local, tr

if TYPE_CHECKING:  # the first window has no use for the record formats
    from ginapp.store.exchange import Imported

_CATEGORIES = {
    Category.COUNTED: later("Without help"),
    Category.ASSISTED: later("With help"),
    Category.REPLAYED: later("Replayed"),
    Category.IMPORTED: later("From a file"),
    Category.ONE_HAND: later("One hand"),
    Category.HEAD_START: later("Head start"),
}


def profile_name(profile: Profile) -> str:
    return profile.name or tr("Player")


def category_title(category: Category) -> str:
    return tr(_CATEGORIES[category])


def kind_words(category: Category, open_hands: bool) -> str:
    return tr("Open hands") if open_hands else category_title(category)


def marked_unaided(text: str, unaided: bool = True) -> str:
    """Append a star (✦) to the text if `unaided`, to mark something won without help."""
    return f"{text}\N{NO-BREAK SPACE}✦" if unaided else text


def unaided_key() -> str:
    return tr("✦ marks what you won without help")


def rivalry_words(won: int, lost: int) -> str:
    if not won + lost:
        return tr("No games yet")
    return tr(
        "You won\N{NO-BREAK SPACE}{won:,}, lost\N{NO-BREAK SPACE}{lost:,}", won=won, lost=lost
    )


def duration_words(seconds: int) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    text = later("{hours} h {minutes} min") if hours < 10 else later("{hours:,} h")
    return tr(text if hours else later("{minutes} min"), hours=hours, minutes=minutes)


def hands_words(count: int) -> str:
    return tr("1 hand") if count == 1 else tr("{count:,} hands", count=count)


def rate_words(rate: Rate) -> str:
    if rate.value is None:
        return "–"
    return tr("{share:.0%} ({times} of {of})", share=rate.value, times=rate.times, of=rate.of)


def mean_words(mean: Mean) -> str:
    return "–" if mean.value is None else tr("{mean:.1f} (over {of})", mean=mean.value, of=mean.of)


def import_words(done: "Imported") -> str:
    return tr(
        "Games imported: {added}. Already there: {skipped}.",
        added=len(done.added),
        skipped=len(done.skipped),
    )


def game_kind(game: Snapshot) -> str:
    """Label a game that had open hands or help, or is replayed. A plain game's label is empty."""
    if game.aids:
        return kind_words(Category.ASSISTED, Aid.OPEN_HANDS in game.aids)
    return tr("Replayed") if game.origin is Origin.REPLAYED else ""


def game_title(game: GameName) -> str:
    return tr(game.part("wording.{}").TITLE)


def restored_words(games: int, replaced: object) -> str:
    text = later("Restored (games: {games}). What was here before has been kept as {path}.")
    return tr(text, games=games, path=replaced)


def day_words(time: datetime) -> str:
    day = local(time)
    return tr("{day} {month:%b %Y}", day=day.day, month=day)


def time_words(time: datetime) -> str:
    return tr("{day}, {time:%H:%M}", day=day_words(time), time=local(time))


def saved_words(path: Path, aside: Path | None = None) -> str:
    if aside is None:
        return tr("Saved as {path}.", path=path)
    return tr(
        "Saved as {path}. The earlier backup held things that this one doesn't, so it has been "
        "kept as {aside}.",
        path=path,
        aside=aside,
    )


def lost_friends_words(friends: Sequence[Friend]) -> list[str]:
    """Say what deleting a profile does to its friends on other computers."""
    if not friends:
        return []
    names = {friend.id: friend.name or tr("Your friend") for friend in friends}
    return [
        tr(
            "Its friends on other computers are forgotten: {names}.",
            names=", ".join(names.values()),
        ),
        *(
            tr("The unfinished game with {name} is lost.", name=names[friend.id])
            for friend in friends
            if friend.standing
        ),
    ]
