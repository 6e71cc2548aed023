"""The parts that need PyTorch, which is an optional extra."""

# ruff: noqa: E402

import copy

import numpy as np
import pytest

pytest.importorskip("numba", reason="Numba has no wheel for an Intel Mac")
torch = pytest.importorskip("torch")

from ginapp.engine.gin.rules import PRESETS
from ginapp.players.gin import weights
from ginapp.players.gin.actions import FIRST_DISCARD, FIRST_KNOCK, TAKE
from ginapp.players.gin.forecast import Outcomes
from ginapp.players.gin.inputs import Fact, Inputs, Plane
from ginapp.players.gin.network import OUTCOMES, POINTS, POINTS_UNIT, TAKEN, WORTH, softmax
from ginapp.training import duel, muon, run
from ginapp.training.analysis import Analysis
from ginapp.training.checkpoint import Pupil
from ginapp.training.command import main
from ginapp.training.critic_inputs import CriticPlane
from ginapp.training.losses import divergence
from ginapp.training.model import Batch, Critic
from ginapp.training.old_actor import OldActor
from ginapp.training.room import BASELINE, Room
from ginapp.training.rulebook import mixed_rules
from ginapp.training.selfplay import SelfPlay, targets
from ginapp.training.stage import Setup
from ginapp.training.verdicts import Results

CPU = torch.device("cpu")
TINY = ["--width", "8", "--tables", "8", "--check", "0", "--device", "cpu"]


@pytest.fixture(scope="module", autouse=True)
def one_thread():
    torch.set_num_threads(1)


@pytest.fixture(scope="module")
def shipped():
    return Pupil.read(weights.SHIPPED)


@pytest.fixture(scope="module")
def sight(shipped):
    room = Room(200, mixed_rules(), shipped.equity(), seed=0)
    for _ in range(100):
        room.step(np.full(200, BASELINE))
    return room.look()


def players_inputs(sight):
    return list(map(Inputs, sight.planes[..., : len(Plane)], sight.facts[:, : len(Fact)]))


def test_the_player_is_the_one_that_the_game_runs(shipped, sight):
    with torch.no_grad():
        outputs, moves = shipped.networks.player.analysis(Batch.of(sight, CPU))
    seen = players_inputs(sight)
    logits, *others = map(np.array, zip(*weights.shipped().network(seen), strict=True))
    chances = softmax(np.where(sight.legal, logits, -np.inf))
    found = [outputs.log_chances.exp(), *outputs[1:], moves]
    for mine, expected in zip(found, [chances, *others], strict=True):
        np.testing.assert_allclose(mine, expected, atol=1e-3)


def test_a_verdict_is_mirrored_with_the_seat_and_stops_at_a_slip():
    def verdict(worth, **outcomes):
        return torch.tensor([[worth, 2 * worth, *Outcomes(**outcomes)]])

    # I discard, the opponent draws, and it goes gin for one stake.
    even, gin = verdict(0.0, no_score=1), verdict(1.0, gin=1)
    results = [Results(gin * (not onward), torch.tensor([onward])) for onward in (-1, 1, 0)]
    found = targets([even] * 4, results, torch.tensor([[True]] * 3))
    expected = [verdict(-0.49, their_gin=0.49, no_score=0.51), verdict(0.7, gin=0.7, no_score=0.3)]
    torch.testing.assert_close(found, torch.stack([*expected, gin]))
    slipped = targets([even] * 4, results, torch.tensor([[True], [False], [True]]))
    torch.testing.assert_close(slipped, torch.stack([even, even, gin]))


