"""How the trainers explain an answer."""

from collections.abc import Sequence
from functools import singledispatch
from itertools import pairwise, zip_longest
from typing import NamedTuple

from ginapp.coach.gin.deductions import Out, union
from ginapp.coach.gin.trainers.knocking import Knocking
from ginapp.coach.gin.trainers.levels import Mark
from ginapp.coach.gin.trainers.memory import Memory
from ginapp.coach.gin.trainers.reading import LOW, MELDED, Reading, Sign, likely_ways
from ginapp.coach.gin.trainers.safety import Safety
from ginapp.coach.gin.trainers.task import Answer, Task, Uses, Way
from ginapp.engine.cards import Card, Mask, cards_in, mask_of
from ginapp.engine.gin.melds import best_arrangement, card_value, meld_order, same_rank
from ginapp.engine.gin.moves import Knock, Pass
from ginapp.engine.gin.showdown import Ending, settle
from ginapp.engine.gin.table import other
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Discard, Take
from ginapp.wording import Plural, later, tr
from ginapp.wording.cards import card_name
from ginapp.wording.gin.coach import chance_words, filled, signed_tenths
from ginapp.wording.gin.knock_or_wait import (
    at_this_score,
    balance,
    knocking_words,
    waiting_words,
)

_WAYS = Plural("{card}: {count} way to meld", "{card}: {count} ways to meld")
_CLUES = {
    Sign.JOINS: later("The {card} would meld the {both:and}, and they took both."),
    Sign.FITS: later("The {card} is in {melds} of the {of} likely melds for the {taken}."),
    Sign.LOW_TAKE: later("The {card} would fit the {taken}, but that may be in no meld at all."),
    Sign.ELSEWHERE: later(
        "The {card} would fit the {taken}, but that more probably went with another card that "
        "they took."
    ),
    Sign.LET_GO: later(
        "The {card} would make {meld}, but they let the {let_go} go, which would have joined it."
    ),
    Sign.NOTHING: later("The {card} is in no possible meld with a card that they took."),
}
_ONLY_MELD = later("The {card} is needed for {meld}, the only likely meld for the {taken}.")
_EVERY_MELD = later("The {card} is in every likely meld for the {taken}.")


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


def _way(card: Card, way: Way) -> Tile:
    note, doubt = "", None if way.taken else way.let_go
    if way.taken:
        note = filled(later("took {cards}"), {"cards": cards_in(way.taken)})
    elif doubt:
        note = tr("let {card} go", card=card_name(doubt))
    return Tile(meld_order(way.pair | card.bit), note, [card], bool(doubt))


def _let_go(ways: Sequence[Way]) -> list[Card]:
    return sorted({way.let_go for way in ways if way.let_go and not way.taken})


def _closed(uses: Uses, view: View) -> list[str]:
    mine, gone = cards_in(uses.blockers & view.held), cards_in(uses.blockers & ~view.held)
    text = later("Any other meld would need the {gone:or}, from the discards.")
    if mine:
        text = later("Any other meld would need your {mine:or}.")
    if mine and gone:
        text = later("Any other meld would need your {mine:or}, or the discarded {gone:or}.")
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


def _clue(task: Reading, card: Card) -> str:
    """Say what the opponent's moves show about whether they hold a card."""
    if card in task.drill.view().table.discards:
        return tr("The {card} is in the discards.", card=card_name(card))
    sign, taken, way, melds, of = task.clue(card)
    if not (taken and way):
        return tr(_CLUES[sign], card=card_name(card))
    text = _CLUES[sign]
    if sign is Sign.FITS and melds == of:
        text = _ONLY_MELD if of == 1 else _EVERY_MELD
    cards = {"both": meld_order(way.taken | taken.bit), "meld": meld_order(way.pair | taken.bit)}
    named = {"card": card, "taken": taken, "let_go": way.let_go or card}
    return filled(text, {**cards, **named, "melds": melds, "of": of})


def _in_truth(uses: Uses, likely: Sequence[Way], theirs: Mask, wrap: bool) -> str:
    """Say which meld a taken card really went into and, if that was unlikely, how it can be."""
    meld = next((m for m in best_arrangement(theirs, wrap).melds if m & uses.card.bit), 0)
    meld = meld or next((w.pair | uses.card.bit for w in uses.ways if not w.pair & ~theirs), 0)
    real = [way for way in uses.ways if not way.pair & ~meld]
    text = later("This time it went into {meld}.")
    if not meld:
        text = later("This time it is in no meld: perhaps they took it for a pair.")
        if card_value(uses.card) <= LOW:
            text = later("This time it is in no meld: perhaps they took it for its low count.")
    elif not any(way in likely for way in real):
        text = later("This time it went into {meld}, against the odds.")
        if _let_go(real):
            text = later(
                "This time it went into {meld}, against the odds: they can let the {let_go:and} "
                "go, and draw cards that would have gone with it only afterwards."
            )
    return filled(text, {"meld": meld_order(meld) if meld else [], "let_go": _let_go(real)})


