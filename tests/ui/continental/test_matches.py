"""Continental through the real window."""

import subprocess
import sys
from collections import Counter
from dataclasses import replace
from itertools import pairwise, product
from random import Random

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from ginapp.engine.continental.deals import Deal
from ginapp.engine.continental.hand import Hand
from ginapp.engine.continental.moves import GoOut
from ginapp.engine.games import GameName
from ginapp.engine.record import Aid, Origin, Sitter
from ginapp.engine.turns import Discard, Draw
from ginapp.engine.typed_cards import read_card
from ginapp.players.continental.levels import move_of
from ginapp.players.roster import level_of
from ginapp.store.profiles import Profile
from ginapp.store.settings import Speed
from ginapp.ui.continental.seating import seating
from ginapp.ui.continental.table.view import ContinentalTableView
from ginapp.ui.table.geometry import Spot
from ginapp.ui.table.picture import Zone
from ginapp.ui.widgets.card_strip import CardStrip
from ginapp.ui.widgets.pictures import ASPECT
from ginapp.ui.widgets.sounds import Cue
from ginapp.wording.continental.players import STYLES, personas
from tests.support.continental import (
    at_the_table,
    by_keys,
    by_mouse,
    check_the_cards,
    faces_up,
    new_match,
    play_hand,
    staged,
)
from tests.support.continental_deals import NATURAL, stacked
from tests.support.window import CONTROL, SHIFT, Key

NEARLY = "3C 4C JK 6C 7D 8D 9D TD 9H 2S JH QH 5S 6S 6S"


@pytest.mark.slow
@pytest.mark.qt_log_ignore("does not support propagateSizeHints")  # offscreen, for any dialog
def test_a_whole_match_by_mouse_and_by_keys(open_window, tmp_path):
    player = new_match(open_window, ("beginner", "club", "expert", "club"), hands=2)
    play_hand(player, by_mouse)
    while not player.record.game.over:
        player.key(Key.Key_Return)
        player.wait_for_turn()
        play_hand(player, by_keys)
    done = player.record
    assert player.window.history.load(done.id) == done
    assert player.table.banner.sum.text().endswith(f"= {done.game.sheet.outcomes[-1].score.points}")
    player.press("Final score")
    assert any(text.endswith(("wins", "win!")) for text in player.texts())
    player.press("Rematch")
    assert (player.record.sitters, len(player.record.game.hands)) == (done.sitters, 1)

    player.key(Key.Key_T, CONTROL)
    assert f"{int(done.game.winner == 0)} of 1" in player.texts()
    player.key(Key.Key_Escape)
    player.menu("Export all")
    player.choose_file(tmp_path / "out")
    player.window.history.delete_all()
    player.drop(*(tmp_path / "out").glob(f"*{done.id}*"))
    player.wait_for(lambda: player.window.central.dialog, "the imported match")
    player.press("Watch again")
    assert player.window.central.activity.record.game == done.game


def test_sixteen_cards_are_readable_and_twins_are_separate(open_window):
    player = staged(open_window(size=(1366, 768)), stacked(NEARLY, "KD KC", seats=5))
    player.click(Spot.STOCK)
    poses = player.table.cards.picture.hand()
    xs, height = sorted(pose.x for pose in poses.values()), poses[read_card("JK")].height
    assert len(xs) == 16
    assert height >= player.window.height() / 5
    assert min(b - a for a, b in pairwise(xs)) >= height * ASPECT * 0.26
    assert 0 < xs[0] - height * ASPECT / 2 < xs[-1] + height * ASPECT / 2 < player.table.width()
    player.double_click(read_card("6S'"))
    assert read_card("6S") in player.hand
    assert read_card("6S'") not in player.hand


def test_runs_group_themselves_and_wild_cards_say_what_they_are(open_window):
    player = staged(open_window(size=(1366, 768)), stacked(NEARLY))
    places = player.table.cards.picture.places
    assert {str(p.face): str(p.stands_for) for p in places if p.stands_for} == {
        "JK": "5C",
        "2S": "TH",
    }
    assert " ".join(map(str, player.hand)) == "9H 2S JH QH 3C 4C JK 6C 7D 8D 9D TD 5S 6S 6S'"
    assert player.written().count("run of 4") == 3
    assert {"2 of 3", "from 4-4-4-3", 1} <= set(player.written())
    player.key(Key.Key_End)
    player.key(Key.Key_Home, SHIFT)
    player.drag(read_card("3C"), player.point(read_card("6S'")))
    assert set(map(str, player.hand[:2])) == {"3C", "6S'"}


