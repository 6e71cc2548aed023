"""What a typed text, or a card that is clicked or dropped, means in a study."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from ginapp.controller.gin import set_up
from ginapp.controller.gin.set_up import Row
from ginapp.controller.gin.study import Study
from ginapp.engine.cards import Card, mask_of
from ginapp.engine.gin.line_text import is_move, read_move, with_line, write_line
from ginapp.engine.gin.moves import Knock, LayOff
from ginapp.engine.gin.one_sided import Drew, OneSided, Show
from ginapp.engine.gin.rules import HAND_SIZE
from ginapp.engine.gin.showdown import open_lay_offs
from ginapp.engine.gin.table import Phase
from ginapp.engine.gin.tree import State, deciding
from ginapp.engine.problems import InvalidInput
from ginapp.engine.turns import Discard, Draw, Take
from ginapp.engine.typed_cards import parse_card, parse_pile, read_cards
from ginapp.players.gin.requests import PositionRequest
from ginapp.players.protocol import read_request
from ginapp.store.gin.position_text import BadText, labels_in, read_position, write_position

_GUESS = re.compile(r"they have\b:? *(?:nothing|none|(.*))", re.IGNORECASE)


def read_study(text: str) -> Study:
    """Parse a new study from a position written as one line, or as a JSON request."""
    if text.lstrip().startswith("{"):
        request = read_request(text.encode(errors="replace"), {"move": PositionRequest})
        return Study.of_position(request.position())
    position, moves = read_position(text)
    study = Study.of_position(position)
    if not moves:
        return study
    position.check()
    tree, path = with_line(study.tree, moves)
    return replace(study, trees=(tree,), draft=None).go_along(path)


def study_text(study: Study) -> str:
    """Write the position at my latest turn as one line of text, with any later moves."""
    if study.draft:
        return write_position(study.draft)
    position, path = study.last_position()
    since = () if study.record else study.cursor.path[len(path) :]
    return write_position(position, write_line(study.tree.at(path), since))


def _knocked(study: Study) -> OneSided | None:
    """Return the study's state if the opponent has knocked with cards not yet entered, or None."""
    state = study.state
    return state if isinstance(state, OneSided) and state.knock else None


def may_throw(state: State, card: Card) -> bool:
    view = deciding(state)
    return view is not None and card in view.discards()


def named(study: Study, card: Card) -> Study:
    """Return the study after the player enters a card, by picking it from the pack or typing."""
    state, table = study.state, study.state.table
    if study.draft:
        return _into_row(study, [card])
    if knocked := _knocked(study):
        return _showing(study, knocked, study.showing ^ card.bit)
    if table.showdown:
        fits = open_lay_offs(card.bit, table.showdown.melds, table.wrap)
        return study.play(next(iter(fits), LayOff(card, 0)))
    if table.phase is Phase.DISCARD:
        return study.play(Knock(card, ()) if table.must_knock else Discard(card))
    if card in table.discards[-1:]:
        return study.play(Take())
    if isinstance(state, OneSided) and not state.my_turn:
        return study.play(Draw(), Discard(card))
    return study.play(Drew(card))


def clicked(study: Study, card: Card, row: Row | None) -> Study:
    """Return the study after a click on a card that lies in `row`, or in the pack if None."""
    if not study.draft or row is None:
        return named(study, card)
    if row is Row.THEIRS or study.entering:
        return study.with_draft(set_up.without(study.draft, card))
    edit = set_up.with_other_thrower if row is Row.DISCARDS else set_up.with_next_mark
    return study.with_draft(edit(study.draft, card))


