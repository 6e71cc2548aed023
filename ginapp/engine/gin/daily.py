"""The cards and goals that everyone gets on a date. `docs/playing.md` specifies them."""

from collections.abc import Sequence
from datetime import date
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import NamedTuple

import msgspec

from ginapp.engine.gin.deals import Deal
from ginapp.engine.gin.game import Game
from ginapp.engine.gin.goals import Aim, Goal
from ginapp.engine.gin.rules import PRESETS
from ginapp.engine.seeds import SEED_BYTES, seeds_from

RULES = PRESETS["classic"]
PLAYER, DEALER = 0, 1  # the person's seat, and the opponent's
BANK_OPENS = date(2027, 1, 1)


class Banked(NamedTuple):
    """One of the daily deals that ship with the game: its seed and its goals."""

    seed: int
    goals: tuple[Goal, ...]


class DailyDeal(NamedTuple):
    """A day's hands, and the goals of each."""

    deals: tuple[Deal, ...]
    goals: tuple[tuple[Goal, ...], ...]

    def start(self, number: int = 0) -> Game:
        """Start one of the day's hands as a separate game, so that each begins at 0-0."""
        return Game.start(RULES, self.deals[number])

    def is_finished(self, hands: Sequence[Game]) -> bool:
        return len(hands) == len(self.deals) and hands[-1].hand.over

    def reached(self, hands: Sequence[Game]) -> tuple[bool, ...]:
        """Return, for each of the day's goals, whether these hands have reached it."""
        return tuple(
            n < len(hands) and goal.reached(hands[n].hand.view(PLAYER), hands[n].hand.outcome)
            for n, goals in enumerate(self.goals)
            for goal in goals
        )

    def missed(self, hands: Sequence[Game]) -> tuple[bool, ...]:
        """Return, for each of the day's goals, whether its hand has ended without reaching it."""
        ended = (
            n < len(hands) and hands[n].hand.over
            for n, goals in enumerate(self.goals)
            for _ in goals
        )
        return tuple(over and not met for over, met in zip(ended, self.reached(hands), strict=True))


@cache
def bank() -> list[Banked]:
    lines = (files("ginapp.resources") / "daily.jsonl").read_bytes()
    return msgspec.json.Decoder(Banked).decode_lines(lines)


def deal_for(day: date) -> DailyDeal:
    if day < BANK_OPENS:
        return three_hands(day)
    seed, goals = bank()[(day - BANK_OPENS).days % len(bank())]
    return DailyDeal((Deal(seed, DEALER),), (goals,))


def three_hands(day: date) -> DailyDeal:
    """Return a date's daily deal in the older form: three hands, each with the goal of winning."""
    digest = sha256(f"ginapp daily {day.isoformat()}".encode()).digest()
    seeds, dealers = seeds_from(int.from_bytes(digest[:SEED_BYTES])), (DEALER, PLAYER, DEALER)
    return DailyDeal(tuple(map(Deal, seeds, dealers)), ((Goal(Aim.WIN),),) * len(dealers))
