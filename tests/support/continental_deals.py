"""Hands and positions for Continental's tests."""

from random import Random

from ginapp.engine.cards import Card, Rank, Suit
from ginapp.engine.continental.deals import Deal
from ginapp.engine.continental.hand import Hand
from ginapp.engine.continental.pack import PACKS, is_wild, parse_faces
from ginapp.engine.continental.rules import HAND_SIZE, SHAPES
from ginapp.players.continental.levels import move_of

NATURAL = "3C 4C 5C 7C 8C 9C 4D 5D 6D 9H TH JH QS KS AS"


def run_faces(suit, start, length):
    return [Card(Rank((place - 1) % 13 + 1), suit) for place in range(start, start + length)]


def finished(dice: Random, wilds: int, suits=tuple(Suit)) -> list[Card]:
    """Fifteen cards that go out, with this many wild ones. Few suits make many twins."""
    while True:
        faces = [
            face
            for length in dice.choice(SHAPES)
            for face in run_faces(dice.choice(suits), dice.randint(1, 15 - length), length)
        ]
        dice.shuffle(faces)
        naturals = sorted(faces, key=is_wild)[: HAND_SIZE - wilds]
        if not any(is_wild(face) or naturals.count(face) > 2 for face in naturals):
            cards = parse_faces(" ".join(map(str, naturals)))
            return [*cards, *dice.sample([card for card in PACKS if is_wild(card)], wilds)]


def stacked(first: str, then: str = "", seats: int = 2) -> Hand:
    """Seat 0 is dealt `first` and plays first. `then` is the upcard and the top of the stock."""
    named = parse_faces(f"{first} {then}")
    rest = [card for card in PACKS if card not in named]
    Random(0).shuffle(rest)
    pack = []
    for card in named[:HAND_SIZE]:
        pack += [card, *(rest.pop() for _ in range(seats - 1))]
    return Hand.start(Deal(0, seats - 1, seats), [*pack, *named[HAND_SIZE:], *rest])


def positions(seed: int, levels) -> list[Hand]:
    """Every position of a hand between these levels, with the last."""
    states = [Hand.start(Deal(seed, 0, len(levels)))]
    while not (hand := states[-1]).over:
        states.append(hand.play(move_of(levels[hand.table.turn], hand.view(hand.table.turn))))
    return states
