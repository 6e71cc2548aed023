"""What happens at a Continental table, told to one seat."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from ginapp.controller.continental.snapshot import ContinentalSnapshot
from ginapp.engine.cards import Card
from ginapp.engine.continental.rules import MOST_DISCARDS, MOST_RESHUFFLES
from ginapp.engine.continental.runs import Run, lay_out
from ginapp.engine.continental.scoring import WORTH, Item, Score
from ginapp.engine.cut import lowest
from ginapp.engine.record import Sitter
from ginapp.engine.turns import Seat
from ginapp.wording import later, tr
from ginapp.wording.cards import turn_words
from ginapp.wording.continental.players import personas
from ginapp.wording.continental.rulebook import shape_name

ITEMS = {
    Item.OUT: later("going out"),
    Item.DEUCES: later("deuces"),
    Item.JOKERS: later("jokers"),
    Item.NO_WILDS: later("no wild cards"),
    Item.ONE_SUIT: later("one suit"),
    Item.FIRST_TURN: later("first turn"),
    Item.DEALT: later("as dealt"),
}
_JUST_ONE = {Item.DEUCES: later("a deuce"), Item.JOKERS: later("a joker")}


def _is_you(sitters: Sequence[Sitter], seat: Seat) -> bool:
    """Whether to call this seat "you", which is so only for the sole person at a table."""
    return [each for each, sitter in enumerate(sitters) if not sitter.level] == [seat]


def seat_names(sitters: Sequence[Sitter]) -> list[str]:
    return [
        tr("You") if _is_you(sitters, seat) and not sitters[seat].name else persona.name
        for seat, persona in enumerate(personas(sitters))
    ]


def about(sitters: Sequence[Sitter], seat: Seat, you: str, named: str, **facts: object) -> str:
    text = you if _is_you(sitters, seat) else named
    return tr(text, name=personas(sitters)[seat].name, **facts)


def cut_story(sitters: Sequence[Sitter], cut: Mapping[Seat, Card]) -> str:
    dealer, *tied = lowest(cut)
    if tied:
        return tr("A tie for the lowest card: they cut again")
    you, named = later("You cut the lowest card, and deal"), later("{name} cut lowest, and deals")
    return about(sitters, dealer, you, named)


def reshuffle_story(number: int) -> str:
    return tr(
        "The discards become a new stock: shuffle {number} of {most}",
        number=number,
        most=MOST_RESHUFFLES,
    )


def reshuffle_news(number: int) -> str:
    return tr("New stock: shuffle {number} of {most}", number=number, most=MOST_RESHUFFLES)


def last_turn(snapshot: ContinentalSnapshot) -> str:
    """Describe the latest turn by any opponent, or say who dealt if no opponent has moved yet."""
    view, sitters = snapshot.view, snapshot.sitters
    theirs = [seen for seen in view.table.history if seen.seat != view.seat]
    if not theirs:
        return about(sitters, view.table.dealer, later("You dealt"), later("{name} dealt"))
    return turn_words(theirs, seat_names(sitters)[theirs[-1].seat])


def latest_turns(snapshot: ContinentalSnapshot) -> list[str]:
    """Describe each other seat's turn since this seat's own, in order, and any reshuffle."""
    view, names = snapshot.view, seat_names(snapshot.sitters)
    turns = groupby(view.last_round, key=lambda seen: seen.seat)
    lines = [turn_words(list(turn), names[seat]) for seat, turn in turns if seat != view.seat]
    return lines + [reshuffle_news(view.table.reshuffles)] * view.just_reshuffled


def news(snapshot: ContinentalSnapshot) -> str:
    """Describe the other players' latest turns, one on each line."""
    return "\n".join(latest_turns(snapshot)) or last_turn(snapshot)


def run_words(run: Run) -> str:
    held, length = len(run.cards), len(run.slots)
    text = later("{held} of {length}") if run.gaps else later("run of {length}")
    return tr(text, held=held, length=length)


def headline(snapshot: ContinentalSnapshot) -> str:
    outcome = snapshot.view.table.outcome
    if outcome is None or outcome.winner is None:
        return tr("The hand is void")
    shape = shape_name(lay_out(snapshot.open_hands[outcome.winner]).shape)
    you, named = later("You go out with {shape}!"), later("{name} goes out with {shape}")
    return about(snapshot.sitters, outcome.winner, you, named, shape=shape)


def spelled_out(score: Score) -> str:
    """Write a score as a sum: `1 + 2 + 10 = 13`."""
    terms = [str(WORTH[item] * times) for item, times in score.items]
    if len(terms) < 2:
        return tr("No score")  # going out always earns a second item
    return f"{' + '.join(terms)} = {score.points}"


def _item_words(item: Item, times: int) -> str:
    if times > 1:
        return tr("{count} {things}", count=times, things=tr(ITEMS[item]))
    return tr(_JUST_ONE.get(item, ITEMS[item]))


def score_items(score: Score) -> str:
    return " + ".join(_item_words(*each) for each in score.items)


def result_note(snapshot: ContinentalSnapshot) -> str:
    """Say what the hand's points were scored for, or why it was void."""
    table = snapshot.view.table
    if table.outcome and table.outcome.winner is not None:
        return score_items(table.outcome.score)
    if table.stalled:
        return tr(
            "Nobody went out in {most} turns. The same dealer deals again.", most=MOST_DISCARDS
        )
    return tr("The last stock has run out. The same dealer deals again.")
