from datetime import datetime

from ginapp.controller.gin.daily import DailyMatch, first_difference
from ginapp.engine.gin.daily import BANK_OPENS as DAY
from ginapp.engine.gin.daily import PLAYER, deal_for
from ginapp.store.gin.daily import Attempt, DailyLog
from ginapp.store.history import History
from ginapp.wording.gin.daily import goal_words, share_text
from tests.support.daily import hands_of

NOW = datetime(2027, 1, 1, 20).astimezone()


def test_two_plays_part_at_the_players_first_other_move():
    (mine,), (masters,) = hands_of(DAY), hands_of(DAY, "master")
    at = first_difference(mine, masters)
    assert mine.hand.moves[:at] == masters.hand.moves[:at]
    assert mine.hand.moves[at] != masters.hand.moves[at]
    assert mine.hand.positions()[at].turn == PLAYER
    assert first_difference(masters, masters) is None


def test_a_star_lights_only_once_the_table_has_shown_its_move(tmp_path, request):
    history = History(tmp_path / "history.sqlite")
    request.addfinalizer(history.close)
    daily, shown = DailyMatch(DailyLog(history), DAY, lambda: NOW, print), []
    daily.watch(PLAYER, lambda event: shown.append(event.snapshot))
    for move in hands_of(DAY, "master")[0].hand.moves:
        if daily.on_turn:
            daily.play(daily.on_turn.seat, move)
    stars = [daily.deal.reached(daily.hands_at(snapshot)) for snapshot in shown]
    assert [*dict.fromkeys(stars)] == [(False,) * 3, (True, False, False), (True,) * 3]
    assert stars == sorted(stars)


def test_what_is_shared_is_the_goals_and_their_stars():
    deal, (first, _, last) = deal_for(DAY), goal_words(deal_for(DAY))
    assert share_text(Attempt(DAY, NOW, True, (True, True, False)), deal, 4).splitlines() == [
        "Gin Rummy, the deal of 1 January 2027",
        *(f"★ {first}", "★ Win the hand", f"☆ {last}"),
        "4 days in a row",
    ]
    graded = Attempt(DAY, NOW, True, (True,) * 4 + (False,), graded=True)
    assert share_text(graded, deal, 1).splitlines()[1:] == ["★★★★☆"]
