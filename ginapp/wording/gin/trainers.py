"""What the trainers ask, and how they explain an answer."""

from collections.abc import Mapping, Sequence
from functools import singledispatch
from typing import NamedTuple

from ginapp.coach.gin.deductions import Out
from ginapp.coach.gin.trainers.knocking import Knocking
from ginapp.coach.gin.trainers.levels import Calibration, Mark, Trainer
from ginapp.coach.gin.trainers.memory import Memory
from ginapp.coach.gin.trainers.reading import Reading
from ginapp.coach.gin.trainers.safety import Safety
from ginapp.coach.gin.trainers.task import Answer, Task, Uses, Way
from ginapp.engine.cards import Card, Mask, cards_in, mask_of
from ginapp.engine.gin.melds import meld_order, same_rank
from ginapp.engine.gin.moves import Knock
from ginapp.engine.gin.showdown import Ending, settle
from ginapp.engine.gin.table import Seen
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Discard, Draw, Take
from ginapp.wording import Plural, later, tr
from ginapp.wording.cards import card_name
from ginapp.wording.gin.coach import chance_words, filled, sentences, signed_tenths


class TrainerWords(NamedTuple):
    title: str
    emblem: str  # cards
    how: str


TRAINERS: Mapping[Trainer, TrainerWords] = {
    Trainer.READING: TrainerWords(
        later("Read their hand"),
        "6H 7H",
        later(
            "Watch what they take and what they let go. Then mark, in the pack under your hand, "
            "the hidden cards that they most probably hold. A high card is taken for a meld, but a "
            "low one may be just for its count. You are measured against the coach, who sees only "
            "what you see."
        ),
    ),
    Trainer.MEMORY: TrainerWords(
        later("Card memory"),
        "QS 3D",
        later(
            "Watch a hand with the discards in a pile, as at a real table. A card is gone if it "
            "lies in that pile, or if they took it. Any other that you don't hold is live. "
            "An out is a card that would meld in your hand."
        ),
    ),
    Trainer.SAFETY: TrainerWords(
        later("Safe discard"),
        "KC 8D",
        later(
            "Which card could they least likely meld? Count the pairs that each would go with, "
            "and mind what they took and what they let go. Leave aside what your own hand needs."
        ),
    ),
    Trainer.KNOCKING: TrainerWords(
        later("Knock or wait"),
        "AS 4H",
        later(
            "You may knock. First say how likely they are to undercut you, with their lay-offs. "
            "Then choose between your best knock and your best discard."
        ),
    ),
}
MARKS = {
    Mark.RIGHT: later("✓ Right"),
    Mark.CLOSE: later("≈ Close"),
    Mark.WRONG: later("✗ Not this time"),
}
_DOUBTFUL = 0.4  # the chance under which a meld is spoken of as unlikely
_WAYS = Plural("{card}: {count} way", "{card}: {count} ways")
_PLACES = later("safest"), later("2nd"), later("3rd"), later("4th")


def level_words(level: float) -> str:
    return tr("Level {level:g}", level=level)


def seen_words(seen: Seen) -> str:
    """Describe a move of the hand being watched, calling seat 0 "you"."""
    texts = {
        Take: (later("You take the {card}"), later("They take the {card}")),
        Draw: (later("You draw"), later("They leave the {card}, and draw")),
        Discard: (later("You throw the {card}"), later("They throw the {card}")),
    }
    passing = later("You pass the {card}"), later("They pass the {card}")
    return tr(texts.get(type(seen.move), passing)[seen.seat], card=card_name(seen.face_up))


def question_words(task: Task, answer: Answer) -> str:
    match task:
        case Reading(picks=count):
            return tr("Mark their {count} likeliest hidden cards", count=count)
        case Memory(about_outs=True):
            return tr("These are your outs. Mark the live ones")
        case Memory():
            return tr("Mark the cards that are gone")
        case Safety():
            return tr("Pick the lit cards in order, the safest first")
    return tr("How likely is an undercut?" if answer.undercut is None else "Knock, or play on?")


def tags_for(task: Task, answer: Answer, marked: bool) -> dict[Card, str]:
    """Return a label for each card in a training task: the player's pick, or the right answer.

    The right answer is given only if `marked`, which means that the task has been graded.
    """
    match task:
        case Safety(order=order):
            cards = [each.card for each in order] if marked else answer.cards
            return dict.fromkeys(task.choices, "?") | dict(
                zip(cards, map(tr, _PLACES), strict=False)
            )
        case Memory() if marked:
            return {c: "✗" if c.bit & task.slips(answer) else "✓" for c in task.choices}
        case Memory():
            return dict.fromkeys(answer.cards, tr("live") if task.about_outs else tr("gone"))
        case Reading() if marked:
            return dict.fromkeys(answer.cards, tr("marked"))
    return {}