def _take(uses: Uses, view: View, likeliest: Mask, theirs: Mask | None) -> Finding:
    """Explain what one of the opponent's takes shows, with the melds that it may have made."""
    text = later("It counts {points}, so they would hardly take it unless it made a meld.")
    if uses.chance < MELDED:
        text = later("It counts only {points}, so they may just have wanted less deadwood.")
    elif card_value(uses.card) <= LOW:
        text = later("It is cheap to hold, but it probably made a meld.")
    likely = likely_ways(uses.ways)
    held = likeliest | union(way.pair for way in likely)
    likely += [way for way in uses.ways if way not in likely and not way.pair & ~held]
    unlikely = [way for way in uses.ways if way not in likely]
    doubt = later("They let the {card} go, so a meld that it would have joined is unlikely.")
    lines = [tr(text, points=card_value(uses.card))]
    if unlikely and (also := cards_in(union(way.taken for way in likely))):
        both = later("They took the {also:and} as well, so a meld with both is the likeliest.")
        lines.append(filled(both, {"also": also}))
    else:
        lines += [tr(doubt, card=card_name(card)) for card in _let_go(unlikely)]
    lines += _closed(uses, view)
    lines += [_in_truth(uses, likely, theirs, view.table.wrap)] if theirs else []
    tiles = [_way(uses.card, way._replace(let_go=None)) for way in likely]
    tiles += [_way(uses.card, way)._replace(note=tr("unlikely"), faint=True) for way in unlikely]
    title = tr("They took the {card}", card=card_name(uses.card))
    return Finding(title, tiles=tiles, lines=lines)


def their_moves(view: View) -> list[Finding]:
    """List the cards that the opponent took, threw and passed, noting the player's takes."""
    history, took, threw = view.table.history, list[Tile](), list[Tile]()
    for seen, answer in zip_longest(history, history[1:]):
        if seen.seat != view.seat and isinstance(seen.move, Take):
            took.append(Tile([seen.face_up], ""))
        elif seen.seat != view.seat and isinstance(seen.move, Discard):
            taken = answer is not None and isinstance(answer.move, Take)
            threw.append(Tile([seen.face_up], tr("you took") * taken))
    passed = [Tile([s.face_up], "") for s in history if s.seat != view.seat and s.move == Pass()]
    return [
        Finding(tr("They took") if took else tr("They took no discard"), tiles=took),
        Finding(tr("They threw, from first to last"), tiles=threw),
        *[Finding(tr("They passed the first upcard"), tiles=passed)] * bool(passed),
    ]


@explained.register
def _reading(task: Reading, answer: Answer, theirs: Mask | None) -> tuple[str, list[Finding]]:
    view, others = task.drill.view(), [card for card in answer.cards if card not in task.best]
    fitting = (c for c in task.choices if task.clue(c).sign in (Sign.JOINS, Sign.FITS))
    named = sorted({*others, *fitting})
    groups = {
        tr("The likeliest"): sorted(task.best),
        tr("About as likely"): [c for c in named if task.as_good(c) and c not in task.best],
        tr("Less likely"): (worse := [card for card in others if not task.as_good(card)]),
    }
    found = [
        Finding(
            title,
            tiles=[Tile([c], tr("picked") * (c in answer.cards), answer.cards) for c in cards],
            lines=[_clue(task, card) for card in cards],
        )
        for title, cards in groups.items()
        if cards
    ]
    found += [_take(uses, view, mask_of(task.best), theirs) for uses in task.taken]
    count, text = len(answer.cards), later("Among the likeliest: {good} of your {count} picks.")
    text = text if worse else later("All {count} of your picks are among the likeliest.")
    verdict = [tr(text, good=count - len(worse), count=count)]
    if theirs:
        held = (theirs & mask_of(answer.cards)).bit_count()
        text = later("They really held {held}, but you are marked on the odds, and not on luck.")
        lucky = held == count and not worse
        verdict.append(tr("They really held them all.") if lucky else tr(text, held=held))
    return " ".join(verdict), found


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
    count, text = (
        len(task.choices),
        later("You were right about {right} of the {count} cards, after {made} discards."),
    )
    return tr(text, right=count - len(slips), count=count, made=view.table.discards_made), found


