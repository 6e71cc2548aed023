"""Profiles, kinds of game and figures in words."""

from typing import TYPE_CHECKING

from ginapp.store.facts import Category
from ginapp.store.fairness import FEWEST_HANDS, Verdict
from ginapp.store.measures import Mean, Rate
from ginapp.store.profiles import Profile
from ginapp.wording import later, tr

if TYPE_CHECKING:  # the first window has no use for the record formats
    from ginapp.store.exchange import Imported

_CATEGORIES = {
    Category.COUNTED: later("Counted"),
    Category.ASSISTED: later("Assisted"),
    Category.REPLAYED: later("Replayed"),
    Category.IMPORTED: later("Imported"),
}

_VERDICTS = {
    Verdict.TOO_FEW: later("too few to judge, until there are {fewest}"),
    Verdict.ORDINARY: later("as chance deals them"),
    Verdict.BETTER: later("unusually good: fair deals stray this far less than 1 time in 100"),
    Verdict.WORSE: later("unusually bad: fair deals stray this far less than 1 time in 100"),
}


def profile_name(profile: Profile) -> str:
    return profile.name or tr("Player")


def category_title(category: Category) -> str:
    return tr(_CATEGORIES[category])


def verdict_words(verdict: Verdict) -> str:
    return tr(_VERDICTS[verdict], fewest=FEWEST_HANDS)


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