class Tile(NamedTuple):
    """A few small cards with a note under them, as part of an explanation."""

    cards: Sequence[Card]
    note: str
    lit: Sequence[Card] = ()
    faint: bool = False


class Finding(NamedTuple):
    """One titled part of the explanation of a trainer's answer."""

    title: str
    figure: str = ""
    share: float | None = None  # drawn as a bar
    tiles: Sequence[Tile] = ()
    lines: Sequence[str] = ()


def _estimate(chance: float, certain: bool = False) -> str:
    """Write an estimated chance, which reads as 0% or 100% only if it is `certain`."""
    return chance_words(chance if certain else min(max(chance, 0.001), 0.999))


def _way(card: Card, way: Way, with_chance: bool) -> Tile:
    notes = [_estimate(way.chance)] * (with_chance and way.taken != way.pair)
    doubt = None if way.taken or way.chance > _DOUBTFUL else way.let_go
    if way.taken:
        notes.append(filled(later("took {cards}"), {"cards": cards_in(way.taken)}))
    elif doubt:
        notes.append(tr("let {card} go", card=card_name(doubt)))
    return Tile(meld_order(way.pair | card.bit), "\n".join(notes), [card], bool(doubt))


def _closed(uses: Uses, view: View) -> list[str]:
    mine, gone = cards_in(uses.blockers & view.held), cards_in(uses.blockers & ~view.held)
    text = later("Other melds would need the {gone:or}, in the discards.")
    if mine:
        text = later("Other melds would need your {mine:or}.")
    if mine and gone:
        text = later("Other melds would need your {mine:or}, or the {gone:or} from the discards.")
    if not uses.ways:
        text = later("Every meld would need the {all:or}, which they can't have.")
    facts = {"mine": mine, "gone": gone, "all": [*mine, *gone]}
    return [filled(text, facts)] if uses.blockers else []


@singledispatch
def explained(task: Task, answer: Answer, theirs: Mask | None) -> tuple[str, list[Finding]]:
    """Return a sentence that judges the player's answer to an exercise, and the reasons.

    `theirs` is the opponent's real hand.
    """
    raise NotImplementedError


@explained.register
def _reading(task: Reading, answer: Answer, theirs: Mask | None) -> tuple[str, list[Finding]]:
    view, tiles = task.drill.view(), []
    for card in sorted({*answer.cards, *task.best}, key=lambda card: -task.holds[card]):
        whose = tr("both") if card in task.best else tr("yours")
        whose = whose if card in answer.cards else tr("coach's")
        tiles.append(
            Tile(
                [card],
                f"{_estimate(task.holds[card], not card.bit & view.unseen)}\n{whose}",
                answer.cards,
            )
        )
    found = [Finding(tr("The chance that they hold it"), tiles=tiles)]
    for uses in task.taken:
        ways = [_way(uses.card, way, True) for way in uses.ways]
        title = tr("They took the {card}", card=card_name(uses.card))
        lines = _closed(uses, view)
        if uses.chance < _DOUBTFUL:
            lines.append(
                tr("It is probably in no meld: they took it to cut their count, or in hope.")
            )
        found.append(Finding(title, tiles=ways, lines=lines))
    if theirs:
        text = later("This time they held {held} of your {count}. Luck doesn't move your level.")
        held = (theirs & mask_of(answer.cards)).bit_count()
        found.append(Finding("", lines=[tr(text, held=held, count=len(answer.cards))]))
    return tr(
        "Your read is {share:.0%} as good as the coach's.", share=task.share(answer.cards)
    ), found


def _fate(card: Card, view: View) -> str:
    """Say what became of a card, or which discarded cards it may have been confused with."""
    alike, turns = cards_in(same_rank(card) & ~view.unseen & ~view.held), [0, 0]
    text = later("The {card} was never shown, but the {alike:and} did go.")
    text = text if alike else later("The {card} was never shown.")
    text = later("The {card} was the first upcard.") if card == view.table.upcard else text
    threw = (
        later("You threw the {card} on turn {turn}."),
        later("They threw the {card} on turn {turn}."),
    )
    fate = filled(text, {"card": card, "alike": alike})
    for seat, move, face_up in view.table.history:
        if face_up == card and isinstance(move, Discard | Take):
            text = later("They took the {card} on turn {turn}.") if move == Take() else threw[seat]
            fate = tr(text, card=card_name(card), turn=turns[seat] + 1)
        turns[seat] += isinstance(move, Discard)
    return fate


