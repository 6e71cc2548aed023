"""Finds a trainer's next task, in the player's own hands or in fresh ones that Master plays."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from ginapp.coach.gin.trainers.knocking import knocking_task
from ginapp.coach.gin.trainers.levels import Trainer
from ginapp.coach.gin.trainers.memory import memory_task
from ginapp.coach.gin.trainers.reading import reading_task
from ginapp.coach.gin.trainers.safety import safety_task
from ginapp.coach.gin.trainers.task import Task, drill_of
from ginapp.engine.gin.deals import Deal
from ginapp.engine.gin.hand import Hand
from ginapp.engine.gin.rules import Rules
from ginapp.engine.gin.table import SEATS
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Draw, Seat
from ginapp.players.gin.baseline import Baseline

_AT_ONCE = 8  # hands


class Found(NamedTuple):
    """A training task, with the new deal or past hand that it was taken from.

    That source lets the opponent's cards be shown once the task is answered.
    """

    task: Task
    seat: Seat
    origin: Deal | int  # a fresh deal, or a place among the player's own hands


def _dealt(rules: Rules, dice: Random) -> tuple[Deal, Hand]:
    deal = Deal(dice.getrandbits(128), dice.choice(SEATS))
    return deal, Hand.deal(rules, deal.pack, deal.dealer)


def _by_master(dice: Random) -> Iterator[tuple[Deal, Hand]]:
    """Yield random hands that Master, the strongest computer player, has played up to the knock.

    For speed, its neural network plays several at once, with no search.
    """
    from ginapp.players.gin.actions import move_of
    from ginapp.players.gin.playing_out import favourites
    from ginapp.players.gin.tables import Tables
    from ginapp.players.gin.weights import shipped

    playing: dict[Deal, Hand] = {}
    while True:
        playing |= dict(_dealt(Rules(), dice) for _ in range(_AT_ONCE - len(playing)))
        views = [hand.view(hand.turn) for hand in playing.values()]
        actions = favourites(shipped().network, Tables.of(views)).tolist()
        for deal, view, action in zip(list(playing), views, actions, strict=True):
            forced = not (view.may_take or view.discards())
            playing[deal] = hand = playing[deal].play(Draw() if forced else move_of(view, action))
            if hand.over or hand.table.showdown:
                yield deal, playing.pop(deal)


def _long_hands(dice: Random) -> Iterator[tuple[Deal, Hand]]:
    """Yield hands that the simplest computer player has played out under gin-only rules."""
    while True:
        deal, hand = _dealt(Rules(knock_limit=0), dice)
        player = Baseline(deal.seed)
        while not hand.over:
            hand = hand.play(player.move(hand.view(hand.turn)))
        yield deal, hand


def _turns(hand: Hand, seat: Seat, dice: Random) -> Iterator[View]:
    """Yield the seat's view at each decision, shuffled, except lay-offs and the last turns."""
    views = [each.view(seat) for each in hand.positions()]
    for view in dice.sample(views, len(views)):
        table = view.table
        if view.my_turn and not (table.showdown or table.closing or table.discard_voids):
            yield view


def find_task(
    trainer: Trainer,
    level: float,
    seed: int,
    own: Sequence[tuple[Hand, Seat]] = (),
    met: Collection[str] = (),
) -> Found:
    """Find a task for a trainer at a level, looking first in the player's `own` past hands.

    A past hand is skipped if `met`, the keys of positions already set, has one of its positions.
    """
    dice = Random(seed)
    makers: dict[Trainer, Callable[[View, float, Random], Task | None]] = {
        Trainer.READING: reading_task,
        Trainer.MEMORY: partial(memory_task, about_outs=dice.random() < 0.4),
        Trainer.SAFETY: safety_task,
        Trainer.KNOCKING: partial(
            knocking_task, to_knock=dice.random() < 0.5, risky=dice.random() < 0.55
        ),
    }

    def task_in(hand: Hand, seat: Seat) -> Task | None:
        views = list(_turns(hand, seat, dice))
        if met and any(drill_of(view).key in met for view in views):
            return None
        return next(filter(None, (makers[trainer](view, level, dice) for view in views)), None)

    for number in dice.sample(range(len(own)), len(own)):
        if task := task_in(*own[number]):
            return Found(task, own[number][1], number)
    fresh = (_long_hands if trainer is Trainer.MEMORY else _by_master)(dice)
    return next(
        Found(task, seat, deal)
        for deal, hand in fresh
        for seat in SEATS
        if (task := task_in(hand, seat))
    )
