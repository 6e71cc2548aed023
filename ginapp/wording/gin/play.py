"""What happened at the table, told to one seat."""

from collections.abc import Sequence

from ginapp.controller.gin.snapshot import GinSnapshot
from ginapp.engine.cards import Card, mask_of
from ginapp.engine.gin.moves import Pass
from ginapp.engine.gin.rules import STOCK_FLOOR
from ginapp.engine.gin.score_sheet import ScoreSheet
from ginapp.engine.gin.showdown import Ending, Score, best_defence
from ginapp.engine.gin.table import other
from ginapp.engine.gin.view import View
from ginapp.engine.record import Sitter, all_people
from ginapp.engine.turns import Seat
from ginapp.wording import later, tr
from ginapp.wording.cards import card_name, card_names, turn_words
from ginapp.wording.opponents import sitter_name

_ENDINGS = {
    Ending.KNOCK: later("knock"),
    Ending.UNDERCUT: later("undercut"),
    Ending.GIN: later("gin"),
    Ending.BIG_GIN: later("big gin"),
    Ending.TIE: later("tie"),
    Ending.VOID: later("void"),
}
# What the result is called when I win it, and when the opponent does.
_HEADLINES = {
    Ending.KNOCK: (later("You win the hand"), later("{name} wins the hand")),
    Ending.UNDERCUT: (later("You undercut {name}!"), later("{name} undercuts you")),
    Ending.GIN: (later("Gin!"), later("{name} has gin")),
    Ending.BIG_GIN: (later("Big gin!"), later("{name} has big gin")),
    Ending.TIE: (later("A tie"),) * 2,
    Ending.VOID: (later("The hand is void"),) * 2,
}


def my_name(sitters: Sequence[Sitter], seat: Seat) -> str:
    """Return the name shown for the player's own seat: the profile's name, or "You".

    Two people at one screen are never "You".
    """
    sitter = sitters[seat]
    named = sitter.profile and (sitter.name or all_people(sitters))
    return sitter_name(sitter) if named else tr("You")


def opponent_name(snapshot: GinSnapshot) -> str:
    return sitter_name(snapshot.sitters[other(snapshot.view.seat)])


def points_of(sheet: ScoreSheet, seat: Seat) -> str:
    """Write a seat's points in each column of the sheet: `72 / 58 / 27` in Hollywood."""
    return " / ".join(str(sheet.points(column)[seat]) for column in sheet.columns)


def _games_decided(snapshot: GinSnapshot) -> str:
    """Say which games of a Hollywood series the last hand has decided, if any."""
    sheet = snapshot.sheet
    entry = sheet.entries[-1]
    closed = [str(game + 1) for game in entry.columns if sheet.column_winner(game) is not None]
    if not sheet.rules.hollywood or not closed:
        return ""
    *others, last = closed
    if others:
        return tr("That decides games {others} and {last}.", others=", ".join(others), last=last)
    return tr("That decides game {number}.", number=last)


def ending_name(ending: Ending) -> str:
    return tr(_ENDINGS[ending])


def cut_story(mine: Card, theirs: Card, name: str) -> str:
    if mine.rank == theirs.rank:
        return tr("Equal cards: cut again")
    if mine.rank < theirs.rank:
        return tr("You cut the lower card, so you deal")
    return tr("{name} cut the lower card, and deals", name=name)


def their_last_turn(snapshot: GinSnapshot) -> str:
    """Describe the knock if there is one, or else the opponent's latest turn, or else who dealt."""
    view, name = snapshot.view, opponent_name(snapshot)
    table = view.table
    if showdown := table.showdown:
        deadwood, mine = showdown.shown.deadwood, showdown.knocker == view.seat
        if not deadwood:
            return tr("You go gin") if mine else tr("{name} goes gin", name=name)
        text = later("You knock with {count}") if mine else later("{name} knocks with {count}")
        return tr(text, name=name, count=deadwood)
    theirs = [seen for seen in table.history if seen.seat != view.seat]
    if theirs and theirs[-1].move != Pass():
        return turn_words(theirs, name)
    if theirs and not table.discards_made:
        return tr("{name} passed the {card}", name=name, card=card_name(theirs[-1].face_up))
    return tr("You dealt") if table.dealer == view.seat else tr("{name} dealt", name=name)


