"""A study's position as the table shows it."""

from dataclasses import dataclass, replace

from ginapp.controller.gin.set_up import Row
from ginapp.controller.gin.snapshot import GinSnapshot, Reveal
from ginapp.controller.gin.study import Study
from ginapp.engine.cards import Card, Mask, mask_of
from ginapp.engine.gin.hand import Hand
from ginapp.engine.gin.position import Position
from ginapp.engine.gin.rules import HAND_SIZE
from ginapp.engine.gin.score_sheet import ScoreSheet
from ginapp.engine.gin.showdown import Ending
from ginapp.engine.gin.table import Table, other
from ginapp.engine.record import Sitter
from ginapp.engine.turns import Discard


@dataclass(frozen=True, kw_only=True)
class StudySnapshot(GinSnapshot):
    known: Mask  # the opponent's cards that lie face up while the others are hidden
    their_count: int
    they_threw: Mask  # the discards that the opponent threw
    upcard: Card | None  # while it lies where it was turned up
    face_down: bool  # a knock has been made, and their cards have yet to be named
    with_pack: bool  # cards can be named, so the pack is on the table
    row: Row | None  # in setting up, where named cards go
    covered: bool = False  # the discards lie in a pile, to be remembered


def _sheet(study: Study, table: Table) -> ScoreSheet:
    """Return the score sheet as it stood at the start of the hand being studied."""
    if study.record:
        return study.record.game.sheet.after(study.cursor.hand)
    rules = replace(table.rules, hollywood=False)  # a position knows one game's scores
    sheet = ScoreSheet(rules)
    for seat, points in enumerate(table.scores):
        sheet = sheet.add(seat, min(points, rules.target - 1), Ending.KNOCK) if points else sheet
    return sheet


def snapshot_of_study(study: Study, hidden: bool, opponent: str) -> StudySnapshot:
    """Return what the table shows for a study.

    `opponent` names the other player in a study that isn't of a game.
    """
    state, draft, them = study.state, study.draft, other(study.seat)
    view, table, outcome = state.view(study.seat), state.table, state.outcome
    if not study.record and (draft or not study.cursor.path):
        view = replace(view, drawn=())  # nobody has said which card was drawn
    sheet, their_cards, known = _sheet(study, table), None, table.known[them]
    if outcome:
        sheet = sheet.add(outcome.winner, outcome.score.points, outcome.score.ending)
    if isinstance(state, Hand):
        their_count, face_down = state.held[them].bit_count(), False
        their_cards = state.held[them] if not hidden or state.over or table.showdown else None
    else:
        their_count, face_down = max(state.their_count, HAND_SIZE), state.knock is not None
        known = study.showing if face_down else state.theirs
    position = draft or Position.of(view)
    if draft:
        known &= draft.they_hold
        unthrown = draft.first_turn or draft.upcard in table.discards[:1]
    else:
        thrown = mask_of(seen.face_up for seen in table.history if isinstance(seen.move, Discard))
        unthrown = not mask_of(table.discards[:1]) & thrown
    upcard = table.discards[0] if unthrown and table.discards else None
    if table.rules.has_knock_card:
        upcard = position.upcard if position.set_aside & ~position.placed else None
    return StudySnapshot(
        view=view,
        sitters=study.record.sitters if study.record else (Sitter(), Sitter(opponent)),
        hand_number=study.cursor.hand + 1,
        closed=state.over,
        sheet=sheet,
        their_cards=their_cards,
        reveal=Reveal(outcome, ()) if outcome else None,
        known=known,
        their_count=their_count,
        they_threw=position.their_discards,
        upcard=upcard,
        face_down=face_down,
        with_pack=not study.record,
        row=study.row if draft else None,
    )
