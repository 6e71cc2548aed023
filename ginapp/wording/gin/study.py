"""A study in words: what is to happen next, what was assumed, and what a play-out found."""

from ginapp.coach.gin.play_out import Estimate, PlayOut
from ginapp.coach.gin.turns import Deed, Did
from ginapp.controller.gin.set_up import Row
from ginapp.controller.gin.study import Study
from ginapp.engine.cards import Card
from ginapp.engine.gin.hand import Outcome
from ginapp.engine.gin.likely_past import Assumed, assumptions, view_of
from ginapp.engine.gin.one_sided import OneSided
from ginapp.engine.gin.position import UNFINISHED, BadPosition, Position
from ginapp.engine.gin.showdown import Ending
from ginapp.engine.gin.table import Phase
from ginapp.engine.turns import Seat
from ginapp.wording import later, tr
from ginapp.wording.cards import card_name, card_names, points_words
from ginapp.wording.gin.coach import move_words, signed_tenths
from ginapp.wording.problems import explain

_ASSUMED = {
    Assumed.FIRST_TURN: later("this is the first turn, and the {upcard} the upcard"),
    Assumed.AS_DEALT: later("these are your cards as dealt"),
    Assumed.THEY_THREW_IT: later("they threw the {top}"),
    Assumed.ALTERNATING: later("you and they threw by turns"),
    Assumed.NOTHING_FORGOTTEN: later("no discard is missing, so the stock has {stock}"),
    Assumed.FORGOTTEN: later("forgotten discards ({forgotten}) may be any of the unseen cards"),
    Assumed.THEY_TOOK_NOTHING: later("they hold nothing that you saw them take"),
    Assumed.THEY_HOLD_THE_UPCARD: later("they took the upcard, the {upcard}, and still hold it"),
    Assumed.DREW_FROM_THE_STOCK: later("you drew from the stock"),
    Assumed.UPCARD: later("the upcard was the {upcard}"),
    Assumed.I_DEALT: later("you dealt"),
    Assumed.THEY_DEALT: later("they dealt"),
}
_VERBS = {
    Did.PASSED: later("passed"),
    Did.DREW: later("drew"),
    Did.TOOK: later("took"),
    Did.THREW: later("threw"),
    Did.KNOCKED: later("knock"),
    Did.WENT_GIN: later("gin"),
    Did.LAID_OFF: later("laid off"),
    Did.COUNTED: later("laid down"),
    Did.SHOWED: later("showed"),
}
# When I win the hand, and when they do.
_ENDINGS = {
    Ending.KNOCK: (later("You win {points}"), later("They win {points}")),
    Ending.UNDERCUT: (
        later("You undercut them for {points}"),
        later("They undercut you for {points}"),
    ),
    Ending.GIN: (later("You go gin for {points}"), later("They go gin for {points}")),
    Ending.BIG_GIN: (later("Your big gin wins {points}"), later("Their big gin wins {points}")),
}


def assumed_words(position: Position) -> str:
    """Say which details of a position had to be assumed, or return "" if none.

    The position must be legal.
    """
    table = view_of(position).table
    facts = {
        "upcard": card_name(table.upcard) if table.upcard else "",
        "top": card_names(position.pile[-1:]),
        "stock": table.stock_size,
        "forgotten": position.forgotten,
    }
    parts = [tr(_ASSUMED[kind], **facts) for kind in assumptions(position)]
    return tr("Assumed: {parts}.", parts="; ".join(parts)) if parts else ""


def verb_of(deed: Deed) -> str:
    return tr(_VERBS[deed.did])


def deed_words(deed: Deed) -> str:
    card = card_name(deed.card) if deed.card else tr("a buried card") * deed.buried
    return f"{verb_of(deed)} {card}".strip()


def ending_words(outcome: Outcome, seat: Seat) -> str:
    winner, score, _ = outcome
    if winner is None:
        return tr("The hand is void") if score.ending is Ending.VOID else tr("A tie: no score")
    return tr(_ENDINGS[score.ending][winner != seat], points=points_words(score.points))


def gain_words(outcome: Outcome, seat: Seat) -> str:
    """Write the points that a seat won or lost in a hand: `+25`, `−12` or `0`."""
    if outcome.winner is None:
        return "0"
    return f"{'+' if outcome.winner == seat else '−'}{outcome.score.points}"


def set_up_words(study: Study) -> tuple[str, str]:
    """Say what a position being set up needs next, as a headline and its details."""
    draft, problem = study.draft, study.problem
    assert draft
    if problem is None and study.entering:
        return tr("Ready"), tr("Check who dealt and the score, then start.")
    if problem is None:
        return turn_words(study)[0], assumed_words(draft)
    if problem.kind not in UNFINISHED:
        return tr("That can't be"), explain(problem)
    if problem.kind is BadPosition.KNOCK_CARD_MISSING:
        return tr("Now the knock card"), tr("Choose it in the Upcard box.")
    how = tr("Click or drag cards from the pack, or type them.")
    if problem.kind is not BadPosition.NO_DISCARD:
        first = draft.first_turn and draft.dealer is False
        count, due = draft.hand.bit_count(), draft.rules.cards_dealt(dealer=not first)
        dealt, held = later("Dealt to you: {count} of {due}"), later("Your hand: {count} of {due}")
        return tr(dealt if study.entering else held, count=count, due=due), how
    if not study.entering:
        return tr("Now the discards, the top one last"), how
    if draft.rules.eleven_card_deal:
        return tr("Who dealt?"), tr("Choose the dealer, or add your eleventh card.")
    return tr("Now the upcard"), how


