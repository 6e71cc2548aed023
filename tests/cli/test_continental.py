"""Hands worked out from the rules, each with the reason it is here."""

import json

import pytest

from ginapp.cli.engine import answer
from ginapp.players.gin.baseline import Baseline
from tests.support.continental_deals import NATURAL


def ask(hand, **more):
    return answer(json.dumps({"ask": "continental", "hand": hand, **more}).encode(), Baseline())


CASES = {
    "five threes, no wild": (NATURAL, {}, 11),
    "4-4-4-3 with a joker and a deuce": ("3C 4C JK 6C 7D 8D 9D TD 9H 2S JH QH 5S 6S 7S", {}, 4),
    "5-4-3-3 in one suit, first turn": (
        "3S 4S 5S 6S 7S 8S 9S TS JS 5S 6S 7S QS KS AS",
        {"first_turn": True},
        28,
    ),
    "dealt complete": (NATURAL, {"first_turn": True, "drew": False}, 21),
    "5-5-5 is not a legal shape": ("3C 4C 5C 6C 7C 5D 6D 7D 8D 9D 8H 9H TH JH QH", {}, None),
    "sets do not count": ("3C 4C 5C 7C 8C 9C 4D 5D 6D 9H TH JH KS KH KD", {}, None),
    "a deuce in its own place is a deuce": (NATURAL.replace("QS KS", "2S 3S"), {}, 2),
    "wilds of other suits leave one suit": ("3S 4S 2H 6S 7S 8S 9S TS JS 5S 6S 7S QS KS JK", {}, 14),
    "all ten wilds": ("2C 2C 2D 2D 2H 2H 2S 2S JK JK 3C 9C KD 5H AS", {}, 13),
    "as people type": ("3c,4c jk 6♣ 7d 8d 9d 10d 9h 2s jh qh 5s 6s 7s", {}, 4),
}


@pytest.mark.parametrize(("hand", "more", "points"), CASES.values(), ids=CASES)
def test_worked_hands(hand, more, points):
    reply = ask(hand, **more)
    assert (reply["out"], reply.get("points")) == (points is not None, points)
    if points:
        assert ask(" ".join(reply["runs"]), **more) == reply
        assert sum(reply["items"].values()) == points
    else:
        assert reply["distance"] > 0


@pytest.mark.parametrize(
    ("hand", "error"),
    [
        (NATURAL[3:], '"hand" has 14 cards, but a hand has 15'),
        (NATURAL + " JK", '"hand" has 16 cards, but a hand has 15'),
        ("", '"hand" has 0 cards'),
        (NATURAL.replace("4C 5C", "3C 3C"), "The 3♣ appears three times"),
        (NATURAL.replace("3C 4C 5C", "JK JK JK"), "The joker appears three times"),
        (NATURAL.replace("3C", "1C"), '"1C" is not a card'),
        (15, "Malformed request"),
    ],
)
def test_a_bad_hand_gets_its_cause(hand, error):
    assert ask(hand)["error"].startswith(error)


def test_gin_knows_no_joker():
    request = {"ask": "settle", "knocker": "JK", "defender": ""}
    assert "not a card" in answer(json.dumps(request).encode(), Baseline())["error"]