def test_going_out_itemises_the_score_and_a_wrong_way_out_says_why(player):
    staged(player, stacked(NEARLY, "7S", seats=3))
    player.key(Key.Key_G)
    assert player.line == "You can't go out yet: you are 1 away"
    player.drag(Spot.DISCARDS, Spot.HAND)
    player.drag(read_card("7S"), Spot.DISCARDS)
    assert player.line == "You can't discard the card you just took"
    player.drag(read_card("3C"), Spot.OUT)
    assert player.line == "You can't go out yet: that leaves you 1 away"
    player.press("Go out for 11")
    player.wait_for_turn()
    banner = player.table.banner
    assert banner.headline.text() == "You go out with 4-4-4-3!"
    assert banner.sum.text() == "1 + 1 + 2 + 7 = 11"
    assert banner.note.text() == "going out + a deuce + a joker + first turn"
    for seat in (1, 2):
        assert faces_up(player) >= set(player.record.game.hand.held[seat])
        assert list(player.tags.values()) == [f"{('Otto', 'Rosa')[seat - 1]}'s cards"]
        player.key(Key.Key_O)


@pytest.mark.slow
@pytest.mark.parametrize("way", ["keys", "double click", "drag"])
def test_a_discard_that_can_go_out_does(player, way):
    staged(player, stacked(NEARLY, "7S"))
    player.key(Key.Key_T)
    spare = read_card("6S'")
    if way == "keys":
        by_keys(player, Discard(spare))
    elif way == "drag":
        player.drag(spare, Spot.DISCARDS)
    else:
        player.double_click(spare)
    assert player.record.game.hand.moves[-1] == GoOut(spare)


def test_the_dealt_hand_is_offered_before_the_first_draw(player):
    staged(player, stacked(NATURAL))
    assert "Go out for 21" in player.offered
    player.key(Key.Key_Return)
    assert player.record.game.hand.moves == (GoOut(),)


def nearly_spent():
    hand = Hand.start(Deal(1, 0, 5))
    while len(hand.stock) > 1:
        hand = hand.play(Draw())
        hand = hand.play(Discard(hand.held[hand.turn][-1]))
    return hand


def test_a_void_hand_says_why(player):
    hand = nearly_spent()
    staged(player, replace(hand, table=replace(hand.table, reshuffles=3)))
    assert "1 left · last stock" in player.written()
    for key in (Key.Key_D, Key.Key_Right, Key.Key_Return):
        player.key(key)
    player.wait_for_turn()
    assert player.table.banner.note.text().startswith("The last stock has run out")
    check_the_cards(player)


def test_a_reshuffle_is_shown(open_window):
    player = staged(open_window(speed=Speed.FAST), nearly_spent())
    for key in (Key.Key_D, Key.Key_Right, Key.Key_Return):
        player.key(key)
    assert not player.tableau.in_play  # at once, though the drawn card was still in the air
    zones = lambda: Counter(place.zone for place in player.table.cards.picture.places)  # noqa: E731
    player.wait_for(lambda: zones()[Zone.RIBBON] == 30, "the discards to be spread")
    assert "The discards become a new stock: shuffle 1 of 3" in player.written()
    player.key(Key.Key_Return)
    assert "30 left · shuffle 1 of 3" in player.written()


def test_a_reshuffle_and_every_seats_turn_are_news_for_one_round(player):
    staged(player, nearly_spent())
    for reshuffled in (True, False):
        for key in (Key.Key_D, Key.Key_Right, Key.Key_Return):
            player.key(key)
        player.wait_for_turn()
        news = "New stock: shuffle 1 of 3"
        assert any(str(fact).startswith(news) for fact in player.written()) == reshuffled
        assert (news in player.texts()) == reshuffled
        assert sum("and threw the" in text for text in player.texts()) == 4