_TURNS = {
    Phase.OFFER: (later("The upcard is offered to you"), later("The upcard is offered to them")),
    Phase.DRAW: (later("Your draw"), later("Their turn")),
    Phase.DISCARD: (later("Your discard"), later("Their discard")),
    Phase.LAY_OFF: (later("Your lay-offs"), later("Their lay-offs")),
}
_NAMING = {
    (True, Phase.DRAW): later("Click the card that you drew in the pack, or draw at random."),
    (False, Phase.DRAW): later("If they drew and threw, just click that card in the pack."),
    (False, Phase.DISCARD): later("Click the card that they threw in the pack."),
}


def turn_words(study: Study) -> tuple[str, str]:
    """Return a headline that says whose move it is in a study, and any tip on entering a card."""
    state, table = study.state, study.state.table
    mine, hidden = state.turn == study.seat, isinstance(state, OneSided)
    if outcome := state.outcome:
        return ending_words(outcome, study.seat), ""
    if isinstance(state, OneSided) and state.knock:
        how = later("Click their cards in the pack: {shown} of {due} so far.")
        return tr("What did they hold?"), tr(
            how, shown=study.showing.bit_count(), due=state.their_count
        )
    if table.last_offer:
        offered = (
            later("The last discard is offered to you"),
            later("The last discard is offered to them"),
        )
        return tr(offered[not mine]), ""
    if table.must_knock:
        return tr("Your knock") if mine else tr("They took the last discard, and must knock"), ""
    if table.last_discard and mine:
        return tr("The last discard"), ""
    naming = hidden and _NAMING.get((mine, table.phase))
    return tr(_TURNS[table.phase][not mine]), tr(naming) if naming else ""


def typing_hint(study: Study) -> str:
    if not study.draft:
        return tr("Type a card or moves: take, KD, 7H")
    return {
        Row.HAND: tr("Type your cards: 7S 8S 9S KD"),
        Row.DISCARDS: tr("Type the discards, the top one last"),
        Row.THEIRS: tr("Type what they took and still hold"),
    }[study.row]


def study_controls() -> list[tuple[str, str, str]]:
    """List what can be done in a study, by mouse and by keyboard, for the help."""
    return [
        (tr("Review a hand"), tr("The Review button, when it ends"), "R"),
        (tr("Step through the moves"), tr("The list, the wheel, or the graph"), "← → Home End"),
        (tr("…or the hands, or the lines"), tr("The ‹ and › buttons; the list"), "↑ ↓"),
        (tr("Go to your next slip"), tr("The Next slip button"), "N"),
        (tr("Look for a better move"), tr("Play it, or the Try again button"), "R"),
        (tr("Show the answer"), tr("The button"), "H"),
        (tr("See what a move costs"), tr("Click its card, or its line"), "M"),
        (tr("Start a line, and play on"), tr("Play another move; the gold button"), tr("Enter")),
        (tr("Type cards or moves"), tr("More ▸ Type"), "A"),
        (tr("Come back from a line"), tr("The button under the list"), "B"),
        (tr("Delete a move of a line"), tr("More ▸ Delete"), "Del"),
        (tr("See only what you knew"), tr("The Hide cards button"), "O"),
        (
            tr("Say what you believe they hold"),
            tr("Their hand, beside Coach"),
            tr("A, they have 7H"),
        ),
        (tr("Watch The Owl; play from here"), tr("The button; the More menu"), "W P"),
        (tr("Back to the summary"), tr("The Summary button"), "U"),
        (tr("Leave"), tr("The button"), tr("Esc")),
    ]


def points_estimate(points: Estimate) -> str:
    return tr("{mean} ± {bar:.1f} points", mean=signed_tenths(points.mean), bar=points.bar)


def chance_estimate(chance: Estimate) -> str:
    return tr("wins {mean:.1%} ± {bar:.1f}", mean=chance.mean, bar=100 * chance.bar)


def lead_estimate(chance: Estimate) -> str:
    return tr("{mean}% ± {bar:.1f}", mean=signed_tenths(100 * chance.mean), bar=100 * chance.bar)


def play_out_verdict(play_out: PlayOut, top: Card | None, running: bool) -> str:
    move = move_words(play_out.ranked[0], top)
    if play_out.clear:
        return tr("{move}: clearly the best", move=move)
    if running:
        return tr("{move}: ahead so far", move=move)
    return (
        tr("Too close to call")
        if play_out.done
        else tr("{move}: ahead, but not clearly", move=move)
    )
