import json

import pytest

from ginapp.cli.engine import answer
from ginapp.players.gin.levels import player_for

REQUEST = {
    "scores": [0, 31],
    "dealer": False,
    "dealt": "AS 4S 6S 7S JS KS AD 5C 9C QC",
    "upcard": "QS",
    "moves": ["take", "discard QC", "take", "discard KH", "draw 2D"],
}


def reply(level="master", **more):
    return json.loads(json.dumps(answer(json.dumps(REQUEST | more).encode(), player_for(level))))


def test_advice_adds_options_chances_and_reasons_to_the_move():
    advised = reply(advice=True)
    moves, costs = zip(*((each["move"], each["cost"]) for each in advised["options"]), strict=True)
    assert reply() == {"move": advised["move"]} == {"move": moves[0]}
    assert len(set(moves)) == 11
    assert costs[0] == 0
    assert list(costs) == sorted(costs)
    assert 0.1 < advised["win_chance"] < 0.5
    assert advised["holds"]["QC"] == 1
    assert not {"KH", "QS", "2D"} & set(advised["holds"])
    assert sum(advised["holds"].values()) == pytest.approx(10, abs=1e-3)
    assert all(isinstance(sentence, str) for sentence in advised["why"])
    assert advised["why"]


def test_every_option_says_what_it_leads_to():
    names = "gin knock undercut no_score undercut_by_them their_knock their_gin"
    best, *_, worst = options = reply(advice=True)["options"]
    for option in options:
        assert " ".join(option["outcomes"]) == names
        assert sum(option["outcomes"].values()) == pytest.approx(1)
        assert 0 < option["taken"] < 1
    assert best["points"] > worst["points"]
    assert (best["grade"], worst["grade"]) == ("best", "blunder")
    assert all("taken" not in option for option in reply(advice=True, moves=[])["options"])


def test_advice_is_masters_at_every_level():
    assert reply("baseline", advice=True)["options"] == reply(advice=True)["options"]


def test_advice_must_be_true_or_false():
    assert "advice" in reply(advice="yes")["error"]


def test_advice_is_given_when_all_of_the_other_hand_is_known():
    request = {
        "hand": "2C 7C 3D 5D 8D TD 6H 9H JH TS QS",
        "discards": "QD",
        "they_hold": "6C TC QC AD 3H TH 3S 5S JS KS",
        "stock": 17,
        "advice": True,
    }
    advised = answer(json.dumps(request).encode(), player_for("master"))
    assert (len(advised["options"]), set(advised["holds"].values())) == (11, {1})
