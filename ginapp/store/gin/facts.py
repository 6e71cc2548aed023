"""What the statistics need to know of one game, from one seat. It is cached beside the moves."""

from datetime import datetime
from functools import cache
from typing import Literal

import msgspec

from ginapp.engine.cards import Mask
from ginapp.engine.gin.deals import Deal
from ginapp.engine.gin.game import Record
from ginapp.engine.gin.hand import Hand
from ginapp.engine.gin.melds import least_deadwood
from ginapp.engine.gin.rules import HAND_SIZE, Rules, options_of, read_rules
from ginapp.engine.gin.showdown import Ending
from ginapp.engine.gin.table import other
from ginapp.engine.record import Aid, Origin, Sitter, all_people
from ginapp.engine.turns import Discard
from ginapp.players.roster import character_of
from ginapp.store.stats.category import Category, category_of


@cache
def _rules(text: str) -> Rules:
    return read_rules(msgspec.json.decode(text))


class Facts(msgspec.Struct, array_like=True, gc=False, kw_only=True):
    """A summary of one game of gin from one seat's side, for the statistics.

    It covers only finished hands, so it reveals no hidden cards. Its sequences are tuples, which
    cost the garbage collector less. Add a new field last, with a default; where that default is
    wrong, a schema step must clear the summaries cached in `entries.facts`.
    """

    id: str
    started: datetime
    category: Category
    opponent: Sitter
    rules_text: str
    won: bool | None  # None while it is unfinished
    resigned: bool  # whether the loser resigned
    score: tuple[int, int]  # mine, then theirs: over all columns, with any end bonuses
    hands: int
    points_won: tuple[int, ...]  # in each hand that I won
    points_lost: tuple[int, ...]
    gin_turns: tuple[int, ...]  # my turn in the hand at each of my gins, big ones included
    knock_turns: tuple[int, ...]  # my turn at each of my other knocks
    knock_deadwood: tuple[int, ...]
    defences: int  # the opponent's knocks other than gin
    undercuts: int
    was_undercut: int
    my_deals: tuple[int, ...]  # the least deadwood of each ten cards dealt from a seed, aces low
    their_deals: tuple[int, ...]
    borrowed: bool = False  # imported with a computer in my seat
    imported_aided: bool = False
    foul: Literal["mine", "theirs"] | None = None
    open_hands: bool = False
    head_start: bool = False  # whether I had one
    place: str = ""  # on the tour

    @property
    def rules(self) -> Rules:
        return _rules(self.rules_text)

    @property
    def own_play(self) -> bool:
        """Whether the player made the moves in person, on deals that were not replayed."""
        return self.category is not Category.REPLAYED and not self.borrowed

    @property
    def rival(self) -> Sitter:
        """The opponent, with a computer level replaced by the character who is shown playing it."""
        character = character_of(self.opponent.level)
        return Sitter(level=character) if character else self.opponent

    @property
    def earns(self) -> bool:
        """Whether the game counts in the player's wins, streaks, trophies and achievements."""
        return self.own_play and not self.open_hands

    @property
    def unaided(self) -> bool:
        """Whether the player made the moves, with no help and no cards seen before."""
        return self.own_play and self.category is not Category.ASSISTED and not self.imported_aided


def gin_category(record: Record) -> Category:
    """Return how a game counts in the statistics.

    One-hand games and games with a head start are set apart, as they would distort the rating.
    """
    if (category := category_of(record)) is not Category.COUNTED:
        return category
    if any(record.game.sheet.head_start):
        return Category.HEAD_START
    return Category.ONE_HAND if record.game.rules.one_hand else category


def is_rated(record: Record) -> bool:
    """Whether a game's result moves the player's rating.

    It must be a full game against a computer, played here on fresh deals and without help.
    """
    counted = record.rated and gin_category(record) is Category.COUNTED
    return counted and not all_people(record.sitters)


def _first_ten(hand: Hand, deal: Deal) -> list[Mask]:
    """Return each seat's dealt cards, without the extra card of an eleven-card deal."""
    eleventh = deal.pack[2 * HAND_SIZE].bit if hand.table.rules.eleven_card_deal else 0
    return [cards & ~eleventh for cards in hand.dealt]


def facts_of(record: Record) -> Facts:
    """Summarize a game for the statistics, from the seat of the player whose record it is."""
    game, me, them = record.game, record.owner, other(record.owner)
    sheet, opponent = game.sheet, record.sitters[them]
    tallies = [[sheet.tally(seat, column) for column in sheet.columns] for seat in (me, them)]
    mine, theirs = (sum(t.total if game.over else t.hand_points for t in each) for each in tallies)
    # Hands that came with a game taken up from a review are counted in the game reviewed.
    hands, entries = game.hands[record.inherited :], sheet.entries[record.inherited :]
    # A hand that was resigned still counts as dealt: bad cards may be why.
    shuffled = zip(hands, game.deals[record.inherited :], strict=True)
    dealt = [_first_ten(h, d) for h, d in shuffled if isinstance(d, Deal) and (h.over or game.over)]
    facts = Facts(
        id=record.id,
        started=record.started,
        category=gin_category(record),
        opponent=Sitter(level=opponent.level) if opponent.level else opponent,
        rules_text=msgspec.json.encode(options_of(game.rules)).decode(),
        won=game.winner == me if game.over else None,
        resigned=game.resigned is not None,
        score=(mine, theirs),
        hands=len(entries),
        points_won=tuple(entry.points for entry in entries if entry.winner == me),
        points_lost=tuple(entry.points for entry in entries if entry.winner == them),
        gin_turns=(),
        knock_turns=(),
        knock_deadwood=(),
        defences=0,
        undercuts=0,
        was_undercut=0,
        my_deals=tuple(least_deadwood(cards[me]) for cards in dealt),
        their_deals=tuple(least_deadwood(cards[them]) for cards in dealt),
        borrowed=bool(record.sitters[me].level),
        imported_aided=record.origin is Origin.IMPORTED and bool(record.aids),
        foul=("mine" if game.foul.seat == me else "theirs") if game.foul else None,
        open_hands=Aid.OPEN_HANDS in record.aids,
        head_start=bool(sheet.head_start[me]),
        place=record.place,
    )
    for hand, entry in zip(hands, entries, strict=False):
        if (showdown := hand.table.showdown) is None:
            continue
        gin, undercut = not showdown.shown.unmelded, entry.ending is Ending.UNDERCUT
        if showdown.knocker == them:
            facts.defences += not gin
            facts.undercuts += undercut
            continue
        turn = 1 + sum(s.seat == me and isinstance(s.move, Discard) for s in hand.table.history)
        if gin:
            facts.gin_turns += (turn,)
        else:
            facts.knock_turns += (turn,)
            facts.knock_deadwood += (showdown.shown.deadwood,)
            facts.was_undercut += undercut
    return facts


def packed_facts(record: Record) -> bytes:
    return msgspec.msgpack.encode(facts_of(record))
