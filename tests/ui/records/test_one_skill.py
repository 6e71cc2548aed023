"""Every screen that tells skill agrees with the others, and with the command."""

import json
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from ginapp.cli.main import main
from ginapp.coach.gin import COACH_VERSION
from ginapp.players.roster import PEER_OF_LEVEL
from ginapp.store.gin import reviews
from ginapp.store.gin.ledger import Ledger
from ginapp.store.gin.reviews import Marks
from ginapp.store.gin.skill import LEVEL_ERROR_RATES
from ginapp.store.gin.statistics import statistics
from ginapp.store.notation.files import write_into
from ginapp.wording.opponents import character_name
from tests.support.histories import played, short
from tests.support.window import CONTROL, Key

TOO_EARLY = "It is too early to tell which opponent you play like. It takes more games."


def told(player):
    """The skill on the screen, in one label or in two."""
    texts = player.texts()
    found = (n for n, text in enumerate(texts) if "ou play like" in text)
    return " | ".join(" ".join(texts[n : n + 1 + (texts[n].count(".") == 1)]) for n in found)


def ledger(player):
    return Ledger(player.window.history, COACH_VERSION)


def agreed(player, folder, capsys):
    """Return the skill that the command, Home and the statistics all tell."""
    player.wait_for(lambda: all(row.marks for row in ledger(player).rows), "the reviews")
    for form in [], ["--json"]:
        assert main(["--data-dir", str(folder), "stats", *form]) == 0
    text, figures = capsys.readouterr().out.strip().rsplit("\n", 1)
    skill = next(line for line in text.splitlines() if "Plays like" in line).split("  ")[-1].strip()
    level = json.loads(figures)["plays_like"]
    assert skill.startswith(
        f"You play like {character_name(PEER_OF_LEVEL[level])}." if level else TOO_EARLY
    )
    for key in Key.Key_0, Key.Key_T:
        player.key(key, CONTROL)
        player.wait_for(lambda: told(player) == skill, f"{skill} after {key}")
    return skill


@pytest.mark.slow
def test_after_a_game_an_import_and_a_deletion(open_window, tmp_path, capsys):
    player = open_window(name_asked=True)
    history, faultless = player.window.history, Marks(99, 0, 0, 0, (), LEVEL_ERROR_RATES["master"])
    history.save(first := short(0))
    history.keep(lambda db, me: reviews.put(db, first.id, me, COACH_VERSION, faultless))
    assert agreed(player, tmp_path, capsys) == TOO_EARLY

    player.deal()
    player.wait_for_turn()
    player.key(Key.Key_H)
    player.play_hand()
    player.menu("Resign")
    player.press("Resign")
    player.wait_for(
        lambda: told(player).startswith("You play like"), "the result to follow the review"
    )
    on_the_result, ratings = told(player), statistics(ledger(player)).rating_series
    assert agreed(player, tmp_path, capsys) == on_the_result

    player.drop(
        write_into(tmp_path / "in", replace(played(0), id="f" * 32, started=datetime.now(UTC)))
    )
    player.wait_for(lambda: len(ledger(player).rows) == 3, "the import")
    assert agreed(player, tmp_path, capsys) not in (on_the_result, TOO_EARLY)
    assert statistics(ledger(player)).rating_series == ratings

    player.press("My games")
    player.press("Delete…")
    player.press("Delete")
    assert agreed(player, tmp_path, capsys) == on_the_result
    assert statistics(ledger(player)).rating_series == ratings
