"""What the player can do in each state of the table."""

from dataclasses import replace
from functools import partial

from ginapp.engine.gin.melds import is_set
from ginapp.engine.gin.moves import BigGin, Knock, LayOff, Pass, Settle
from ginapp.engine.gin.table import Phase
from ginapp.engine.turns import Discard, Draw, Take
from ginapp.ui.gin.table.intents import GinIntents
from ginapp.ui.gin.table.tableau import GinTableau, KnockDraft
from ginapp.ui.table.action_bar import Action, Prompt, waiting_for
from ginapp.ui.table.keys import ENTER, ESCAPE
from ginapp.wording import tr
from ginapp.wording.cards import card_name
from ginapp.wording.gin.play import opponent_name

_KEYS: dict[type, str] = {Draw: "D", Take: "T", Pass: "P", Knock: "K", BigGin: "B", Settle: "F"}


def prompt_for(tableau: GinTableau, intents: GinIntents, scripted: bool = False) -> Prompt:
    """Return the prompt and buttons for what the player can do now.

    With `scripted`, as in the tutorial, no button changes a knock's melds or undoes a lay-off.
    """
    snapshot = tableau.snapshot
    if snapshot is None or tableau.animating:
        return Prompt(tr("Click or press Enter to skip"), quiet=True)
    if not tableau.in_play:
        return _afterwards(tableau, intents)
    if not tableau.view.my_turn:
        return waiting_for(snapshot.sitters[tableau.view.table.turn], opponent_name(snapshot))
    if tableau.draft:
        return _draft(tableau.draft, len(tableau.knock_cards()), intents, scripted)
    prompt, hinted = _my_turn(tableau, intents, scripted), tableau.preferred
    if not (hinted or tableau.neutral):
        return prompt
    # No move is put forward in a question, and none but the coach's after a hint.
    key = _KEYS.get(type(hinted))
    if isinstance(hinted, Discard | LayOff) and hinted.card == tableau.selected:
        key = ENTER
    actions = [replace(each, primary=each.key == key) for each in prompt.actions]
    default = next((each.do for each in actions if each.primary), None)
    return replace(prompt, actions=actions, keys={ENTER: default} if default else {})


def _my_turn(tableau: GinTableau, intents: GinIntents, scripted: bool) -> Prompt:
    match tableau.view.table.phase:
        case Phase.DISCARD:
            return _discard(tableau, intents)
        case Phase.LAY_OFF:
            return _lay_off(tableau, intents, scripted)
        case _:
            return _draw(tableau, intents)


def _draw(tableau: GinTableau, intents: GinIntents) -> Prompt:
    table = tableau.view.table
    card = card_name(table.discards[-1])
    take = Action(tr("Take {card}", card=card), "T", partial(intents.play, Take()))
    draw = Action(tr("Draw"), "D", partial(intents.play, Draw()))
    if table.phase is Phase.OFFER:
        refuse = Action(tr("Pass"), "P", partial(intents.play, Pass()))
        if not table.last_offer:
            return Prompt(tr("Take the upcard, or pass"), [refuse, take])
        if tableau.view.may_take:
            return Prompt(tr("Last card: take it and knock, or pass"), [refuse, take])
        line = tr("You can't knock with the last card: pass")
        return Prompt(line, [refuse], keys={ENTER: refuse.do})
    if not table.may_take:
        return Prompt(tr("You both passed: draw from the stock"), [draw])
    return Prompt(tr("Draw from the stock, or take the {card}", card=card), [draw, take])


