"""Moves made for the player in a study: by chance, by Master, or by the game's opponent."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ginapp.coach.gin.hidden_cards import Fallen, let_fall
from ginapp.controller.gin.computers import choose_move
from ginapp.controller.gin.match import branch
from ginapp.controller.gin.study import BadEntry, Study
from ginapp.engine.cards import Mask
from ginapp.engine.gin.game import Record
from ginapp.engine.gin.hand import Hand
from ginapp.engine.gin.moves import Move
from ginapp.engine.gin.one_sided import HiddenKnock, Play, best_lay_offs
from ginapp.engine.gin.rules import HAND_SIZE
from ginapp.engine.gin.tree import deciding
from ginapp.engine.problems import InvalidInput
from ginapp.engine.record import Sitter
from ginapp.players.gin.levels import NAMES, STRONGEST


def stand_in_for(sitter: Sitter) -> str:
    """Return a computer player's own level, or the strongest level to stand in for a person."""
    return sitter.level if sitter.level and sitter.level in NAMES else STRONGEST


def practice_game(study: Study) -> Record:
    """Return a new practice game from a game's position, with the same cards still to come."""
    record, (hand, path, _) = study.record, study.cursor
    assert record
    game = record.game.rewound(hand, 0)
    for move in path:
        if not isinstance(move, Move):  # a draw that was named, and not the deal's own
            raise InvalidInput(BadEntry.OTHER_CARDS)
        game = game.play(move)
    sitters = tuple(
        Sitter() if seat == record.owner else Sitter(level=stand_in_for(sitter))
        for seat, sitter in enumerate(record.sitters)
    )
    return replace(branch(record, game), sitters=sitters)


def _whole_turn(hand: Hand, level: str, seed: int) -> Fallen:
    seat, moves = hand.turn, list[Play]()
    while hand.turn == seat and not hand.over and not hand.table.showdown:
        hand = hand.play(move := choose_move(level, seed, hand.view(seat)))
        moves.append(move)
    return Fallen(moves or [*best_lay_offs(hand)], 0)


def playing_on(study: Study, their_hand: Mask, seed: int) -> Callable[[], Fallen]:
    """Return a background job that plays the next moves in a study, inventing any hidden cards.

    `their_hand` is the opponent's hand as it was invented last time, and is reused where it fits.
    """
    state, record = study.state, study.record
    if isinstance(state, Hand):
        level = stand_in_for(record.sitters[state.turn]) if record else STRONGEST
        return partial(_whole_turn, state, level, (record and record.cut_seed) or 0)
    if state.table.must_knock and not state.knock:  # a guessed hand might not be able to
        return partial(Fallen, [HiddenKnock()], their_hand)
    views = (deciding(node.state) for node in reversed(study.tree.along(study.cursor.path)))
    believed = state.theirs | study.belief & state.free
    named = study.showing if state.knock or believed.bit_count() > HAND_SIZE else believed
    return partial(let_fall, state, next(filter(None, views), None), their_hand, named, seed)