def headline(snapshot: GinSnapshot) -> str:
    assert snapshot.reveal
    winner, score, _ = snapshot.reveal.outcome
    if snapshot.shared and winner is not None:
        text = (
            later("{name} undercuts")
            if score.ending is Ending.UNDERCUT
            else _HEADLINES[score.ending][1]
        )
        return tr(text, name=sitter_name(snapshot.sitters[winner]))
    return tr(_HEADLINES[score.ending][winner != snapshot.view.seat], name=opponent_name(snapshot))


def spelled_out(score: Score) -> str:
    """Write a score as a sum: `undercut 10 + (9 − 8) = 11`."""
    knocker, defender = score.knocker_deadwood, score.defender_deadwood
    name = ending_name(score.ending)
    match score.ending:
        case Ending.VOID:
            return tr("No score")
        case Ending.KNOCK | Ending.TIE:
            terms = f"{defender} − {knocker}"
        case Ending.UNDERCUT:
            terms = f"{name} {score.bonus} + ({knocker} − {defender})"
        case Ending.GIN | Ending.BIG_GIN:
            terms = f"{name} {score.bonus} + {defender}"
    return f"({terms}) × 2 = {score.points}" if score.doubled else f"{terms} = {score.points}"


def result_note(snapshot: GinSnapshot) -> str:
    """Explain a hand's result: the deadwood on each side and any missed lay-offs, or no score."""
    assert snapshot.reveal
    view, name = snapshot.view, opponent_name(snapshot)
    _, score, missed = snapshot.reveal.outcome
    showdown = view.table.showdown
    if showdown is None:
        if view.table.stock_size <= STOCK_FLOOR:
            return tr("Nobody knocked before the last two cards. The same dealer deals again.")
        return tr("Nobody knocked in a hundred turns. The same dealer deals again.")
    if score.ending is Ending.TIE and not missed:
        return tr("Equal deadwood scores nothing. The same dealer deals again.")
    mine = showdown.knocker == view.seat
    knocker, defender = (
        sitter_name(snapshot.sitters[s]) for s in (showdown.knocker, other(showdown.knocker))
    )
    if snapshot.shared:
        text = later("{knocker} knocked with {count}, and {defender} is left with {left}.")
        text = text if score.knocker_deadwood else later("{defender} is left with {left}.")
    elif not score.knocker_deadwood:
        text = later("{name} is left with {left}.") if mine else later("You are left with {left}.")
    elif mine:
        text = later("You knocked with {count}, and {name} is left with {left}.")
    else:
        text = later("{name} knocked with {count}, and you are left with {left}.")
    note = tr(
        text,
        name=name,
        knocker=knocker,
        defender=defender,
        count=score.knocker_deadwood,
        left=score.defender_deadwood,
    )
    spade = later("The first upcard was a spade.")
    if view.table.knock_card:
        spade = later("The knock card was a spade.")
    doubled = tr(spade) * score.doubled
    news = " ".join(filter(None, [doubled, _games_decided(snapshot)]))
    lines = note, _missed(view, missed) if missed and not mine else "", news
    return "\n".join(filter(None, lines))


def _missed(view: View, points: int) -> str:
    showdown = view.table.showdown
    assert showdown
    before = view.held | mask_of(lay_off.card for lay_off in showdown.lay_offs)
    best = best_defence(before, showdown.shown.melds, view.table.wrap).lay_offs
    cards = card_names(lay_off.card for lay_off in best) or tr("nothing")
    if points == 1:
        return tr("You missed 1 point: best was to lay off {cards}.", cards=cards)
    return tr(
        "You missed {points} points: best was to lay off {cards}.", points=points, cards=cards
    )
