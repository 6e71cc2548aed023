"""The verdict on a player's deals, in words."""

from ginapp.store.gin.fairness import FEWEST_HANDS, Verdict
from ginapp.wording import later, tr

_VERDICTS = {
    Verdict.TOO_FEW: later("too few to judge, until there are {fewest}"),
    Verdict.ORDINARY: later("as chance deals them"),
    Verdict.BETTER: later("unusually good: fair deals stray this far less than 1 time in 100"),
    Verdict.WORSE: later("unusually bad: fair deals stray this far less than 1 time in 100"),
}


def verdict_words(verdict: Verdict) -> str:
    return tr(_VERDICTS[verdict], fewest=FEWEST_HANDS)
