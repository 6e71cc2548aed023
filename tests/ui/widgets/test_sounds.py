"""Sounds: when they are cued, and that their absence does no harm."""

import sys
import wave
from array import array
from importlib.resources import files

import pytest

from ginapp.ui.widgets.sounds import Cue
from tests.support.window import CONTROL, SHIFT, Key


@pytest.mark.parametrize("cue", Cue)
def test_each_sound_is_short_quiet_and_free_of_clicks(cue):
    with wave.open(str(files("ginapp.resources") / "sounds" / f"{cue.value}.wav")) as file:
        samples = array("h", file.readframes(file.getnframes()))
        assert len(samples) < 1.6 * file.getframerate()
    assert 0.1 < max(map(abs, samples)) / 32768 <= 0.5
    assert abs(samples[0]) + abs(samples[-1]) < 20


def test_a_hand_cues_its_sounds_in_order(player):
    heard = []
    player.table.animator.cued.connect(heard.append)
    player.stage("7C 8C 9C 7D 8D 9D 7H 8H AC KS", "5C 6C 2D 3H TC TD TH 7S 8S QS", "9H")
    player.play_hand()
    assert heard == [Cue.DRAW, Cue.KNOCK, Cue.LAY_OFF, Cue.LAY_OFF, Cue.WIN]


@pytest.mark.parametrize("library", ["missing", "as it is here"])
def test_with_no_audio_the_game_is_silent_and_unharmed(open_window, monkeypatch, library):
    if library == "missing":
        monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    player = open_window(muted=False, volume=1, opponent="baseline").new_game()
    player.play_hand()
    assert (player.record.game.hand.over, player.window.central.notices.texts) == (True, [])


def test_mute_keeps_the_volume(open_window):
    player = open_window(muted=False, volume=1)
    player.key(Key.Key_M, CONTROL | SHIFT)
    assert player.window.sounds.volume == 0
    player.key(Key.Key_M, CONTROL | SHIFT)
    assert player.window.sounds.volume == 0.01
