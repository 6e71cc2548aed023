"""The analysis board in words."""

from ginapp.coach.gin.play_out import Estimate, PlayOut
from ginapp.engine.cards import Card, cards_in
from ginapp.engine.gin.likely_past import Assumed, assumptions, view_of
from ginapp.engine.gin.position import Position
from ginapp.engine.gin.showdown import Ending
from ginapp.engine.gin.table import Phase
from ginapp.engine.gin.what_if import Moment, Step, Verb
from ginapp.wording import later, tr
from ginapp.wording.cards import card_name, card_names, points_words
from ginapp.wording.gin.coach import move_words, signed_tenths
from ginapp.wording.gin.play import spelled_out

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
# Mine, then theirs.
_STEPS = {
    Verb.PASS: (later("You pass {card}"), later("They pass {card}")),
    Verb.TAKE: (later("You take {card}"), later("They take {card}")),
    Verb.DRAW: (later("You draw {card}"), later("They draw {card}")),
    Verb.DISCARD: (later("You throw {card}"), later("They throw {card}")),
    Verb.KNOCK: (later("You knock with {card}"), later("They knock")),
    Verb.BIG_GIN: (later("You have big gin"), later("They have big gin")),
}
_LATER_STEPS = {
    Verb.DISCARD: (later("throw {card}"), later("throw {card}")),
    Verb.KNOCK: (later("knock with {card}"), later("knock")),
    Verb.BIG_GIN: (later("have big gin"), later("have big gin")),
}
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
    """Empty if nothing had to be. The position must be possible."""
    table = view_of(position).table
    facts = {
        "upcard": card_name(table.upcard) if table.upcard else "",
        "top": card_names(position.pile[-1:]),
        "stock": table.stock_size,
        "forgotten": position.forgotten,
    }
    parts = [tr(_ASSUMED[kind], **facts) for kind in assumptions(position)]
    return tr("Assumed: {parts}.", parts="; ".join(parts)) if parts else ""


def step_words(step: Step, before: Moment, first: bool) -> str:
    """The first step of a row says whose it is: `You draw 7♠`, then `throw K♦`."""
    on_top = before.view.table.discards[-1:] if step.verb in (Verb.PASS, Verb.TAKE) else ()
    text = (_STEPS if first else _STEPS | _LATER_STEPS)[step.verb][not before.my_turn]
    return tr(text, card=card_names(on_top or cards_in(step.cards))).strip()


def ending_words(moment: Moment) -> str:
    assert moment.outcome
    winner, score, _ = moment.outcome
    if winner is None:
        return tr("The hand is void") if score.ending is Ending.VOID else tr("A tie: no score")
    text = _ENDINGS[score.ending][winner != moment.view.seat]
    return tr(text, points=points_words(score.points))


def next_step_words(moment: Moment, knocking: bool, shown: int) -> tuple[str, str]:
    """What is to happen now, and how to say it."""
    table = moment.view.table
    if moment.outcome:
        scored = moment.outcome.winner is not None
        how = tr("{sum}, with the best melds and lay-offs.", sum=spelled_out(moment.outcome.score))
        return ending_words(moment), how * scored
    if moment.knocked:
        line = tr("What did they hold?")
        how = later("Click their cards in the pack: {shown} of {due} so far.")
        return line, tr(how, shown=shown, due=moment.their_count)
    if knocking:
        return tr("You knock"), tr("Click the card that goes face down.")
    top = card_names(table.discards[-1:])
    if table.last_offer and moment.my_turn:
        how = later("Take the {top} to knock, or pass.") if moment.view.may_take else ""
        return tr("The last discard is offered to you"), tr(
            how or later("You can only pass."), top=top
        )
    if table.last_offer:
        how = tr("They take the {top} to knock, or pass.", top=top)
        return tr("The last discard is offered to them"), how
    if table.must_knock and moment.my_turn:
        return tr("You knock"), tr("Click the card that goes face down.")
    if table.must_knock:
        return tr("Their knock"), tr("They took the last discard, so they have to knock.")
    line, how = {
        (True, Phase.OFFER): (
            later("The upcard is offered to you"),
            later("Take the {top}, or pass."),
        ),
        (True, Phase.DRAW): (
            later("Your draw"),
            later("Click the card that you drew, in the pack."),
        ),
        (True, Phase.DISCARD): (later("Your discard"), later("Click the card that you throw.")),
        (False, Phase.OFFER): (
            later("The upcard is offered to them"),
            later("They take the {top}, or pass."),
        ),
        (False, Phase.DRAW): (
            later("Their turn"),
            later("If they drew from the stock, just click the card that they threw."),
        ),
        (False, Phase.DISCARD): (later("Their discard"), later("Click the card that they threw.")),
    }[moment.my_turn, table.phase]
    return tr(line), tr(how, top=top)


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