@pytest.mark.slow
def test_frantic_input_during_animations_loses_no_card(open_window):
    player = staged(open_window(speed=Speed.FAST), nearly_spent(), practice=True)
    dice, size = Random(2), player.table.size()
    keys = [Key[f"Key_{name}"] for name in (*"DTGSHZYO", "Left", "Right", "Escape", "End")]
    keys += [Key.Key_Return] * 2

    def anywhere():
        spot = QPointF(dice.uniform(0, size.width()), dice.uniform(0, size.height() * 0.9))
        return dice.choice([spot, *Spot, *player.hand[-2:]])

    for _ in range(100):
        match dice.randrange(6):
            case 0:
                player.drag(anywhere(), anywhere())
            case 1:
                dice.choice([player.click, player.double_click])(anywhere())
            case _:
                player.key(dice.choice(keys))
        QTest.qWait(dice.choice([0, 0, 15]))
        if dice.random() < 0.3:
            player.table.animator.hurry()
    player.window.central.close_dialog()
    player.wait_for_turn()
    check_the_cards(player)


def test_a_hint_marks_the_move_and_undo_takes_it_back(open_window):
    player = new_match(open_window, ("club",))
    player.key(Key.Key_D)
    drawn, best = player.record.game, move_of("expert", player.tableau.view)
    player.key(Key.Key_H)
    player.wait_for(lambda: "throw" in player.tags.values(), "the hint")
    assert player.tags[best.card] == "throw"
    assert any("no discard does better" in text for text in player.texts())
    player.key(Key.Key_Return)
    assert player.record.game.hand.moves[len(drawn.hand.moves)] == best
    player.wait_for_turn()
    player.key(Key.Key_Z, CONTROL)
    assert (player.record.game, player.record.aids) == (drawn, {Aid.HINT, Aid.UNDO})
    player.press("Redo")
    assert player.record.game != drawn


@pytest.mark.slow
def test_it_reopens_where_it_was_left_and_gin_keeps_its_own_game(open_window):
    player = open_window().new_game()
    gin = player.record
    player.key(Key.Key_N, CONTROL)
    player.press("Continental Rummy")
    player.press("New game")
    at_the_table(player).key(Key.Key_D)
    player.drag(player.hand[0], player.point(player.hand[9]))
    left, order = player.record, player.hand
    player.window.close()

    again = open_window()
    again.press("Continue")
    assert (at_the_table(again).record, again.hand) == (left, order)
    again.key(Key.Key_F2)
    assert "Continental Rummy" in again.texts()
    again.key(Key.Key_U, CONTROL)
    again.press("Continue")
    assert at_the_table(again).record == gin
    assert again.window.preferences.current.game is GameName.GIN
    assert not again.window.findChild(ContinentalTableView).isVisible()
    again.check_the_cards()


def test_the_seats_are_filled_on_the_home_screen(player):
    def boxes():
        QTest.qWait(1)
        return [
            box for box in player.window.central.dialog.findChildren(QComboBox) if box.isVisible()
        ]

    player.menu("New game")
    player.press("Continental Rummy")
    player.press("Add a friend")
    QTest.keyClicks(player.window.focusWidget(), "Bob")
    player.key(Key.Key_Return)
    assert [box.currentText() for box in boxes()] == ["Medium", "Bob"]
    boxes()[0].setFocus()
    for _ in range(2):
        player.key(Key.Key_Down)
    assert [box.currentText() for box in boxes()] == ["Bob", "Medium"]
    player.press("New game")
    assert [s.level or s.name for s in player.record.sitters] == ["", "Bob", "club"]


@pytest.mark.slow
def test_people_change_places_behind_the_curtain(open_window):
    player = open_window()
    bob = player.window.history.profiles.create("Bob")
    player.window.preferences.change(continental_seats=("club", bob.id), continental_hands=1)
    player.menu("New game")
    player.press("Continental Rummy")
    player.press("New game")
    seats = []
    for _ in range(4):
        player.wait_for(lambda: player.table.curtain.down, "the curtain")
        assert not faces_up(player)
        player.wait_for_turn()
        check_the_cards(player)
        seats.append(player.tableau.view.seat)
        for key in (Key.Key_D, Key.Key_End, Key.Key_Return):
            player.key(key)
    assert seats in ([0, 2, 0, 2], [2, 0, 2, 0])


@pytest.mark.slow
def test_a_finished_hand_is_replayed_from_any_seat(open_window):
    player = new_match(open_window, ("expert",), hands=3)
    play_hand(player, by_keys)
    hand = player.record.game.hand
    player.key(Key.Key_R)
    start = hand.positions()[0]
    assert (player.line, set(player.hand)) == ("The deal", set(start.held[0]))
    player.key(Key.Key_V)
    for _ in range(3):
        player.key(Key.Key_Right)
    assert set(player.hand) == set(hand.positions()[3].held[1])
    player.key(Key.Key_End)
    assert player.table.banner.isVisible()
    player.key(Key.Key_Escape)
    player.press("Next hand")
    assert len(player.record.game.hands) == 2


