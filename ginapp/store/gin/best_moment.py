"""The hand of a game that a player will want to remember."""

from typing import NamedTuple

from ginapp.engine.cards import Mask, mask_of
from ginapp.engine.gin.game import Game
from ginapp.engine.gin.melds import least_deadwood
from ginapp.engine.gin.showdown import Ending
from ginapp.engine.turns import Draw, Seat, Take


class Moment(NamedTuple):
    hand: int  # its place in the game
    ending: Ending | None  # None if the hand wasn't won
    points: int
    turn: int  # the seat's last
    deadwood: int
    cards: Mask  # before any were laid off


def moment_of(game: Game, number: int, seat: Seat) -> Moment:
    """Of a hand that has ended."""
    hand = game.hands[number]
    outcome, table = hand.outcome, hand.table
    assert outcome
    cards, won = hand.held[seat], outcome.winner == seat
    deadwood = least_deadwood(cards, table.wrap)
    if table.showdown and table.showdown.knocker != seat:
        cards |= mask_of(lay_off.card for lay_off in table.showdown.lay_offs)
    turn = sum(seen.seat == seat and isinstance(seen.move, Take | Draw) for seen in table.history)
    ending = outcome.score.ending if won else None
    return Moment(number, ending, outcome.score.points * won, turn, deadwood, cards)


def best_moment(game: Game, seat: Seat) -> Moment | None:
    """The richest gin or undercut, or else the richest knock, or else the nearest miss."""

    def merit(moment: Moment) -> tuple[bool, bool, int, int]:
        rare = moment.ending not in (None, Ending.KNOCK)
        return rare, moment.ending is not None, moment.points, -moment.deadwood

    moments = [moment_of(game, n, seat) for n, hand in enumerate(game.hands) if hand.over]
    return max(moments, key=merit, default=None)