def dropped(study: Study, card: Card, row: Row | None, place: int | None = None) -> Study:
    """Return the study after a card is dropped on a row, or off the table if `row` is None."""
    if draft := study.draft:
        return study.with_draft(
            set_up.with_card(draft, card, row, place) if row else set_up.without(draft, card)
        )
    their_draw = study.state.turn != study.seat and study.state.table.phase is Phase.DRAW
    if row is Row.THEIRS and their_draw and card not in study.state.table.discards[-1:]:
        return study.play(Drew(card))
    if row is Row.THEIRS and study.state.turn == study.seat:
        return study.believing(study.belief | card.bit)
    if row is None:
        return study.toggle_belief(card) if study.belief & card.bit else study
    return named(study, card)


def _showing(study: Study, state: OneSided, cards: int) -> Study:
    if cards.bit_count() >= state.their_count:
        return study.play(Show(cards))
    state.check_theirs(cards)
    return replace(study, showing=cards)


def _into_row(study: Study, cards: Iterable[Card]) -> Study:
    """Add cards to the selected row of a position being set up.

    If all of them are in that row already, remove them instead.
    """
    assert study.draft
    cards, position = list(cards), study.draft
    there = not mask_of(cards) & ~set_up.cards_of(position, study.row)
    for card in cards:
        position = (
            set_up.without(position, card) if there else set_up.with_card(position, card, study.row)
        )
    return study.with_draft(position)


def pasted(study: Study, text: str) -> Study:
    """Return the study after applying pasted text: a position, parts of one, cards or moves.

    Ten or more cards are entered as my hand, unless the opponent's knock is being entered.
    """
    with suppress(InvalidInput):
        if len(parse_pile(text)) >= HAND_SIZE and not _knocked(study):
            fresh = Study.blank(study.state.table.rules)
            return typed(replace(study, row=Row.HAND) if study.draft else fresh, text)
    return typed(study, text)


def typed(study: Study, text: str) -> Study:
    """Return the study after applying typed text: a position, parts of one, cards or moves."""
    if text.lstrip().startswith("{"):
        return read_study(text)
    if guess := _GUESS.fullmatch(text.strip()):
        return study.believing(0 if guess[1] is None else mask_of(parse_pile(guess[1])))
    parts = list(filter(str.strip, re.split("[,;]", text)))
    if _means_moves(study, text) and any(map(is_move, parts)):
        study = study.playing()
        for part in parts:
            move = is_move(part) and read_move(part, study.state)
            study = study.play(move) if move else _each_named(study, part)
        return study
    if labels := labels_in(text):
        if "hand" in labels or read_position(text)[0].hand:
            return read_study(text)
        editing = study.setting_up()
        position, moves = read_position(text, editing.draft)
        editing = editing.with_draft(position)
        if moves:
            return typed(editing.playing(), moves)
        return editing if study.draft or editing.problem else editing.playing()
    if not read_cards(text):
        raise InvalidInput(BadText.EMPTY)
    if not study.draft:
        return _each_named(study, text)
    cards = parse_pile(text)
    if len(cards) >= HAND_SIZE and study.row is Row.HAND:
        study = replace(study, draft=replace(study.draft, hand=0, i_took=0, just_took=None))
    return _into_row(study, cards)


def _means_moves(study: Study, text: str) -> bool:
    """Whether typed text should be read as moves rather than as parts of a position.

    While setting up, `discard 7D` names the discard pile, unless I can discard that card.
    """
    labels = labels_in(text)
    if labels - {"discards"}:
        return False
    if not (study.draft and labels):
        return True
    with suppress(InvalidInput):
        move = read_move(re.split("[,;]", text)[0], study.state)
        mine = isinstance(move, Discard | Knock) and bool(move.card.bit & study.draft.hand)
        return mine and study.draft.drawn
    return False


def _each_named(study: Study, text: str) -> Study:
    """Enter each card of a text in turn.

    A card may come twice, as when it is drawn and thrown.
    """
    cards = [parse_card(str(card)) for card in read_cards(text)]
    if (knocked := _knocked(study)) and len(cards) > 1:
        whole = len(cards) >= knocked.their_count
        return _showing(study, knocked, mask_of(cards) | (0 if whole else study.showing))
    for card in cards:
        study = named(study, card)
    return study
