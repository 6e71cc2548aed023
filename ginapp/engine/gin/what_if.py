"""A hand played on from my side of the table: a step at a time, with the other hand unseen."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple, Self

from ginapp.engine.cards import Card, Mask, cards_in, write_cards
from ginapp.engine.gin.hand import Hand, Outcome
from ginapp.engine.gin.melds import best_arrangement
from ginapp.engine.gin.moves import BigGin, Knock, Move, Pass
from ginapp.engine.gin.recall import BadStory, follow
from ginapp.engine.gin.rules import HAND_SIZE
from ginapp.engine.gin.showdown import Ending, Score, settle, show
from ginapp.engine.gin.table import Phase, other
from ginapp.engine.gin.view import View
from ginapp.engine.problems import Illegal, IllegalMove, Invalid, InvalidInput
from ginapp.engine.turns import Discard, Draw, Seat, Take
from ginapp.engine.typed_cards import parse_cards


class BadStep(Enum):
    NOT_IN_THE_STOCK = auto()
    KNOCK_UNNAMED = auto()
    SHOW_FIRST = auto()
    NOTHING_TO_SHOW = auto()
    SHOWN_COUNT = auto()
    STILL_THEIRS = auto()


class Verb(Enum):
    PASS = "pass"
    TAKE = "take"
    DRAW = "draw"
    DISCARD = "discard"
    KNOCK = "knock"
    BIG_GIN = "big_gin"
    SHOW = "show"  # the other hand, after a knock by either


_VERBS = {verb.value: verb for verb in Verb} | {
    **dict.fromkeys(("p", "passes", "passed"), Verb.PASS),
    **dict.fromkeys(("t", "takes", "took"), Verb.TAKE),
    **dict.fromkeys(("d", "draws", "drew"), Verb.DRAW),
    **dict.fromkeys(("throw", "throws", "threw", "discarded"), Verb.DISCARD),
    **dict.fromkeys(("k", "knocks", "knocked", "gin"), Verb.KNOCK),
    **dict.fromkeys(("shows", "showed"), Verb.SHOW),
}


class Step(NamedTuple):
    """By whoever is on turn. Their draw needs no card, and their knock has none."""

    verb: Verb
    cards: Mask = 0

    @property
    def card(self) -> Card | None:
        return cards_in(self.cards)[0] if self.cards else None

    def __str__(self) -> str:
        return f"{self.verb.value} {write_cards(cards_in(self.cards))}".strip()

    @classmethod
    def of(cls, move: Move) -> Self:
        match move:
            case Discard(card):
                return cls(Verb.DISCARD, card.bit)
            case Knock(card):
                return cls(Verb.KNOCK, card.bit)
            case BigGin():
                return cls(Verb.BIG_GIN)
        return cls({Pass: Verb.PASS, Take: Verb.TAKE, Draw: Verb.DRAW}[type(move)])

    @classmethod
    def read(cls, text: str) -> Self | None:
        """None unless it starts with a verb."""
        word, *rest = text.lower().replace("big gin", "big_gin").split() or [""]
        if word not in _VERBS:
            return None
        if len(word) == 1 and rest:
            try:
                return cls(_VERBS[word], parse_cards(rest))
            except InvalidInput:  # such as "T H", which is a card
                return None
        step = cls(_VERBS[word], parse_cards(rest))
        if step.verb is not Verb.SHOW and step.cards.bit_count() > 1:
            raise InvalidInput(Invalid.MOVE, text=text.strip())
        return step


class Knocked(NamedTuple):
    seat: Seat
    big_gin: bool
    thrown: Mask = 0  # my card that lies face down


@dataclass(frozen=True, slots=True)
class Moment:
    """The view stops at a knock. The showdown is scored with the best melds and lay-offs."""

    view: View
    named: Mask = 0  # hidden cards of theirs that have been named; the coach isn't told
    knocked: Knocked | None = None
    outcome: Outcome | None = None

    @property
    def over(self) -> bool:
        return self.outcome is not None

    @property
    def mover(self) -> Seat:
        return other(self.view.seat) if self.knocked else self.view.table.turn

    @property
    def my_turn(self) -> bool:
        return self.view.my_turn and not self.knocked

    @property
    def theirs(self) -> Mask:
        """The cards that they are known or said to hold."""
        return self.view.table.known[other(self.view.seat)] | self.named

    @property
    def their_count(self) -> int:
        if self.knocked:
            return HAND_SIZE + (self.knocked.big_gin and self.knocked.seat != self.view.seat)
        return HAND_SIZE + (not self.my_turn and self.view.table.phase is Phase.DISCARD)

    @property
    def free(self) -> Mask:
        """The cards that can still be named for a draw, or for their hand."""
        return self.view.unseen & ~self.named & ~(self.knocked.thrown if self.knocked else 0)

    def move_for(self, step: Step) -> Move:
        """One of my own, before the showdown."""
        view, card = self.view, step.card
        match step.verb:
            case Verb.BIG_GIN:
                return BigGin(best_arrangement(view.held, view.table.wrap).melds)
            case Verb.KNOCK if card:
                return view.knock_with(card)
            case Verb.KNOCK:
                view.table.check(BigGin(()))
                raise InvalidInput(BadStep.KNOCK_UNNAMED)
        return self._open_move(step)

    def _open_move(self, step: Step) -> Pass | Take | Draw | Discard:
        top = self.view.table.discards[-1:]
        match step.verb, step.card:
            case Verb.DISCARD, Card() as card:
                return Discard(card)
            case Verb.DRAW, _:
                return Draw()
            case Verb.TAKE | Verb.PASS, card if card is None or card in top:
                return Take() if step.verb is Verb.TAKE else Pass()
        raise InvalidInput(Invalid.MOVE, text=str(step))

    def plain(self, step: Step) -> Step:
        """Without a card that goes without saying, or that I never saw."""
        their_knock = step.verb is Verb.KNOCK and not self.my_turn
        bare = their_knock or step.verb in (Verb.TAKE, Verb.PASS, Verb.BIG_GIN)
        return Step(step.verb) if bare else step

    def after(self, step: Step) -> Self:
        """Or a `Problem` that says why the step can't be."""
        if self.over:
            raise IllegalMove(Illegal.HAND_OVER)
        if self.knocked and step.verb is not Verb.SHOW:
            raise InvalidInput(BadStep.SHOW_FIRST)
        if step.verb is Verb.SHOW:
            return self._shown(step.cards)
        if step.verb in (Verb.KNOCK, Verb.BIG_GIN):
            return self._knock(step)
        move, drew = self._open_move(step), step.card if step.verb is Verb.DRAW else None
        self.view.table.check(move)
        if drew and not drew.bit & self.free:
            raise InvalidInput(BadStep.NOT_IN_THE_STOCK, card=drew)
        named = self.named
        if not self.my_turn and isinstance(move, Discard):
            if self.theirs.bit_count() > HAND_SIZE and not move.card.bit & self.theirs:
                raise InvalidInput(BadStory.NOT_THEIRS, card=move.card)
            named &= ~move.card.bit
        elif drew and not self.my_turn:
            named, drew = named | drew.bit, None
        view = follow(self.view, move, drew)
        void = Outcome(None, Score(Ending.VOID)) if view.table.phase is Phase.OVER else None
        return type(self)(view, named, outcome=void)

    def _knock(self, step: Step) -> Self:
        view, big_gin = self.view, step.verb is Verb.BIG_GIN
        knocked = Knocked(view.table.turn, big_gin)
        if not self.my_turn:
            view.table.check(BigGin(()))
            if big_gin and view.table.rules.big_gin_bonus is None:
                raise IllegalMove(Illegal.BIG_GIN_OFF)
            return replace(self, knocked=knocked)
        view.check(move := self.move_for(step))
        thrown = move.card.bit if isinstance(move, Knock) else 0
        view = replace(view, held=view.held ^ thrown)
        return replace(self, view=view, knocked=knocked._replace(thrown=thrown))

    def check_theirs(self, cards: Mask) -> None:
        if foreign := cards & ~(self.theirs | self.free):
            raise InvalidInput(BadStory.NOT_THEIRS, card=cards_in(foreign)[0])

    def _shown(self, cards: Mask) -> Self:
        view, table, knocked = self.view, self.view.table, self.knocked
        if knocked is None:
            raise InvalidInput(BadStep.NOTHING_TO_SHOW)
        self.check_theirs(cards)
        if cards.bit_count() != self.their_count:
            raise InvalidInput(BadStep.SHOWN_COUNT, count=cards.bit_count(), due=self.their_count)
        mine = knocked.seat == view.seat
        missing = self.theirs & ~cards
        knocked_with_one = not mine and not knocked.big_gin
        just_taken = table.just_taken.bit if table.just_taken and not mine else 0
        if missing.bit_count() > knocked_with_one or missing & just_taken:
            raise InvalidInput(
                BadStep.STILL_THEIRS, card=cards_in(missing & just_taken or missing)[0]
            )
        knocker, defender = (view.held, cards) if mine else (cards, view.held)
        melds = best_arrangement(knocker, table.wrap).melds
        shown = show(knocker, melds, table.knock_limit, table.rules)
        score, _ = settle(table.rules, shown, defender, table.doubled)
        winners = {Ending.TIE: None, Ending.UNDERCUT: other(knocked.seat)}
        outcome = Outcome(winners.get(score.ending, knocked.seat), score)
        return replace(self, named=cards, outcome=outcome)


def steps_seen(view: View) -> list[Step]:
    """The hand so far, up to any knock."""
    drawn = iter(view.drawn)
    return [
        Step(Verb.DRAW, next(drawn).bit) if seat == view.seat and move == Draw() else Step.of(move)
        for seat, move, _ in view.table.history
    ]


def steps_of(hand: Hand, seat: Seat) -> list[Step]:
    """All of a hand as that seat saw it."""
    steps = steps_seen(hand.view(seat))
    if showdown := hand.table.showdown:
        knock = Step.of(hand.moves[len(steps)])
        if showdown.knocker == seat:
            theirs = hand.held[other(seat)] | sum(each.card.bit for each in showdown.lay_offs)
        else:
            knock, theirs = Step(knock.verb), hand.held[other(seat)]
        steps += [knock, Step(Verb.SHOW, theirs)]
    return steps