@explained.register
def _memory(task: Memory, answer: Answer, theirs: Mask | None) -> tuple[str, list[Finding]]:
    view, slips, found = task.drill.view(), cards_in(task.slips(answer)), []
    for title, live in (tr("Gone"), False), (tr("Live"), True):
        cards = [card for card in task.choices if bool(card.bit & view.unseen) is live]
        tiles = [Tile([c], "✗" if c in slips else "✓", slips) for c in cards]
        lines = [_fate(card, view) for card in cards if card in slips]
        found.append(Finding(title, tiles=tiles, lines=lines))
    count, text = len(task.choices), later("You placed {right} of {count}, after {made} discards.")
    return tr(text, right=count - len(slips), count=count, made=view.table.discards_made), found


@explained.register
def _safety(task: Safety, answer: Answer, theirs: Mask | None) -> tuple[str, list[Finding]]:
    view, found = task.drill.view(), []
    for uses in task.order:
        title = tr(_WAYS, card=card_name(uses.card), count=len(uses.ways))
        certain = not uses.ways or any(way.taken == way.pair for way in uses.ways)
        ways = [_way(uses.card, way, False) for way in uses.ways]
        figure = tr("melds {chance}", chance=_estimate(uses.chance, certain))
        found.append(Finding(title, figure, uses.chance, ways, _closed(uses, view)))
    order = [each.card for each in task.order]
    text = later("From the safest: {order}. You said {said}.")
    text = later("From the safest: {order}.") if order == list(answer.cards) else text
    return filled(text, {"order": order, "said": list(answer.cards)}), found


def _real_knock(task: Knocking, theirs: Mask) -> str:
    view, knock = task.drill.view(), task.knock.move
    assert isinstance(knock, Knock)
    score, _ = settle(view.table.rules, view.shown_by(knock), theirs, view.table.doubled)
    text = later("This time a knock would have scored {points}. Luck doesn't move your level.")
    if score.ending is Ending.UNDERCUT:
        text = later(
            "This time a knock was an undercut, for {points}. Luck doesn't move your level."
        )
    return tr(text, points=score.points)


@explained.register
def _knocking(task: Knocking, answer: Answer, theirs: Mask | None) -> tuple[str, list[Finding]]:
    notes = {Out.LIVE: tr("unseen"), Out.THEIRS: tr("theirs"), Out.DEAD: tr("gone")}
    gin = [Tile([c], notes[out], faint=out is not Out.LIVE) for c, out in task.gin_cards.items()]
    view, guess = task.drill.view(), answer.undercut or 0.0
    text = later("You said {guess:.0%}, which is near enough.")
    said = tr(
        text if task.near(guess) else later("You said {guess:.0%}, which is too far off."),
        guess=guess,
    )
    outcomes = task.wait.forecast.outcomes
    waiting = tr(
        "Playing on, you go gin {gin:.0%} of the time, and lose the hand {loss:.0%} of the time.",
        gin=outcomes.gin,
        loss=outcomes.loss,
    )
    best = task.knock if task.should_knock else task.wait
    count = tr(
        "Your count is {mine}. After lay-offs, theirs would typically be {theirs}.",
        mine=min(view.discards().values()),
        theirs=task.their_count,
    )
    fits = [
        Tile(meld_order(meld | cards), tr("they may lay off"), cards_in(cards))
        for meld, cards in task.lay_offs.items()
    ]
    found = [
        Finding(tr("Why"), lines=sentences(best.reasons)),
        Finding(tr("An undercut"), chance_words(task.undercut), task.undercut, fits, [count, said]),
        Finding(
            tr("Cards for gin") if gin else tr("No single card gives gin"),
            tiles=gin,
            lines=[waiting],
        ),
    ]
    if theirs:
        found.append(Finding("", lines=[_real_knock(task, theirs)]))
    text = later(
        "Play on: that made {wait} points on average over {deals} deals, and a knock {knock}."
    )
    if task.should_knock:
        text = later(
            "Knock: that made {knock} points on average over {deals} deals, and playing on {wait}."
        )
    knock, wait = map(signed_tenths, (task.knock_points, task.wait_points))
    return tr(text, deals=task.deals, knock=knock, wait=wait), found


def calibration_words(calibration: Calibration) -> str:
    return tr(
        "Over your last {guesses} guesses you put an undercut at {guess:.0%} on average, "
        "and it was {chance:.0%}. A guess was typically {miss:.0%} out.",
        **calibration._asdict(),
    )
