"""The fiftieth card and the eleven-card deal in the protocol, in records and for the coach."""

from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

from ginapp.coach.gin.advice import advise
from ginapp.coach.gin.drills import Drill
from ginapp.coach.gin.grades import Topic
from ginapp.controller.gin.outsider import request_for
from ginapp.engine.gin.likely_past import view_of
from ginapp.engine.gin.position import Position
from ginapp.engine.gin.rules import Rules, read_rules
from ginapp.players.gin.levels import LEVELS, player_for
from ginapp.store.gin.position_text import read_position, write_position
from ginapp.store.notation.files import parse_text, write_text
from tests.cli.test_engine import replies
from tests.coach.gin.decisions import last_turns, on_turn, seeded_hand
from tests.coach.gin.truth import Truth
from tests.support.histories import short, stripped
from tests.support.positions import last_offer, random_game

TEN = "7C 8C 9C JD QD KD 4C 4H 4S KS"
ELEVEN = {"rules": {"eleven_card_deal": True}, "dealer": False, "dealt": f"{TEN} TC"}
KNOCK_CARD = {"preset": "oklahoma", "eleven_card_deal": True}


def reply(request):
    (answer,) = replies(request)
    return answer


def test_the_non_dealer_is_asked_with_eleven_cards_and_no_upcard():
    assert reply(ELEVEN)["move"] == "knock KS"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"upcard": "2D"}, "has no upcard"),
        ({"dealt": TEN}, "the non-dealer is dealt eleven"),
        ({"rules": "classic", "dealt": TEN}, 'give "upcard"'),
        ({"rules": {"preset": "oklahoma", "eleven_card_deal": True}}, 'give "upcard"'),
        ({"rules": KNOCK_CARD, "upcard": "KS"}, "appears twice"),
        (
            {"rules": KNOCK_CARD, "upcard": "2D", "moves": ["discard KS", "draw", "discard 2D"]},
            "2D",
        ),
    ],
)
def test_a_deal_that_does_not_fit_its_rules_is_refused_with_the_cause(change, cause):
    assert cause in reply(ELEVEN | change)["error"]


@pytest.mark.parametrize("told", ["dealt", "hand"])
def test_the_knock_card_is_given_as_the_upcard_and_nobody_can_hold_it(told):
    cards = "7C 8C 9C JD QD KD 4C 4H 4S KS 6H"
    request = {"rules": KNOCK_CARD, "dealer": False, told: cards, "upcard": "5D"}
    assert reply(request)["move"].startswith("discard")
    assert reply(request | {"upcard": "TD"})["move"] in ("knock KS", "discard KS")
    hands = reply(request | {"ask": "hands", "count": 200})["hands"]
    assert len(hands) == 200
    assert not any("5D" in hand for hand in hands)
    assert "knock card" in reply(request | {"advice": True, "they_have": "5D"})["error"]


def test_the_last_discard_is_taken_for_gin_and_passed_where_it_allows_no_knock():
    assert reply(request_for(last_offer(TEN, "TC").view(1)))["move"] == "take"
    assert reply(request_for(last_offer(TEN.replace("4S", "5S"), "KC").view(1)))["move"] == "pass"


@pytest.mark.slow
def test_every_level_the_coach_a_drill_and_a_study_handle_the_first_and_last_turns():
    first = islice(seeded_hand(1, Rules(eleven_card_deal=True, target=1)), 3)
    knock_card = islice(seeded_hand(1, read_rules(KNOCK_CARD)), 7)
    for view in map(
        on_turn, [*first, *knock_card, *last_turns(5, eleven_card_deal=True), *last_turns(7)]
    ):
        for level in LEVELS:
            view.check(player_for(level).move(view))
        advice = advise(view)
        for option in advice.options:
            truth = Truth(view, advice, None if option is advice.best else option.move)
            for kind, facts in option.reasons:
                blank = {name: 1 for name in ("i_need", "they_need") if facts.get(name) == 0}
                assert view.table.rules.one_hand or not blank
                getattr(truth, kind.name.lower())(**facts | blank)
        drill = Drill.read(Drill.of(view, Topic.DISCARD).write())
        position, _ = read_position(write_position(Position.of(view)))
        assert drill.view().legal_moves() == view_of(position).legal_moves() == view.legal_moves()


@pytest.mark.parametrize(
    "options", [{}, {"spades_double": True, "spades_double_boxes": True, "shutout": "double_all"}]
)
def test_a_record_of_an_eleven_card_deal_reads_with_its_codes_or_without(options):
    rules = Rules(eleven_card_deal=True, fiftieth_card=True, gin_boxes=2, target=1, **options)
    *_, game = random_game(3, rules)
    text = write_text(record := replace(short(0), game=game, cut_seed=None))
    assert ("Upcard" in text) == bool(options)
    assert parse_text(text, Path()).game == record.game
    listed = parse_text(stripped(text), Path()).game
    assert (listed.hand.dealt, listed.hand.moves) == (game.hand.dealt, game.hand.moves)
