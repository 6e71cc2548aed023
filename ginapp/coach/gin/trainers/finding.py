"""Finds a trainer's next task, in the player's own hands, the shipped ones, or fresh ones."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from ginapp.coach.gin.trainers.knocking import knocking_task, promising
from ginapp.coach.gin.trainers.levels import Trainer
from ginapp.coach.gin.trainers.memory import memory_task
from ginapp.coach.gin.trainers.reading import reading_task
from ginapp.coach.gin.trainers.ready import Ready, ready_positions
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
_SPREAD = 2  # levels

Maker = Callable[[View, float, Random], Task | None]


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
    """Yield the seat's view at each of its decisions in a hand, in random order.

    Lay-offs and the last turns before the stock runs out are left out.
    """
    views = [each.view(seat) for each in hand.positions()]
    for view in dice.sample(views, len(views)):
        table = view.table
        if view.my_turn and not (table.showdown or table.closing or table.discard_voids):
            yield view


def _maker(trainer: Trainer, dice: Random, awaited: bool) -> Maker:
    """Return a function that tries to make a training task from a position.

    The sort of task to look for, such as one where knocking is right, is picked at random here.
    An `awaited` task of safe discards is of the sort that is quick to find.
    """
    about_outs, to_knock, risky = (dice.random() < share for share in (0.4, 0.5, 0.55))
    by_a_take = trainer is Trainer.SAFETY and (awaited or dice.random() < 0.5)

    def knock_in(view: View, level: float, dice: Random) -> Task | None:
        worth_it = promising(view, level, to_knock, risky)
        return knocking_task(view, level, dice, to_knock) if worth_it else None

    makers: dict[Trainer, Maker] = {
        Trainer.READING: reading_task,
        Trainer.MEMORY: partial(memory_task, about_outs=about_outs),
        Trainer.SAFETY: partial(safety_task, by_a_take=by_a_take),
        Trainer.KNOCKING: knock_in,
    }
    return makers[trainer]


def _task_in(hand: Hand, seat: Seat, make: Maker, level: float, dice: Random) -> Task | None:
    return next(filter(None, (make(view, level, dice) for view in _turns(hand, seat, dice))), None)


def fresh_task(trainer: Trainer, level: float, seed: int, awaited: bool = False) -> Found:
    """Play out random hands until a position suits this trainer and level, and return its task."""
    dice = Random(seed)
    make = _maker(trainer, dice, awaited)
    return next(
        Found(task, seat, deal)
        for deal, hand in (_long_hands if trainer is Trainer.MEMORY else _by_master)(dice)
        for seat in SEATS
        if (task := _task_in(hand, seat, make, level, dice))
    )


def _ready_task(trainer: Trainer, level: float, dice: Random, met: Collection[str]) -> Found | None:
    """Make a training task from a position that ships with the game, preferring one near `level`.

    Positions whose keys are in `met` are skipped.
    """
    unmet = [e for e in ready_positions() if e.trainer is trainer and e.drill.key not in met]
    to_knock = bool(unmet) and dice.random() < 0.5  # or the commoner answer would do for most

    def order(each: Ready) -> tuple[bool, float]:
        other_answer = each.played and (each.played.knock > each.played.wait) != to_knock
        return bool(other_answer), abs(dice.gauss(each.level - level, _SPREAD))

    for each in sorted(unmet, key=order):
        view, played = each.drill.view(), each.played
        if played:
            task: Task | None = knocking_task(view, level, dice, played.knock > played.wait, played)
        else:
            task = reading_task(view, level, dice)
        if task:
            return Found(task, each.seat, Deal(each.seed, each.dealer))
    return None


def find_task(
    trainer: Trainer,
    level: float,
    seed: int,
    own: Sequence[tuple[Hand, Seat]] = (),
    met: Collection[str] = (),
    awaited: bool = False,
) -> Found:
    """Find a task for a trainer at a level, looking first in the player's `own` past hands.

    `met` holds the keys of positions already set, which are skipped. But if the task is `awaited`
    by the player, a shipped position is repeated rather than a new one searched for.
    """
    dice = Random(seed)
    make = _maker(trainer, dice, awaited)
    for number in dice.sample(range(len(own)), len(own)):
        hand, seat = own[number]
        unmet = all(drill_of(view).key not in met for view in _turns(hand, seat, dice))
        if unmet and (task := _task_in(hand, seat, make, level, dice)):
            return Found(task, seat, number)
    return (
        _ready_task(trainer, level, dice, met)
        or (_ready_task(trainer, level, dice, ()) if awaited else None)
        or fresh_task(trainer, level, dice.getrandbits(64), awaited)
    )
