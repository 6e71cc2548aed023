from dataclasses import replace

import pytest

from ginapp.engine.gin.rules import PRESETS
from ginapp.engine.record import Sitter
from ginapp.store.gin.tour import MATCHES, PLACES, match_of
from ginapp.store.looks import Cloth, Looks
from ginapp.ui.gin.coach.review_queue import ReviewQueue
from ginapp.ui.widgets import theme
from ginapp.wording.gin.tour import rules_that_matter
from tests.support.tour import finished, tour_game
from tests.support.window import Key

PIP = MATCHES[0]
HAND = "7C 8C 9C JD QD KD 4C 4D 4H KH", "2S 3S 6S 2H 6H 9H TH 2D 8D JC"


@pytest.fixture(autouse=True)
def no_reviews(monkeypatch):
    """The coach would review every game inside the test's own process, which is slow."""
    monkeypatch.setattr(ReviewQueue, "catch_up", lambda self: None)


def offered(player, start):
    """Wait for a button whose text starts so, and return its text."""

    def found():
        return [b.text() for b in player.buttons() if b.isEnabled() and b.text().startswith(start)]

    player.wait_for(found, start)
    return found()[0]


def press(player, start):
    player.press(offered(player, start))


@pytest.mark.slow
def test_a_scripted_player_finishes_the_tour_with_a_restart_at_each_place(open_window):
    met, head_starts = [], 0
    for key, place in PLACES.items():
        player = open_window(name_asked=True, seed=len(met))
        press(player, "Map")
        assert f"{len(set(met))} of 12 matches won" in player.texts()
        press(player, "Play ")
        while True:
            player.wait_for_turn()
            met.append(match_of(player.record))
            assert (met[-1].place, theme.looks().cloth) == (key, place.cloth)
            player.window.history.save(record := finished(player.record, 1000 + len(met)))
            player.sit_at(record)
            player.press("Final score")
            onward = offered(player, ("Try again", "On to", "Travel on", "See the map"))
            player.press(onward)
            if onward == "Try again":
                head_starts += 1
                player.key(Key.Key_Return)
                assert player.record.game.sheet.head_start[0]
            elif not onward.startswith("On to"):
                break
        player.window.close()
    assert tuple(dict.fromkeys(met)) == MATCHES
    assert head_starts == len(met) - len(MATCHES) > 0
    player = open_window()
    offered(player, "See the map")
    assert {"You are the champion!", "12 of 12 matches won"} <= set(player.texts())


@pytest.mark.slow
def test_a_place_has_its_felt_and_explains_its_rules_and_home_keeps_the_players(player):
    press(player, "Play Pip")
    player.wait_for_turn()
    first, toast = player.record.id, player.window.central.toast
    assert theme.looks().cloth is Cloth.GINGHAM
    assert toast.text() == "Knock with 10 deadwood or less."
    player.press("Home")
    assert theme.looks().cloth is player.window.preferences.current.looks.cloth is Cloth.GREEN
    player.new_game()
    assert (theme.looks().cloth, player.record.game.rules) == (Cloth.GREEN, PRESETS["classic"])
    player.menu("The tour")
    press(player, "Continue")
    assert (player.record.id, theme.looks().cloth) == (first, Cloth.GINGHAM)


def test_high_contrast_stays_on_the_tour(open_window):
    press(open_window(looks=Looks(cloth=Cloth.HIGH_CONTRAST)), "Play Pip")
    assert theme.looks().cloth is Cloth.HIGH_CONTRAST


@pytest.mark.slow
def test_a_lost_match_offers_a_head_start_which_is_marked_and_may_be_declined(player):
    player.sit_at(tour_game(PIP, False)).window.history.save(player.record)
    player.press("Final score")
    player.press("Try again")
    assert "Pip offers you 10 points" in player.texts()
    player.press("Start from 0")
    assert player.record.game.sheet.scores == (0, 0)
    player.menu("Resign")
    player.press("Resign")
    player.press("Try again")
    player.press("Start from 20")
    player.wait_for_turn()
    assert player.tableau.view.table.scores == (20, 0)
    assert "Head start" in player.texts()
    assert not player.window.central.toast.text()  # the place is no longer new


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "upcard", "words"),
    [
        ("oklahoma", "5H", ["says how much deadwood"]),
        ("oklahoma", "AS", ["says how much deadwood", "counts double", "only gin"]),
        ("hollywood", "AS", ["Three games"]),
        ("straight", "AS", ["no knocking"]),
        ("tedesco", "AS", ["K-A-2"]),
    ],
)
def test_a_rule_is_explained_when_it_matters(player, rules, upcard, words):
    said = list(rules_that_matter(player.stage(*HAND, upcard, rules=rules).tableau.snapshot))
    assert all(word in sentence for word, sentence in zip(words, said, strict=True))


def test_two_people_who_bring_a_tours_record_get_an_ordinary_result(player):
    player.sit_at(replace(tour_game(PIP, True), sitters=(Sitter("Al"), Sitter("Bo"))))
    player.press("Final score")
    assert offered(player, "Rematch")
