"""Showdowns worked out from the rules, each with the reason it is here."""

import json

import pytest

from ginapp.cli.engine import answer
from ginapp.players.gin.baseline import Baseline


def settle(rules, knocker, defender, **more):
    request = {"ask": "settle", "rules": rules, "knocker": knocker, "defender": defender, **more}
    return answer(json.dumps(request).encode(), Baseline())


# The reason, the request, and then: winner, points, knocker's deadwood, defender's deadwood.
SETTLED = [
    (
        "an undercut: 10 + (9 - 8)",
        {
            "rules": "classic",
            "knocker": "3C 4C 5C 6D 7D 8D JC JD JH 9H",
            "defender": "JS QS KS 6S 7S 8S AS 4S AD 2D",
        },
        ("defender", 11, 9, 8),
    ),
    (
        "a plain knock: 5 against 8 scores 3",
        {
            "rules": "classic",
            "knocker": "7C 8C 9C JD QD KD 4C 4D 4S 5H",
            "defender": "6H 7H 8H TS JS QS AS AD 3S 3H",
        },
        ("knocker", 3, 5, 8),
    ),
    (
        "the same hands, the other player knocking: 3 + 10",
        {
            "rules": "classic",
            "knocker": "6H 7H 8H TS JS QS AS AD 3S 3H",
            "defender": "7C 8C 9C JD QD KD 4C 4D 4S 5S",
        },
        ("defender", 13, 8, 5),
    ),
    (
        "gin scores its bonus even against no deadwood",
        {
            "rules": "family",
            "knocker": "AC 2C 3C 4C 5C 7D 8D 9D TD JD",
            "defender": "AH 2H 3H 4H 6S 7S 8S KS KH KD",
        },
        ("knocker", 20, 0, 0),
    ),
    (
        "nothing is laid off on gin",
        {
            "rules": "classic",
            "knocker": "AC 2C 3C 4C 5C 7D 8D 9D TD JD",
            "defender": "6C QD 2H 3H 4H 6S 7S 8S 9S TS",
        },
        ("knocker", 41, 0, 16),
    ),
    (
        "the fourth king goes on the set, the ace below the run",
        {
            "rules": "classic",
            "knocker": "KC KD KH 2C 3C 4C 7D 8D 9D 6S",
            "defender": "KS AC 5H 6H 7H 9S TS JS 4D 8C",
        },
        ("knocker", 6, 6, 12),
    ),
    (
        "lay-offs chain along a run",
        {
            "rules": "classic",
            "knocker": "8D 9D TD 2C 2H 2S QC QH QS 4H",
            "defender": "7D 6D 5D AC AH AS 7C 8C 9C 3S",
        },
        ("defender", 11, 4, 3),
    ),
    (
        "a card that fits two melds goes where it lets another follow",
        {
            "rules": "classic",
            "knocker": "3C 4C 5C 6D 6H 6S KD KH KS 2D",
            "defender": "6C 7C 9D 9H 9S 9C JD JH JS JC",
        },
        ("defender", 12, 2, 0),
    ),
    (
        "the defender breaks a set to lay off more",
        {
            "rules": "classic",
            "knocker": "4H 5H 6H 8D 9D TD QC QH QS 9C",
            "defender": "3C 3D 3H 3S 7H 7D 7C 8H 6D AS",
        },
        ("defender", 11, 9, 8),
    ),
    (
        "the knocker's arrangement decides: as runs, undercut",
        {
            "rules": "classic",
            "melds": ["7C 8C 9C", "7D 8D 9D", "7H 8H 9H"],
            "knocker": "7C 8C 9C 7D 8D 9D 7H 8H 9H AC",
            "defender": "5C 6C 6D 6H TC TD TH 7S 8S 9S",
        },
        ("defender", 11, 1, 0),
    ),
    (
        "the same cards as sets",
        {
            "rules": "classic",
            "melds": ["7C 7D 7H", "8C 8D 8H", "9C 9D 9H"],
            "knocker": "7C 8C 9C 7D 8D 9D 7H 8H 9H AC",
            "defender": "5C 6C 6D 6H TC TD TH 7S 8S 9S",
        },
        ("knocker", 4, 1, 5),
    ),
    (
        "gin only if the shared card goes to the set",
        {
            "rules": "classic",
            "knocker": "2H 3H 4H 5H 6H 6C 6S JC JD JS",
            "defender": "AC AD 3C 4D 8S 9C TH QD KC KS",
        },
        ("knocker", 91, 0, 66),
    ),
    (
        "a tie scores nothing",
        {
            "rules": "classic",
            "knocker": "7C 8C 9C JD QD KD 4C 4D 4S 5H",
            "defender": "6H 7H 8H 9H TS JS QS KS 2S 3H",
        },
        (None, 0, 5, 5),
    ),
    (
        "or undercuts, by the option",
        {
            "rules": {"preset": "classic", "tie_undercuts": True},
            "knocker": "7C 8C 9C JD QD KD 4C 4D 4S 5H",
            "defender": "6H 7H 8H 9H TS JS QS KS 2S 3H",
        },
        ("defender", 10, 5, 5),
    ),
    (
        "big gin",
        {
            "rules": "modern",
            "knocker": "AC 2C 3C 4C 7D 8D 9D TD QC QH QS",
            "defender": "AH 2H 3H 4H 6S 7S 8S KS KH 5D",
        },
        ("knocker", 56, 0, 25),
    ),
    (
        "a spade upcard doubles the bonus too",
        {
            "rules": "oklahoma",
            "upcard": "9S",
            "knocker": "6H 7H 8H TS JS QS AS AD 3S 3H",
            "defender": "7C 8C 9C JD QD KD 4C 4D 4S 5S",
        },
        ("defender", 26, 8, 5),
    ),
    (
        "K-A-2 is a run; the defender's ace counts 15 and its queen lays off",
        {
            "rules": "tedesco",
            "knocker": "KD AD 2D 5C 6C 7C 9C 9H 9S 3H",
            "defender": "QD AS 4H 5H 6H TC JC QC 2S 3C",
        },
        ("knocker", 17, 3, 20),
    ),
]
REFUSED = [
    (
        "Q-K-A is no run, so this knock is illegal",
        {
            "rules": "classic",
            "knocker": "QS KS AS 2D 3D 4D 7C 7D 7H 7S",
            "defender": "AC AD 3C 4H 8S 9C TH QD KC KH",
        },
        "That leaves 21 deadwood, and the knock limit is 10",
    ),
    (
        "over the upcard's limit",
        {
            "rules": "oklahoma",
            "upcard": "4H",
            "knocker": "7C 8C 9C JD QD KD 4C 4D 4S 5H",
            "defender": "6H 7H 8H TS JS QS AS AD 3S 3H",
        },
        "That leaves 5 deadwood, and the knock limit is 4",
    ),
    (
        "an ace upcard means gin only",
        {
            "rules": "oklahoma",
            "upcard": "AC",
            "knocker": "7C 8C 9C JD QD KD 4C 4D 4S AH",
            "defender": "6H 7H 8H TS JS QS AS AD 3S 3H",
        },
        "That leaves 1 deadwood, and the knock limit is 0",
    ),
    (
        "a high ace does not join kings",
        {
            "rules": "tedesco",
            "knocker": "KC KD AS 5C 6C 7C 9C 9H 9S 9D",
            "defender": "QD AH 4H 5H 6H TC JC QC 2S 3C",
        },
        "That leaves 35 deadwood, and the knock limit is 10",
    ),
]


@pytest.mark.parametrize(("hands", "due"), [pytest.param(*case, id=why) for why, *case in SETTLED])
def test_a_showdown_is_settled(hands, due):
    reply = settle(**hands)
    keys = "winner", "points", "knocker_deadwood", "defender_deadwood"
    assert tuple(reply[key] for key in keys) == due


@pytest.mark.parametrize(("hands", "due"), [pytest.param(*case, id=why) for why, *case in REFUSED])
def test_an_illegal_knock_is_refused(hands, due):
    assert settle(**hands) == {"error": due}


def test_lay_offs_are_listed_in_an_order_that_can_be_played():
    reply = settle("classic", "8D 9D TD 2C 2H 2S QC QH QS 4H", "5D 6D 7D AC AH AS 7C 8C TC 3S")
    assert reply["laid_off"] == ""  # they make a run of their own, so nothing need move
    reply = settle("classic", "8D 9D TD 2C 2H 2S QC QH QS 4H", "KH 6D 7D AC AH AS 7C 8C TC 3S")
    assert reply["laid_off"] == "7D 6D"