def test_the_analysis_agrees_with_the_rules_and_with_the_shipped_player(shipped):
    stage = Analysis(shipped, Setup(100, 0, CPU, bfloat16=False, seed=0), total=1, done=0)
    batch = Batch.of(stage._room.look(), CPU)
    truth, taken = stage._try_every_move(batch.legal)
    knocks = batch.legal[:, FIRST_KNOCK:]
    points = (2 * POINTS_UNIT * truth[:, FIRST_KNOCK:, POINTS]).round().clamp(-127, 127)
    assert knocks.any()
    assert (points == batch.planes[..., CriticPlane.KNOCK_POINTS])[knocks].all()
    assert truth[..., OUTCOMES].sum(2).numpy() == pytest.approx(batch.legal.float().numpy(), 1e-5)
    assert (taken[:, :FIRST_DISCARD] < 0).all()
    assert (taken[:, FIRST_KNOCK:] < 0).all()

    with torch.no_grad():
        outputs, moves = shipped.networks.player.analysis(batch)
    change = truth[..., WORTH] - (outputs.log_chances.exp() * truth[..., WORTH]).sum(1, True)
    # The critic sees the other hand and the card drawn, so they can't agree closely.
    assert np.corrcoef(change[batch.legal], moves[..., WORTH][batch.legal])[0, 1] > 0.3
    assert np.corrcoef(taken[taken >= 0], moves[..., TAKEN].sigmoid()[taken >= 0])[0, 1] > 0.3


@pytest.mark.skipif(not hasattr(torch.optim, "Muon"), reason="new in PyTorch 2.9")
def test_muon_moves_a_square_matrix_as_pytorchs_does():
    torch.manual_seed(0)
    critic = Critic(16)
    weight = critic.trunk.summary.weight
    first, twin = weight.detach().clone(), torch.nn.Parameter(weight.detach().clone())
    mine = muon.Muon(critic)
    theirs = torch.optim.Muon([twin], 0.01, muon.WEIGHT_DECAY, adjust_lr_fn="match_rms_adamw")
    for _ in range(3):
        for each in critic.parameters():
            each.grad = torch.randn_like(each) / 1000  # too small to be clipped
        twin.grad = weight.grad.clone()
        mine.step(0.01)
        theirs.step()
    assert (weight - twin).norm() < 0.05 * (twin - first).norm()


def test_a_duel_that_never_ends_is_a_tie(shipped, monkeypatch):
    monkeypatch.setattr(duel, "MOST_MOVES", 3)
    player = shipped.networks.player
    assert duel.duel(player, player, PRESETS["classic"], shipped.equity(), 4) == 0.5


@pytest.mark.parametrize("arithmetic", [[], ["--bfloat16"]])
def test_every_stage_from_nothing_gives_weights_that_load(arithmetic, sight, tmp_path, capsys):
    output = tmp_path / "new" / "tiny.npz"
    stages = ["--play", "256", "--scores", "5", "--prices", "16", "--trials", "10"]
    assert main([str(output), *TINY, *stages, *arithmetic, "--check", "2"]) == 0
    printed = capsys.readouterr()
    assert "of 2 games against the baseline" in printed.out
    assert "--trials does nothing" in printed.err
    trained = weights.load(output)
    [outputs] = trained.network(players_inputs(sight)[:1])
    assert outputs.holds.any()
    assert outputs.moves.any()
    assert (trained.hand_scores != Pupil.untrained(8).hand_scores).any()


@pytest.fixture
def old_file(tmp_path, shipped):
    """As the first releases wrote them, with an actor that loves to take."""
    torch.manual_seed(0)
    actor = {f"actor.{name}": each.numpy() for name, each in OldActor(8).state_dict().items()}
    actor["actor.overall.bias"][TAKE] = 30
    others = {"referee.verdict.bias": np.zeros(1), "hand_scores": shipped.hand_scores}
    np.savez(tmp_path / "old.npz", **actor, **others)
    return tmp_path / "old.npz"


def test_a_start_from_an_old_file_imitates_its_actor(old_file, sight, tmp_path, capsys):
    output, start, batch = tmp_path / "new.npz", Pupil.read(old_file), Batch.of(sight, CPU)
    command = [str(output), *TINY, "--start", str(old_file), "--imitate", "1500"]
    assert main([*command, "--check", "2", "--against", "shipped"]) == 0
    assert "0.0% of 2 games against shipped" in capsys.readouterr().out
    wanted = start.teacher.log_chances(batch)
    before, after = (
        divergence(pupil.networks.player.log_chances(batch), wanted).mean()
        for pupil in (start, Pupil.read(output))
    )
    assert after < 0.7 * before
    assert (weights.load(output).hand_scores == start.hand_scores).all()


