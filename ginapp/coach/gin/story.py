"""A review's story: the hand that counted most, my best move, and the one thing to change."""

from collections.abc import Sequence
from enum import Enum, auto
from math import sqrt
from typing import NamedTuple

from ginapp.coach.gin.finds import Find
from ginapp.coach.gin.habits import Habit
from ginapp.coach.gin.review import Decision, HandReview
from ginapp.coach.gin.summary import Figures, summarize
from ginapp.engine.cards import Card
from ginapp.engine.gin.game import Game, Record
from ginapp.engine.gin.hand import Hand
from ginapp.engine.gin.moves import BigGin, Knock
from ginapp.engine.turns import Discard, Seat, Take

_LEANING, _UNUSUAL = 0.6, 1.96  # standard deviations of luck
_TRAILING = 0.45  # a chance of the game that is lower than that of having to deal first


class Cards(Enum):
    """How lucky the player's deals and draws were, from cruel to very kind."""

    CRUEL = auto()
    UNKIND = auto()
    EVEN = auto()
    KIND = auto()
    VERY_KIND = auto()


class Turn(NamedTuple):
    """A game's turning point: the knock that ended its most decisive hand."""

    hand: int
    move: int  # the place of the knock in `Hand.moves`
    reversed: bool  # the game's winner was behind before this hand, and ahead ever after
    card: Card | None  # that the knocker had just picked up, if it went into a meld
    fed: bool  # that card was the other player's discard


class Lesson(NamedTuple):
    habit: Habit
    example: Decision  # its costliest fault
    times: int  # how many mistakes the habit caused
    taken: bool  # the example is a discard that the opponent picked up


class Story(NamedTuple):
    won: bool | None  # the game, or a single hand; None if nobody has
    cards: Cards
    turn: Turn | None
    find: tuple[int, Find] | None  # with the hand's number
    lesson: Lesson | None


def _cards(figures: Figures) -> Cards:
    gain, variance = (sum(parts) for parts in zip(figures.deals, figures.draws, strict=True))
    spread = sqrt(variance)
    if abs(gain) <= _LEANING * spread:
        return Cards.EVEN
    if abs(gain) <= _UNUSUAL * spread:
        return Cards.KIND if gain > 0 else Cards.UNKIND
    return Cards.VERY_KIND if gain > 0 else Cards.CRUEL


def _knock_in(hand: Hand, number: int, reversed_: bool) -> Turn:
    index = next(n for n, move in enumerate(hand.moves) if isinstance(move, Knock | BigGin))
    assert hand.table.showdown
    knocker, shown = hand.table.showdown.knocker, hand.table.showdown.shown
    if not index:  # with the eleven cards of the deal
        return Turn(number, index, reversed_, None, False)
    before, picked_up = hand.positions()[index - 1], hand.moves[index - 1]
    card = before.table.discards[-1] if picked_up == Take() else before.stock[0]
    fed = picked_up == Take() and before.table.discards_made > 0 and before.turn == knocker
    melded = bool(card.bit & sum(shown.melds))
    return Turn(number, index, reversed_, card if melded else None, fed and melded)


def _turn(game: Game, reviews: Sequence[HandReview], winner: Seat | None) -> Turn | None:
    """Find the game's turning point.

    It is the hand that put a trailing winner ahead for good, or else the winner's biggest hand.
    """
    outcomes = {each.number: game.hands[each.number].outcome for each in reviews}
    scored = {
        number: outcome.score.points
        for number, outcome in outcomes.items()
        if outcome and outcome.winner is not None and winner in (None, outcome.winner)
    }
    chances = {r.number: r.before if winner == r.seat else 1 - r.before for r in reviews}
    last = max((number for number in chances if chances[number] < _TRAILING), default=None)
    ahead = all(chances[number] > 0.5 for number in chances if number > (last or 0))
    if winner is not None and len(reviews) > 1 and last in scored and ahead:
        return _knock_in(game.hands[last], last, True)
    biggest = max(scored, key=scored.__getitem__, default=None)
    return None if biggest is None else _knock_in(game.hands[biggest], biggest, False)


def _lesson(game: Game, reviews: Sequence[HandReview]) -> Lesson | None:
    """Find the bad habit that cost the player the most winning chance.

    Mistakes that fit no habit count only if there are no others.
    """
    faults: dict[Habit, list[Decision]] = {}
    for each in (each for review in reviews for each in review.decisions):
        if each.habit:
            faults.setdefault(each.habit, []).append(each)
    if not faults:
        return None
    habit = max(faults, key=lambda h: (h is not Habit.OTHER, sum(d.cost for d in faults[h])))
    worst = max(faults[habit], key=lambda each: each.made.error)
    reply = game.hands[worst.hand].moves[worst.index + 1 : worst.index + 2]
    taken = isinstance(worst.made.move, Discard) and reply == (Take(),)
    return Lesson(habit, worst, len(faults[habit]), taken)


def story_of(record: Record, reviews: Sequence[HandReview]) -> Story:
    """Pick out the main events of a game or a single hand, from one seat's reviews."""
    game = record.game
    outcome, whole = game.hands[reviews[0].number].outcome, len(reviews) == len(game.hands)
    winner = outcome.winner if outcome and len(reviews) == 1 else None
    winner = game.winner if whole and game.over else winner
    won = None if winner is None else winner == reviews[0].seat
    finds = [
        (each.number, each.find)
        for each in reviews
        if each.find and not record.had_help((each.number, each.find.move))
    ]
    return Story(
        won,
        _cards(summarize(reviews).figures),
        _turn(game, reviews, winner),
        max(finds, key=lambda each: each[1].plain.error, default=None),
        _lesson(game, reviews),
    )
