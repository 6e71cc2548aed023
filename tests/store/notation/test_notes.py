"""Notes and variations in a `.gin` record, and through the history."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from ginapp.cli.main import main
from ginapp.controller.gin.library import Library, annotated, annotations_of
from ginapp.controller.gin.move_rows import rows_of_study
from ginapp.controller.gin.study import Cursor
from ginapp.engine.gin.table import Phase
from ginapp.engine.gin.tree import deciding
from ginapp.engine.problems import InvalidInput
from ginapp.store.exchange import Arrival, add_games
from ginapp.store.notation.files import parse_text, write_text
from ginapp.wording.problems import explain
from tests.support.histories import short
from tests.support.student import lines_of

KEPT = Path(__file__).parents[1] / "kept"
TEXT = """\
# From the club's newsletter
Gin record 2
Game: gin rummy
Rules: modern
# We play big gin
Seat A: player Ann
Seat B: player Bob
Owner: A

Hand 1
# A fine start
Dealer: B
Cards A: 2C 3C 4C 5C 5H 6H 7H 9S 9C KS
Cards B: JC JD JH JS QC QD QH QS 8D 6S
Upcard: 9D
A: take 9D
# Result: <b>gin</b>
#
# at once
A: knock KS / 2C 3C 4C 5C / 5H 6H 7H / 9C 9D 9S
Outcome: gin, A scores 39
# A 39, B 0
# Bob said that I should have waited

Result: unfinished
# To be continued
"""


def without_id(text):
    lines = text.splitlines()
    return [line for line in lines if not line.startswith(("Id:", "Started:", "Cards"))]


def test_import_and_export_give_each_note_back_in_its_place(tmp_path):
    (tmp_path / "in.gin").write_text(TEXT)
    data = ["--data-dir", str(tmp_path / "data")]
    assert main([*data, "import", str(tmp_path / "in.gin")]) == 0
    assert main([*data, "export", str(tmp_path / "out")]) == 0
    (file,) = (tmp_path / "out").iterdir()
    assert without_id(file.read_text()) == without_id(TEXT)
    assert write_text(parse_text(file.read_text(), "")) == file.read_text()


def test_a_note_that_a_mailer_wrapped_and_quoted_is_whole():
    text = TEXT.replace("that I should have waited", "that I\nshould have\nwaited")
    quoted = "".join(f"> {line}\n" for line in text.splitlines())
    assert parse_text(quoted, "").annotations == parse_text(TEXT, "").annotations


@pytest.mark.parametrize("name", ["record-1.gin", "record-2.gin", "continental-1.gin"])
def test_the_writers_own_comments_are_no_notes_and_any_games_notes_are_kept(name):
    text = write_text(parse_text((KEPT / name).read_text("utf-8"), name))
    assert not parse_text(text, name).annotations
    noted = text.replace("\nB: ", "\n# Here\nB: ", 1)
    assert write_text(parse_text(noted, name)) == noted


def test_a_note_that_is_not_edited_keeps_its_place_when_a_line_is_added():
    record = parse_text(TEXT, "")
    study = annotated(record)
    assert study.go_to_move(0, 1).note == "Result: <b>gin</b>\n\nat once"
    study = study.play(study.state.view(0).legal_moves()[0]).with_note("Never")
    written = write_text(replace(record, annotations=tuple(annotations_of(study))))
    expected = TEXT.replace("record 2", "record 3").replace("9D\nA:", "9D\nLine: pass\n# Never\nA:")
    assert without_id(written) == without_id(expected)


@pytest.mark.parametrize("seed", range(4))
def test_random_lines_and_notes_survive_the_history_and_a_record(open_history, seed):
    history, dice = open_history(), Random(seed)
    record = short(seed) if seed else parse_text((KEPT / "record-2.gin").read_text("utf-8"), "")
    add_games(history, [Arrival.of(record)])
    study = Library(history).of_game(record)
    for turn in range(80):
        if not (view := deciding(study.state)) or dice.random() < 0.2:
            hand = dice.randrange(len(study.trees))
            study = study.go_to(Cursor(hand, dice.choice([p for p, _ in study.trees[hand].walk()])))
        elif dice.random() < 0.2:
            study = study.with_note(f"Line: é {turn}")
        else:
            study = study.play(dice.choice(view.legal_moves()))
    Library(history).save(study)

    library = Library(open_history())
    reopened = library.open(*library.box.all())
    assert (reopened.trees, reopened.cursor[:2]) == (study.trees, study.cursor[:2])
    text = write_text(history.load(record.id))
    assert text.startswith("Gin record 3")
    assert annotated(parse_text(text, "")).trees == study.trees
    add_games(history, [Arrival.of(parse_text(text, ""))])
    assert write_text(history.load(record.id)) == text


def test_a_game_that_comes_again_brings_its_new_notes(open_history):
    history, plain = open_history(), TEXT.replace("# A fine start\n", "")
    for text in plain, TEXT, plain:
        add_games(history, [Arrival.of(record := parse_text(text, ""))])
    assert set(history.load(record.id).annotations) == set(parse_text(TEXT, "").annotations)


def test_a_line_is_read_as_people_type_it_and_a_wrong_one_names_its_place():
    text = TEXT.replace("Upcard: 9D\n", "Upcard: 9D\nline: Take 9♦, Throw K♠, draw A♥\n")
    assert lines_of(annotated(parse_text(text, "")))[1] == "take, discard KS, draw AH"
    with pytest.raises(InvalidInput) as refused:
        parse_text(text.replace("Throw K♠", "Throw J♠"), "a.gin")
    assert "line 16" in explain(refused.value)
    assert "Move 2" in explain(refused.value)


def test_a_note_goes_to_the_line_that_is_lit_and_reopens_there_with_the_opponent(history):
    history.save(record := short(0))
    library = Library(history)
    study = library.of_game(record)
    while study.state.table.phase is not Phase.DISCARD:
        study = study.step(1)
    here, played = study.cursor.path, study.onward.move
    tried = next(move for move in deciding(study.state).legal_moves() if move != played)
    study = study.play(tried).go_along(here, tried).with_note("Safer")
    rows = rows_of_study(study, None)
    at = next(number for number, row in enumerate(rows) if row.note)
    assert (rows[at].depth, rows[at - 1].cells[-1].path) == (1, (*here, tried))
    assert study.go_along(here).note == ""
    library.save(study)
    (stored,) = library.box.all()
    opened = library.open(stored)
    assert (opened.cursor, opened.note) == (study.cursor, "Safer")
    assert stored.body.rival.level == record.sitters[1 - record.owner].level