def stop_at_second_step(monkeypatch, stage_type):
    """Returns a list that grows by the progress, and a copy of what is kept, before each step."""
    starts, step = [], stage_type.step

    def stop_once(stage):
        kept = {name: copy.deepcopy(each.state_dict()) for name, each in stage.kept.items()}
        for state in kept.values():
            state.get("adam", {}).pop("param_groups", None)
        starts.append((stage.done, kept))
        if len(starts) == 2:
            raise KeyboardInterrupt
        step(stage)

    monkeypatch.setattr(run, "SAVE_EVERY", 0)
    monkeypatch.setattr(stage_type, "step", stop_once)
    return starts


@pytest.mark.parametrize(
    ("option", "stage_type", "a_step"), [("--play", SelfPlay, 256), ("--prices", Analysis, 8)]
)
def test_a_stopped_run_goes_on(option, stage_type, a_step, tmp_path, monkeypatch, capsys):
    starts = stop_at_second_step(monkeypatch, stage_type)
    command = [str(tmp_path / "tiny.npz"), *TINY, option]
    assert [main([*command, str(2 * a_step)]) for _ in range(3)] == [130, 0, 0]
    assert [done for done, _ in starts] == [0, a_step, a_step]
    assert starts[1][1]["player"]["adam"]["state"]
    torch.testing.assert_close(starts[2][1], starts[1][1], rtol=0, atol=0)
    assert main([*command, "1024"]) == 2
    assert "holds a run of" in capsys.readouterr().err


def test_a_stopped_imitation_keeps_a_teacher_that_it_wrote_over(old_file, monkeypatch):
    starts = stop_at_second_step(monkeypatch, SelfPlay)
    monkeypatch.setattr(run, "MOVES_A_TABLE", 64)
    assert [main([str(old_file), *TINY, "--start", str(old_file)]) for _ in range(2)] == [130, 0]
    assert [done for done, _ in starts] == [0, 256, 256]


def test_an_old_trainers_run_is_named_and_left_alone(old_file, capsys):
    folder, before = old_file.with_suffix(".npz.run"), old_file.read_bytes()
    folder.mkdir()
    torch.save({"plan": {"trials": 10}, "done": {"trials": 5}}, folder / "state.pt")
    assert main([str(old_file), *TINY, "--trials", "10"]) == 2
    assert f"{folder} was left by another release" in capsys.readouterr().err
    assert old_file.read_bytes() == before


def test_a_start_from_the_shipped_weights_keeps_them(tmp_path):
    assert main([str(tmp_path / "copy.npz"), "--start", "shipped", *TINY]) == 0
    copy, shipped = map(weights.read_arrays, (tmp_path / "copy.npz", weights.SHIPPED))
    assert copy.keys() == shipped.keys()
    assert all((copy[name] == shipped[name]).all() for name in shipped)


@pytest.mark.parametrize("option", ["--start", "--against"])
def test_a_missing_file_is_named(option, tmp_path, capsys):
    assert main([str(tmp_path / "out.npz"), option, str(tmp_path / "gone.npz")]) == 2
    assert "gone.npz" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"inputs_version": 99}, "version 99"),
        ({"inputs_version": 2}, "damaged"),
        ({"hand_scores": np.zeros((5, 200))}, "hand_scores"),
        ({"actor.cards.bias": np.full(8, np.nan)}, "not a number"),
    ],
)
def test_an_unusable_start_says_why(change, words, old_file, tmp_path, capsys):
    np.savez(old_file, **weights.read_arrays(old_file) | change)
    assert main([str(tmp_path / "out.npz"), "--start", str(old_file)]) == 2
    assert words in capsys.readouterr().err


def test_imitation_needs_a_teacher(tmp_path, capsys):
    assert main([str(tmp_path / "out.npz"), *TINY, "--imitate", "10"]) == 2
    assert "--imitate needs --start" in capsys.readouterr().err
