"""A hint's move and its reasons as sentences."""

from collections.abc import Mapping, Sequence

from ginapp.coach.continental.hints import Because, Ground, Hint
from ginapp.engine.cards import Card
from ginapp.engine.continental.moves import GoOut, Move
from ginapp.engine.record import Sitter
from ginapp.engine.turns import Discard, Draw, Take
from ginapp.wording import later, tr
from ginapp.wording.cards import card_name, card_names
from ginapp.wording.continental.players import personas

GROUNDS: Mapping[Because, str] = {
    Because.OUT_AS_DEALT: later("Your cards go out as they were dealt, for {points}."),
    Because.OUT_NOW: later("Without the {card}, all fifteen are in runs, and score {points}."),
    Because.PAYS_MORE: later("Another discard would go out too, but for only {points}."),
    Because.TAKE_NEARER: later("The {card} brings you from {before} away to {after}."),
    Because.TAKE_WILD: later("The {card} is wild, so it brings you from {before} away to {after}."),
    Because.TAKE_OUT: later("The {card} completes your runs: take it, and you can go out."),
    Because.TAKE_WIDER: later(
        "The {card} brings you no nearer yet, but it raises the number of unseen cards that "
        "help you from {before} to {after}."
    ),
    Because.ALREADY_OUT: later("Your runs are complete. Draw, and go out by throwing that card."),
    Because.NO_NEARER: later("The {card} brings you no nearer than the {distance} away you are."),
    Because.BARELY_WIDER: later(
        "The {card} brings you no nearer. It would raise your useful cards from {before} to "
        "{after}, which isn't worth a draw."
    ),
    Because.STOCK_ODDS: later("Of the {unseen} cards you haven't seen, {outs} bring you nearer."),
    Because.ONLY_DISCARD: later("Only the {card} can go and leave you {distance} away."),
    Because.SPARE: later("You are {distance} away without the {card}, and no discard does better."),
    Because.MOST_OUTS: later(
        "Then {outs} of the {unseen} unseen cards help you: the most that you can keep."
    ),
    Because.OUTS: later("Then {outs} of the {unseen} unseen cards help you."),
    Because.WANTED: later("Besides wild cards, look for {cards}."),
    Because.WANTED_TWINS: later(
        "A second copy helps too, for {count} of the cards in your finished runs."
    ),
    Because.HAS_A_TWIN: later("You hold two of them: throw the one that is marked."),
    Because.HOLDS_BACK: later(
        "You could spare the {card} too, but {seat} plays next and took the {took}."
    ),
    Because.FEEDS_ANYWAY: later("It is a risk: {seat} plays next and took the {took}."),
}


def move_words(move: Move) -> str:
    match move:
        case Draw():
            return tr("Draw from the stock")
        case Take():
            return tr("Take the face-up card")
        case Discard(card):
            return tr("Discard the {card}", card=card_name(card))
        case GoOut():
            return tr("Go out")


def _sentence(ground: Ground, sitters: Sequence[Sitter]) -> str:
    def said(name: str, value: Card | tuple[Card, ...] | int) -> object:
        if isinstance(value, int):
            return personas(sitters)[value].name if name == "seat" else value
        return card_name(value) if isinstance(value, Card) else card_names(value)

    return tr(GROUNDS[ground.kind], **{name: said(name, v) for name, v in ground.facts.items()})


def hint_words(hint: Hint, sitters: Sequence[Sitter]) -> list[str]:
    return [_sentence(ground, sitters) for ground in hint.grounds]
