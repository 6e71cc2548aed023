"""What the player can do in each state of the table."""

from functools import partial

from ginapp.engine.continental.pack import is_wild
from ginapp.engine.turns import Discard, Draw, Take
from ginapp.ui.continental.table.intents import ContinentalIntents
from ginapp.ui.continental.table.tableau import ContinentalTableau
from ginapp.ui.table.action_bar import Action, Prompt, waiting_for
from ginapp.ui.table.keys import ENTER
from ginapp.wording import tr
from ginapp.wording.cards import card_name
from ginapp.wording.continental.play import seat_names


def prompt_for(tableau: ContinentalTableau, intents: ContinentalIntents) -> Prompt:
    if tableau.snapshot is None or tableau.animating:
        return Prompt(tr("Click or press Enter to skip"), quiet=True)
    if tableau.laid_down:
        return _afterwards(tableau, intents)
    if not tableau.view.my_turn:
        sitters, seat = tableau.seen.sitters, tableau.view.table.turn
        return waiting_for(sitters[seat], seat_names(sitters)[seat])
    return _discard(tableau, intents) if tableau.choosing else _draw(tableau, intents)


def _going_out(tableau: ContinentalTableau, intents: ContinentalIntents) -> list[Action]:
    if way := tableau.way_out():
        text = tr("Go out for {points}", points=tableau.view.score_of(way).points)
        return [Action(text, "G", partial(intents.play, way), True)]
    return []


def _draw(tableau: ContinentalTableau, intents: ContinentalIntents) -> Prompt:
    card = card_name(top := tableau.view.table.discards[-1])
    actions = [
        Action(tr("Draw"), "D", partial(intents.play, Draw())),
        Action(tr("Take {card}", card=card), "T", partial(intents.play, Take())),
    ]
    if out := _going_out(tableau, intents):
        # Enter would otherwise draw, and give the bonus away.
        return Prompt(
            tr("You can go out on the hand you were dealt!"), actions + out, keys={ENTER: out[0].do}
        )
    if is_wild(top):
        return Prompt(tr("The {card} is wild: take it, or draw", card=card), actions)
    return Prompt(tr("Draw from the stock, or take the {card}", card=card), actions)


def _discard(tableau: ContinentalTableau, intents: ContinentalIntents) -> Prompt:
    card, line, actions = tableau.selected, tr("Choose a card to discard"), []
    way = tableau.way_out()
    if card and card != tableau.view.table.just_taken and not (way and way.card == card):
        line = tr("Discard the {card}, or choose another", card=card_name(card))
        text = tr("Discard {card}", card=card_name(card))
        actions.append(Action(text, ENTER, partial(intents.play, Discard(card))))
    if way and way.card:
        line = tr("You can go out, throwing the {card}!", card=card_name(way.card))
    return Prompt(line, actions + _going_out(tableau, intents))


def other_hands(tableau: ContinentalTableau, intents: ContinentalIntents) -> list[Action]:
    if tableau.laid_down and len(tableau.others) > 1:
        return [Action(tr("Other hands"), "O", intents.show_next_hand, repeats=True)]
    return []


def _afterwards(tableau: ContinentalTableau, intents: ContinentalIntents) -> Prompt:
    sheet = tableau.seen.sheet
    if sheet.over:
        line, onward = tr("The match is over"), tr("Final score")
    elif sheet.scored >= sheet.length:
        line, onward = tr("The lead is shared, so there is one more hand"), tr("Next hand")
    else:
        line, onward = tr("Deal when you are ready"), tr("Next hand")
    carry_on = Action(onward, ENTER, intents.carry_on.emit, True)
    return Prompt(line, [*other_hands(tableau, intents), carry_on])
