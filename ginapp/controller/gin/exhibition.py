"""A tournament's games between computers, played in the worker a short spell at a time."""

from collections.abc import Sequence
from itertools import islice
from time import monotonic

from ginapp.controller.gin.computers import choose_move
from ginapp.controller.gin.match import GinMatch, new_record
from ginapp.controller.match import shuffled
from ginapp.engine.gin.game import Record
from ginapp.engine.gin.tournament import Fixture, Tournament
from ginapp.engine.seeds import seeds_from

SPELL = 0.04  # seconds of play at a time, for which a hint or a move may have to wait


def _seed(tournament: Tournament, fixture: Fixture) -> int:
    return next(islice(seeds_from(tournament.seed), fixture.number, None))


def open_exhibition(tournament: Tournament, fixture: Fixture) -> tuple[Record, int]:
    """Return the new game for a fixture between computers, and its seed.

    The tournament's draw fixes the seed, so a restart can't change how the game ends.
    """
    seed = _seed(tournament, fixture)
    return new_record(tournament.rules, tournament.sitters(fixture), seeds_from(seed)), seed


def play_spell(record: Record, levels: Sequence[str], seed: int, spell: float = SPELL) -> Record:
    """Play a game between computers for about `spell` seconds, and at least one move or deal.

    Deals come from `seed`, so the game is the same however it is split between calls.
    """
    match = GinMatch(record, shuffled(islice(seeds_from(seed), 1 + len(record.game.hands), None)))
    deadline = monotonic() + spell
    while True:
        if view := match.on_turn:
            match.play(view.seat, choose_move(levels[view.seat], seed % 2**32, view))
        else:
            match.next_hand()
        if match.record.game.over or monotonic() >= deadline:
            return match.record
