import subprocess

import pytest

from ginapp.cli.main import main
from ginapp.store.notation.files import read_file
from tests.support.friends import GINAPP, relay, without_owner


def test_host_and_join_play_a_game_through_a_relay(tmp_path, capsys):
    rules = '{"target": 25, "eleven_card_deal": true}'
    with relay() as (_, url):
        options = ["--level", "baseline", "--server", url, "--record"]
        command = [*GINAPP, "host", "--rules", rules, *options, tmp_path / "host"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as host:
            try:
                code = host.stdout.readline().upper().split("-")
                assert main(["join", *code, *options, str(tmp_path / "guest")]) == 0
                assert host.wait(60) == 0
            finally:
                host.kill()
    (first,), (second,) = ((tmp_path / side).iterdir() for side in ("host", "guest"))
    assert without_owner(first.read_text()) == without_owner(second.read_text())
    game = read_file(second).game
    assert game.over
    assert game.rules.eleven_card_deal
    assert capsys.readouterr().out.startswith(f"baseline {'won' if game.winner else 'lost'}")


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["join", "optic", "--level", "club", "--server", "localhost"], "A code is a number"),
        (["host", "--level", "club", "--server", ""], "is not a server's address"),
        (["host", "--level", "wizard", "--server", "localhost"], "No level is called"),
    ],
)
def test_bad_input_is_refused_before_anything_is_dialled(words, told, capsys, monkeypatch):
    monkeypatch.setattr("ginapp.cli.friends.Line", None)
    assert main(words) == 2
    assert told in capsys.readouterr().err
