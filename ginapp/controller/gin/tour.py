"""Begins a match of the tour."""

from collections.abc import Iterator
from dataclasses import replace

from ginapp.controller.gin.match import new_record
from ginapp.engine.gin.game import Game, Record
from ginapp.engine.record import Sitter
from ginapp.store.gin.tour import TourMatch


def tour_record(match: TourMatch, player: Sitter, seeds: Iterator[int], head_start: int) -> Record:
    """Return a new game's record for a tour match; the player starts on `head_start` points."""
    record = new_record(match.rules, (player, Sitter(level=match.opponent)), seeds)
    game = Game.start(match.rules, record.game.deals[0], (head_start, 0))
    return replace(record, game=game, place=match.place)
