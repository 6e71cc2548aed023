"""What the board says between the hand and the pack, and the buttons that go with it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ginapp.controller.gin.board import Board
from ginapp.engine.gin.moves import BigGin, Knock
from ginapp.engine.gin.position import UNFINISHED, BadPosition
from ginapp.engine.gin.table import Phase
from ginapp.engine.gin.what_if import Moment, Step, Verb
from ginapp.ui.gin.board.model import BoardModel
from ginapp.ui.table.action_bar import Action
from ginapp.ui.table.keys import ENTER
from ginapp.wording import tr
from ginapp.wording.cards import card_names
from ginapp.wording.gin.board import assumed_words, next_step_words
from ginapp.wording.problems import explain


class BoardPrompt(NamedTuple):
    line: str
    detail: str
    actions: list[Action]  # Enter does the primary one
    wrong: bool = False


def _setting_up(model: BoardModel) -> BoardPrompt:
    board, problem = model.board, model.board.problem
    onward = tr("Start the hand") if board.entering else tr("Play on")
    actions = [
        Action(tr("Clear"), "", partial(model.load, board.cleared(board.entering))),
        Action(onward, ENTER, partial(model.change, Board.playing), True, enabled=not problem),
    ]
    if problem is None and board.entering:
        return BoardPrompt(tr("Ready"), tr("Check who dealt and the score, then start."), actions)
    if problem is None:
        line = tr("Your discard") if board.position.drawn else tr("Your draw")
        if model.view and model.view.table.closing:
            line = tr("Your knock") if model.view.table.must_knock else tr("The last discard")
        return BoardPrompt(
            line if model.view else tr("Their turn"), assumed_words(board.position), actions
        )
    if problem.kind not in UNFINISHED:
        return BoardPrompt(tr("That can't be"), explain(problem), actions, wrong=True)
    how = tr("Click or drag cards from the pack, or type them below.")
    if problem.kind is BadPosition.NO_DISCARD:
        line = tr("Now the upcard") if board.entering else tr("Now the discards, the top one last")
        if board.entering and board.position.rules.eleven_card_deal:
            line, how = tr("Who dealt?"), tr("Choose the dealer, or add your eleventh card.")
        return BoardPrompt(line, how, actions)
    line = tr("The cards you were dealt") if board.entering else tr("Your hand")
    position = board.position
    first = position.first_turn and position.dealer is False
    count, due = position.hand.bit_count(), position.rules.cards_dealt(dealer=not first)
    return BoardPrompt(
        tr("{what}: {count} of {due}", what=line, count=count, due=due), how, actions
    )


def _my_actions(model: BoardModel, moment: Moment) -> list[Action]:
    table, moves = moment.view.table, moment.view.legal_moves()
    top, actions = card_names(table.discards[-1:]), []
    if moment.view.may_take:
        actions.append(
            Action(tr("Take {card}", card=top), "", partial(model.play, Step(Verb.TAKE)))
        )
    if table.phase is Phase.OFFER:
        actions.append(Action(tr("Pass"), "", partial(model.play, Step(Verb.PASS))))
    if table.phase is Phase.DRAW:
        actions.append(Action(tr("Draw at random"), "", model.let_fall))
    if model.board.knocking and not table.must_knock:
        return [
            Action(tr("Don't knock"), "", partial(model.load, replace(model.board, knocking=False)))
        ]
    knocks = [move for move in moves if isinstance(move, Knock)]
    if knocks and not (table.must_knock and knocks[1:]):  # then a click on a card does it
        choose = partial(model.load, replace(model.board, knocking=True))
        only = partial(model.play_move, knocks[0])
        actions.append(Action(tr("Knock"), "", choose if knocks[1:] else only))
    if any(isinstance(move, BigGin) for move in moves):
        actions.append(Action(tr("Big gin"), "", partial(model.play, Step(Verb.BIG_GIN))))
    if not model.board.entering:
        actions.append(Action(tr("Best move"), ENTER, model.play_the_best, True))
    return actions


def _their_actions(model: BoardModel, moment: Moment) -> list[Action]:
    table = moment.view.table
    offered = {
        Verb.TAKE: (tr("They take {card}", card=card_names(table.discards[-1:])), table.may_take),
        Verb.PASS: (tr("They pass"), table.phase is Phase.OFFER),
        Verb.DRAW: (tr("They draw"), table.phase is Phase.DRAW),
        Verb.KNOCK: (tr("They knock"), table.phase is Phase.DISCARD),
        Verb.BIG_GIN: (
            tr("They have big gin"),
            table.phase is Phase.DISCARD and table.rules.big_gin_bonus is not None,
        ),
    }
    actions = [
        Action(text, "", partial(model.play, Step(verb)))
        for verb, (text, possible) in offered.items()
        if possible
    ]
    if not model.board.entering:
        actions.append(Action(tr("Let Master play"), ENTER, model.let_fall, True))
    return actions


def prompt_for(model: BoardModel, review: Callable[[], None]) -> BoardPrompt:
    board = model.board
    if not board.lines:
        prompt = _setting_up(model)
    else:
        moment = board.lines.moment
        if moment.over or (moment.knocked and board.entering):
            actions = [Action(tr("Review my play"), ENTER, review, True)]
        elif moment.knocked:
            actions = [Action(tr("Deal them at random"), ENTER, model.let_fall, True)]
        else:
            actions = (_my_actions if moment.my_turn else _their_actions)(model, moment)
        words = next_step_words(moment, board.knocking, board.showing.bit_count())
        prompt = BoardPrompt(*words, actions)
    return prompt._replace(detail=model.refusal, wrong=True) if model.refusal else prompt