def _discard(tableau: GinTableau, intents: GinIntents) -> Prompt:
    card, knocks = tableau.selected, tableau.knock_cards()
    line, actions = tr("Choose a card to discard"), []
    table = tableau.view.table
    if table.last_discard:
        line = tr("Last discard: it may be taken to knock")
    elif not table.history:
        line = tr("You were dealt eleven: discard one")
    if card in tableau.view.discards() and card and not table.must_knock:
        line = tr("Discard the {card}, or choose another", card=card_name(card))
        text = tr("Discard {card}", card=card_name(card))
        actions.append(Action(text, ENTER, partial(intents.play, Discard(card))))
    if knocks:
        gin = 0 in knocks.values()
        line = tr("You can knock, or discard and play on")
        if table.must_knock:
            line = tr("You took the last card: now knock")
        elif table.last_discard or table.discard_voids:
            line = tr("Your last chance to knock")
        line = tr("You have gin!") if gin else line
        actions.append(Action(tr("Gin") if gin else tr("Knock"), "K", intents.go_out, True))
    if any(isinstance(move, BigGin) for move in tableau.view.legal_moves()):
        line = tr("You have big gin!")
        actions.append(Action(tr("Big gin"), "B", intents.draft_big_gin, True))
    return Prompt(line, actions)


def _draft(draft: KnockDraft, knock_cards: int, intents: GinIntents, scripted: bool) -> Prompt:
    deadwood, choices = draft.shown.deadwood, len(draft.arrangements)
    actions = [Action(tr("Back"), ESCAPE, intents.back_out)]
    if choices > 1 and not scripted:
        text = tr("Melds {number}/{count}", number=draft.index + 1, count=choices)
        actions.append(Action(text, "M", intents.rearrange, repeats=True))
    if draft.card is None:
        line, text = tr("Show all eleven cards?"), tr("Big gin")
    elif deadwood:
        line = tr("Throw the {card} and show these melds?", card=card_name(draft.card))
        text = tr("Knock with {count}", count=deadwood)
    else:
        line, text = tr("Throw the {card} and go gin?", card=card_name(draft.card)), tr("Gin")
    actions.append(Action(text, ENTER, partial(intents.play, draft.move), True))
    swap = Action(
        tr("Throw another card"), "Down", partial(intents.step_knock_card, 1), repeats=True
    )
    return Prompt(line, actions, left=[swap] if draft.card and knock_cards > 1 else [])


def _lay_off(tableau: GinTableau, intents: GinIntents, scripted: bool) -> Prompt:
    showdown, card = tableau.view.table.showdown, tableau.selected
    assert showdown
    fits = tableau.lay_offs(card) if card else []
    fits.sort(key=lambda lay_off: lay_off != tableau.preferred)
    actions = []
    for lay_off, key in zip(fits, (ENTER, "L"), strict=False):
        if len(fits) == 1:
            text = tr("Lay off {card}", card=card_name(lay_off.card))
        elif is_set(showdown.melds[lay_off.meld]):
            text = tr("On the set")
        else:
            text = tr("On the run")
        actions.append(Action(text, key, partial(intents.play, lay_off), True))
    if showdown.lay_offs and not (fits or scripted):
        last = showdown.lay_offs[-1].card
        text = tr("Take back {card}", card=card_name(last))
        actions.append(Action(text, "B", partial(intents.take_back, last)))
    more = bool(tableau.lay_offs())
    done = Action(tr("Finished"), "F", partial(intents.play, Settle()), primary=not more)
    if more:
        return Prompt(tr("Lay off: drag a card up, or choose one"), [*actions, done])
    return Prompt(tr("No other card fits"), [*actions, done], keys={ENTER: done.do})


def _afterwards(tableau: GinTableau, intents: GinIntents) -> Prompt:
    actions = []
    if tableau.seen.reveal:
        text = tr("Show result") if tableau.stock_shown else tr("Show stock")
        actions.append(Action(text, "O", intents.toggle_stock, repeats=True))
    if tableau.seen.winner is None:
        line, onward = tr("Deal when you are ready"), tr("Next hand")
    else:
        line, onward = tr("The game is over"), tr("Final score")
    return Prompt(line, [*actions, Action(onward, ENTER, intents.carry_on.emit, True)])
