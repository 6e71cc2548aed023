"""Least deadwood of ten cards, against OpenSpiel's Python binding. Exits 1 under the target."""

import sys
from random import Random
from statistics import median
from time import process_time

import pyspiel

from ginapp.engine.cards import PACK, mask_of
from ginapp.engine.gin.melds import least_deadwood

HANDS, ROUNDS, TARGET = 50_000, 15, 1.2


def rate(deadwood, hands):
    start = process_time()
    for hand in hands:
        deadwood(hand)
    return len(hands) / (process_time() - start)


def main():
    spiel, dice = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10), Random(0)
    numbers = {card: spiel.card_int(str(card).capitalize()) for card in PACK}
    hands = [dice.sample(PACK, 10) for _ in range(HANDS)]
    # Each side gets its own form of a hand, made outside the timing.
    masks, lists = list(map(mask_of, hands)), [[numbers[card] for card in hand] for hand in hands]
    if list(map(least_deadwood, masks)) != list(map(spiel.min_deadwood, lists)):
        sys.exit("The two disagree.")
    # Taking turns spreads the machine's changing load over both.
    rates = [(rate(least_deadwood, masks), rate(spiel.min_deadwood, lists)) for _ in range(ROUNDS)]
    ratios = [ours / theirs for ours, theirs in rates]
    for name, each in zip(("ginapp", "OpenSpiel"), zip(*rates, strict=True), strict=True):
        print(f"{name:10}{median(each):12,.0f} random hands a second")
    print(f"ratio {median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f}), target {TARGET}")
    return int(median(ratios) < TARGET)


if __name__ == "__main__":
    sys.exit(main())
