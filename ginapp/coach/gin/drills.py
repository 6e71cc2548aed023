"""A position to practise on. It holds one seat's view and nothing of the hidden cards."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from hashlib import sha256
from typing import Self

import msgspec

from ginapp.coach.gin.advice import Verdict, assess
from ginapp.coach.gin.grades import Grade, Topic, topic_of
from ginapp.coach.gin.habits import Habit
from ginapp.coach.gin.review import HandReview
from ginapp.engine.cards import cards_in, write_cards
from ginapp.engine.gin.game import Game
from ginapp.engine.gin.likely_past import view_of
from ginapp.engine.gin.moves import Move, write_melds
from ginapp.engine.gin.position import Position
from ginapp.engine.gin.recall import BadStory, recall, tell
from ginapp.engine.gin.rules import Rules
from ginapp.engine.gin.showdown import show
from ginapp.engine.gin.table import Phase, Showdown, other
from ginapp.engine.gin.view import View
from ginapp.engine.problems import InvalidInput, Problem
from ginapp.engine.typed_cards import parse_card, parse_cards
from ginapp.players.gin.requests import PositionRequest

TOPICS = (Topic.DRAW, Topic.DISCARD, Topic.KNOCK)


@dataclass(frozen=True, slots=True)
class Drill:
    """A decision to practise, stored as the moves of the hand that its player saw.

    `ginapp.engine.gin.recall` replays the moves. A drill that was set up by hand has a `position`
    instead of `dealt` and `moves`.
    """

    topic: Topic
    rules: Rules
    scores: tuple[int, int]  # mine, then theirs
    dealer: bool
    dealt: str
    upcard: str  # empty in a deal of eleven
    moves: tuple[str, ...]
    position: PositionRequest | None = None
    habit: Habit | None = None  # the bad habit that the drill works on
    shown: tuple[str, ...] = ()  # by the opponent, in a knock: the melds, then the deadwood

    @classmethod
    def of(cls, view: View, topic: Topic, habit: Habit | None = None) -> Self:
        """Make a drill of the decision in a view. No card may have been laid off yet."""
        table, seat = view.table, view.seat
        scores = table.scores[seat], table.scores[other(seat)]
        dealt, upcard = write_cards(cards_in(view.dealt)), str(table.upcard or "")
        drill = cls(topic, table.rules, scores, table.dealer == seat, dealt, upcard, (*tell(view),))
        knock = table.showdown and table.showdown.shown
        shown = (*write_melds(knock.melds), write_cards(cards_in(knock.unmelded))) if knock else ()
        return replace(drill, habit=habit, shown=shown)

    @classmethod
    def on(cls, view: View, position: Position | None) -> Self:
        """Make a drill of a decision reached on the study (analysis) table.

        `position` must be given if the moves that led to the decision are unknown.
        """
        drill = cls.of(view, topic_of(view.table, *view.legal_moves()))
        if position is None:
            return drill
        return replace(drill, dealt="", moves=(), position=PositionRequest.of(position))

    def view(self) -> View:
        """Return the drill's position as its player sees it, sitting in seat 0."""
        if self.position:
            return view_of(self.position.position())
        dealt, upcard = parse_cards(self.dealt), parse_card(self.upcard) if self.upcard else None
        view = recall(self.rules, self.scores, self.dealer, dealt, upcard, self.moves)
        if not self.shown:
            return view
        *melds, loose = map(parse_cards, self.shown)
        knock = Showdown(1, show(sum(melds) | loose, (*melds,), view.table.knock_limit, self.rules))
        table = replace(view.table, phase=Phase.LAY_OFF, turn=0, just_taken=None, showdown=knock)
        return replace(view, table=table)

    @property
    def key(self) -> str:
        """Return a key that identifies the drill's position.

        Default rule options are left out, so that a new option changes no key.
        """
        options = sorted(asdict(self.rules).items() - asdict(Rules()).items())
        told = (
            self.moves
            if self.position is None
            else msgspec.structs.replace(self.position, rules="")
        )
        position = options, self.scores, self.dealer, self.dealt, self.upcard, told
        return sha256(msgspec.json.encode(position)).hexdigest()[:32]

    def write(self) -> str:
        return msgspec.json.encode(self).decode()

    @classmethod
    def read(cls, text: str) -> Self:
        """Parse a drill from JSON.

        Raise `InvalidInput` unless it is a position with a decision to make.
        """
        try:
            drill = msgspec.json.decode(text, type=cls)
            in_play = all(0 <= score < drill.rules.target for score in drill.scores)
            if in_play and drill.view().my_turn:
                return drill
        except (msgspec.DecodeError, UnicodeError, Problem) as error:
            raise InvalidInput(BadStory.DRILL_DAMAGED) from error
        raise InvalidInput(BadStory.DRILL_DAMAGED)


def drills_from(
    game: Game, reviews: Iterable[HandReview], least: Grade = Grade.MISTAKE
) -> list[Drill]:
    """Make drills of the reviewed player's moves graded `least` or worse, costliest first."""
    faults = [
        each
        for review in reviews
        for each in review.decisions
        if each.seat == review.seat and each.grade >= least and each.topic in TOPICS
    ]
    return [
        Drill.of(
            game.hands[each.hand].positions()[each.index].view(each.seat), each.topic, each.habit
        )
        for each in sorted(faults, key=lambda each: -each.cost)
    ]


def check_answer(drill: Drill, move: Move) -> Verdict:
    """Judge a move as the answer to a drill. Any move graded better than an inaccuracy is right."""
    return assess(drill.view(), move)
