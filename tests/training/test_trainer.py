"""The parts that need PyTorch, which is an optional extra."""

# ruff: noqa: E402

import numpy as np
import pytest

pytest.importorskip("numba", reason="Numba has no wheel for an Intel Mac")
torch = pytest.importorskip("torch")

from ginapp.engine.gin.rules import PRESETS
from ginapp.players.gin import weights
from ginapp.players.gin.actions import TAKE, action_of
from ginapp.players.gin.master import Master
from ginapp.players.gin.shortlist import read, shortlist_clues
from ginapp.training import run
from ginapp.training.checkpoint import Pupil
from ginapp.training.command import main
from ginapp.training.evidence import clues_to
from ginapp.training.room import Room, play_all
from ginapp.training.selfplay import SelfPlay, advantages
from ginapp.training.trials import Frozen, run_trials
from tests.training.deals import same_deal

TINY = ["--width", "8", "--tables", "8", "--check", "0", "--device", "cpu"]


@pytest.fixture(scope="module", autouse=True)
def one_thread():
    torch.set_num_threads(1)


@pytest.mark.parametrize("preset", ["challenge", "tedesco"])
def test_the_trainer_sees_what_master_sees(preset):
    pupil, shipped, seen = Pupil.read(weights.SHIPPED), weights.shipped(), set()
    frozen, equity = Frozen(pupil.networks), pupil.equity()
    hand, fast = same_deal(PRESETS[preset], 2)
    room = Room(1, [PRESETS[preset]], equity, seed=0)
    while not (hand.over or hand.table.showdown):
        view = hand.view(hand.table.turn)
        moves = {action_of(move): move for move in view.legal_moves()}
        [reading] = read(shipped.actor, [view])
        best = next(iter(reading.logits))
        if len(moves) > 1:
            room.tables = fast.copy()
            for trial in (trials := run_trials(frozen, room, np.random.default_rng(3))):
                actions = [action for action in trial["actions"].tolist() if action >= 0]
                logits = np.array([reading.logits[action] for action in actions], np.float32)
                assert trial["logits"][: len(actions)] == pytest.approx(logits, abs=1e-3)
                clues = shortlist_clues(shipped.actor, reading, actions)
                fast_clues = clues_to(trials, frozen, equity)[0, : len(actions)]
                assert fast_clues == pytest.approx(clues, abs=0.02)  # trials keep 16-bit odds
                values = pupil.networks.referee.values(torch.tensor(clues), torch.tensor(logits))
                expected = shipped.referee.values(clues, logits)
                assert values.tolist() == pytest.approx(expected, abs=1e-5)
                seen.update(actions)
            play_all(fast, np.array([best]), equity)
        hand = hand.play(moves[best])
    assert TAKE in seen
    assert len(seen) > 5


def test_an_advantage_changes_sign_with_the_seat():
    # I discard, the opponent draws, and it knocks for one stake.
    rewards, onward = torch.tensor([[0.0], [0], [1]]), torch.tensor([[-1.0], [1], [0]])
    found = advantages(rewards, onward, torch.zeros(4, 1))
    assert found.flatten().tolist() == pytest.approx([-0.49, 0.7, 1])


def test_every_stage_from_nothing_gives_weights_that_play(tmp_path, capsys):
    output = tmp_path / "new" / "tiny.npz"
    stages = ["--play", "256", "--scores", "5", "--prices", "16", "--trials", "10"]
    assert main([str(output), *TINY, *stages, "--check", "2"]) == 0
    assert "of 2 games against the baseline" in capsys.readouterr().out
    trained = weights.load(output)
    view = same_deal(PRESETS["classic"], 1)[0].view(0)
    assert Master(trained).move(view) in view.legal_moves()
    assert trained.referee.verdict[0].any()


def test_a_stopped_run_goes_on_where_it_was(tmp_path, monkeypatch, capsys):
    starts, step = [], SelfPlay.step

    def stop_once(stage):
        starts.append((stage.done, bool(stage.optimizer.state)))
        if len(starts) == 2:
            raise KeyboardInterrupt
        step(stage)

    monkeypatch.setattr(run, "SAVE_EVERY", 0)
    monkeypatch.setattr(SelfPlay, "step", stop_once)
    command = [str(tmp_path / "tiny.npz"), *TINY, "--play"]
    assert [main([*command, "512"]) for _ in range(3)] == [130, 0, 0]
    assert starts == [(0, False), (256, True), (256, True)]
    assert main([*command, "1024"]) == 2
    assert "holds a run of" in capsys.readouterr().err


def test_a_start_from_the_shipped_weights_keeps_them(tmp_path):
    assert main([str(tmp_path / "copy.npz"), "--start", "shipped", *TINY]) == 0
    copy, shipped = map(weights.read_arrays, (tmp_path / "copy.npz", weights.SHIPPED))
    assert copy.keys() == shipped.keys()
    assert all((copy[name] == shipped[name]).all() for name in shipped)


def test_a_missing_start_is_named(tmp_path, capsys):
    assert main([str(tmp_path / "out.npz"), "--start", str(tmp_path / "gone.npz")]) == 2
    assert "gone.npz" in capsys.readouterr().err