def _against_the_count(safer: Uses, riskier: Uses) -> str:
    """Say why one discard is riskier than another that has at least as many ways to be melded."""
    took = cards_in(union(way.taken for way in riskier.ways))
    text = later("The {safer} is safer than the {riskier}, as they let the {let_go:and} go.")
    if took:
        text = later("The {riskier} is riskier than the {safer}, as they took the {took:and}.")
    cards = {"safer": safer.card, "riskier": riskier.card}
    return filled(text, {**cards, "took": took, "let_go": _let_go(safer.ways)})


@explained.register
def _safety(task: Safety, answer: Answer, theirs: Mask | None) -> tuple[str, list[Finding]]:
    view, found = task.drill.view(), []
    for uses in task.order:
        title = tr(_WAYS, card=card_name(uses.card), count=len(uses.ways))
        ways = [_way(uses.card, way) for way in uses.ways]
        figure = tr("risk {chance}", chance=chance_words(min(max(uses.chance, 0.001), 0.999)))
        found.append(Finding(title, figure, uses.chance, ways, _closed(uses, view)))
    order = [each.card for each in task.order]
    text = later("From the safest: {order}. You said {said}.")
    text = later("From the safest: {order}.") if order == list(answer.cards) else text
    twists = [
        _against_the_count(a, b) for a, b in pairwise(task.order) if len(a.ways) >= len(b.ways)
    ]
    return " ".join([filled(text, {"order": order, "said": list(answer.cards)}), *twists]), found


def _real_knock(task: Knocking, theirs: Mask) -> str:
    view, knock = task.drill.view(), task.knock.move
    assert isinstance(knock, Knock)
    score, _ = settle(view.table.rules, view.shown_by(knock), theirs, view.table.doubled)
    text = later("This time a knock would have scored {points}.")
    if score.ending is Ending.UNDERCUT:
        text = later("This time a knock would have been undercut, and lost {points}.")
    elif score.ending is Ending.TIE:
        text = later("This time a knock would have tied on deadwood, and nobody would score.")
    return " ".join([tr(text, points=score.points), tr("Luck doesn't move your level.")])


def _undercut(task: Knocking, guess: float) -> Finding:
    said = later("Your {guess:.0%} was a good guess.")
    if not task.near(guess):
        high, low = later("Your {guess:.0%} was too high."), later("Your {guess:.0%} was too low.")
        said = high if guess > task.undercut else low
    view = task.drill.view()
    notes = tr("they may lay off"), tr("they hold a lay-off")
    theirs = view.table.known[other(view.seat)]
    fits = [
        Tile(meld_order(meld | cards), notes[bool(cards & theirs)], cards_in(cards))
        for meld, cards in task.lay_offs.items()
    ]
    lines = [*knocking_words(task), tr(said, guess=guess)]
    return Finding(
        tr("The risk of an undercut"), chance_words(task.undercut), task.undercut, fits, lines
    )


@explained.register
def _knocking(task: Knocking, answer: Answer, theirs: Mask | None) -> tuple[str, list[Finding]]:
    notes = {
        Out.LIVE: tr("live"),
        Out.THEIRS: tr("theirs"),
        Out.DEAD: tr("gone"),
        Out.PROBABLY_THEIRS: tr("may be theirs"),
    }
    gin = [Tile([c], notes[out], faint=out is not Out.LIVE) for c, out in task.gin_cards.items()]
    deals, knock, wait = task.played
    knocking = task.knock.forecast._replace(points=knock)
    waiting = task.wait.forecast._replace(points=wait)
    why = balance(task.drill.view(), knocking, waiting, task.should_knock)
    assert isinstance(task.wait.move, Discard)
    title = later("If you throw the {card} and play on: cards for gin")
    title = title if gin else later("If you throw the {card} and play on")
    found = [
        Finding(tr("Why"), lines=[why, *at_this_score(task)]),
        _undercut(task, answer.undercut or 0.0),
        Finding(
            tr(title, card=card_name(task.wait.move.card)), tiles=gin, lines=waiting_words(task)
        ),
    ]
    if theirs:
        found.append(Finding("", lines=[_real_knock(task, theirs)]))
    text = later("Playing on averaged {wait} points over {deals} deals, and knocking {knock}.")
    if task.should_knock:
        text = later("Knocking averaged {knock} points over {deals} deals, and playing on {wait}.")
    verdict = tr("It is better to knock.") if task.should_knock else tr("It is better to play on.")
    if task.judge(answer) is Mark.CLOSE:
        verdict = tr("You chose the better move, but misjudged the risk of an undercut.")
    figures = tr(text, deals=deals, knock=signed_tenths(knock), wait=signed_tenths(wait))
    return f"{verdict} {figures}", found