def test_a_code_deals_its_own_table_and_resigning_ends_the_match(open_window):
    player, deal = new_match(open_window, ("club",)), Deal(9, 3, 4)
    player.key(Key.Key_D, CONTROL)
    player.window.central.dialog.field.setText(deal.code)
    player.press("Deal")
    player.wait_for_turn()
    assert (player.record.game.deals, player.record.origin) == ((deal,), Origin.REPLAYED)
    player.menu("Resign")
    player.press("Resign")
    assert player.record.game.resigned == 0
    assert "The lead is shared" in player.texts()
    player.key(Key.Key_Escape)
    check_the_cards(player)


def test_either_games_code_is_dealt_from_the_other_and_the_keys_follow(player):
    def enter(deal):
        player.key(Key.Key_D, CONTROL)
        player.window.central.dialog.field.setText(deal.code)
        player.press("Deal")
        player.key(Key.Key_F1)
        keys = {"Go out", "Knock, gin; big gin"} & set(player.texts())
        player.key(Key.Key_Escape)
        return keys

    gin, deal = player.new_game().record.game.deals[0], Deal(9, 3, 4)
    assert enter(deal) == {"Go out"}
    assert player.record.game.deals == (deal,)
    assert enter(gin) == {"Knock, gin; big gin"}
    assert player.record.game.deals == (gin,)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("module", "unwanted"),
    [("shell.window", "ginapp.ui.continental"), ("continental.activity", "numpy")],
)
def test_what_is_not_imported(module, unwanted):
    code = f"import sys, ginapp.ui.{module}; sys.exit({unwanted!r} in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_no_face_plays_at_another_level_than_its_own_and_none_sits_twice():
    for levels in product(STYLES, repeat=4):
        faces = [persona.face for persona in personas(seating(Profile("me", ""), [], levels))[1:]]
        assert len(set(faces) - {None}) == 4
        for face, level in zip(faces, levels, strict=True):
            assert level_of(face) == level or level_of(face) not in STYLES


def test_a_match_whose_seats_name_no_character_keeps_its_faces():
    old = personas([Sitter(level="club")] * 4)
    assert [each.name for each in old] == ["Otto", "Rosa", "Tin", "The Owl"]
    new = personas(seating(Profile("me", ""), [], ["club"] * 3))[1:]
    assert {each.name for each in new} == {"Otto", "Finn", "Lulu"}


def test_the_card_that_goes_out_lies_outside_the_runs_on_show(player):
    staged(player, stacked("6S 7S 8S 4H 5H 6H 6H 7H 8H 3C 4C 5C 9D TD JD", "9S"))
    player.key(Key.Key_T)
    assert set(player.hand).difference(*player.tableau.melds) == {player.tableau.way_out().card}


def test_a_natural_deuce_has_no_badge_and_going_out_is_heard(player):
    staged(player, stacked("AD 2D 3D 7C 8C 9C 9H TH JH 5S 6S 7S QS JK 3H", "KS"))
    heard = []
    player.table.animator.cued.connect(heard.append)
    player.key(Key.Key_T)
    assert [str(p.face) for p in player.table.cards.picture.places if p.stands_for] == ["JK"]
    player.key(Key.Key_G)
    player.wait_for_turn()
    assert heard == [Cue.DRAW, Cue.KNOCK, Cue.WIN]


def test_the_finish_tells_the_match_hand_by_hand_and_shows_the_best_one(player):
    staged(player, stacked(NEARLY, "7S", seats=3))
    player.key(Key.Key_T)
    player.press("Go out for 11")
    player.sit_at(replace(player.record, game=player.record.game.resign(2)))
    player.press("Final score")
    items = "going out + a deuce + a joker + first turn"
    assert {"+11", "Your best hand was hand 1", "4-4-4-3, for 11", items} <= set(player.texts())
    runs = player.window.central.dialog.findChild(CardStrip).accessibleName().split(" / ")
    assert sorted(len(run.split()) for run in runs) == [3, 4, 4, 4]
