from dataclasses import replace

import pytest

from ginapp.engine.record import Sitter
from ginapp.store.faults import BadProfile, Fault
from ginapp.store.gin.ledger import Ledger
from tests.support.histories import at, fault_of, short


def between(record, *profiles):
    return replace(record, sitters=tuple(Sitter(each.name, None, each.id) for each in profiles))


def test_there_is_a_default_profile_that_cannot_be_the_last_to_go(history):
    assert history.profiles.all() == [history.profile]
    history.save(short(0))
    assert fault_of(history.profiles.delete, history.profile.id) is BadProfile.LAST
    assert history.ids() == [short(0).id]


def test_each_profile_has_its_own_games_and_the_choice_is_remembered(open_history, history):
    history.save(at(short(0), 0, 2))
    ann = history.profiles.create("  Ann\n\tLee ")
    history.profiles.switch(ann.id)
    history.save(at(short(1), 0, 2))
    later = open_history()
    assert (later.profile.name, later.unfinished()) == ("Ann Lee", [short(1).id])


def test_a_game_stays_with_the_profile_that_began_it(history):
    history.save(at(short(0), 0, 2))
    first = history.profile
    history.profiles.switch(history.profiles.create("Ann").id)
    history.save(short(0))
    assert history.ids() == []
    history.profiles.switch(first.id)
    assert history.ids() == [short(0).id]


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        (" \0", BadProfile.NAME_LENGTH),
        ("x" * 41, BadProfile.NAME_LENGTH),
        ("ANN", BadProfile.NAME_TAKEN),
    ],
)
def test_a_bad_name_is_refused(history, name, kind):
    history.profiles.create("Ann")
    assert fault_of(history.profiles.create, name) is kind
    assert fault_of(history.profiles.rename, history.profile.id, name) is kind


def test_a_shared_game_shows_from_each_side_and_outlives_one_profile(history):
    ann, bo = map(history.profiles.create, ("Ann", "Bo"))
    shared = between(short(0), ann, bo)
    history.save(shared)
    assert history.ids() == []
    bo = history.profiles.rename(bo.id, "Bob")
    for seat, (me, them) in enumerate([(ann, bo), (bo, ann)]):
        history.profiles.switch(me.id)
        assert history.load(shared.id) == replace(between(shared, ann, bo), owner=seat)
        (row,) = Ledger(history, 1).rows
        assert (row.facts.won, row.facts.opponent.name) == (shared.game.winner == seat, them.name)
    history.save(short(1))
    history.profiles.delete(bo.id)
    assert (history.profile, history.ids()) == (ann, [shared.id])
    assert fault_of(history.load, short(1).id) is Fault.GAME_GONE
    assert fault_of(history.profiles.switch, bo.id) is BadProfile.GONE


def test_a_game_is_saved_though_another_window_has_deleted_the_profile(open_history, history):
    ann = history.profiles.create("Ann")
    history.profiles.switch(ann.id)
    open_history().profiles.delete(ann.id)
    history.save(short(0))
    assert (history.ids(), history.profiles.all()[-1]) == ([short(0).id], ann)
