"""The trainer's command line."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

import torch

from ginapp.engine.gin.rules import PRESETS
from ginapp.engine.problems import Problem
from ginapp.players.gin.weights import SHIPPED
from ginapp.training.checkpoint import Pupil
from ginapp.training.duel import duel
from ginapp.training.run import STAGES, CannotRun, Run
from ginapp.training.stage import Setup
from ginapp.wording.problems import explain

BAD_INPUT, INTERRUPTED = 2, 130
WIDTH = 384


def count(text: str) -> int:
    """`2e6` reads as well as `2000000`."""
    if not 0 <= float(text) < 2**53:
        raise ValueError(text)
    return int(float(text))


def positive(text: str) -> int:
    if not count(text):
        raise ValueError(text)
    return count(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m ginapp.training",
        description="Train Master's network. To resume a run, give the same command again.",
    )
    add = parser.add_argument
    add("output", type=Path, help="the weights file to write; OUTPUT.run/ keeps the run's state")
    add("--start", metavar="FILE", help='weights to go on from, or "shipped"; default: nothing')
    add("--width", type=positive, help=f"of new networks; default: {WIDTH}, or an old actor's")
    add("--imitate", type=count, default=0, metavar="MOVES", help="of an old actor at --start")
    add("--play", type=count, default=0, metavar="MOVES", help="self-play: player and critic")
    add("--scores", type=count, default=0, metavar="HANDS", help="count scores for match equity")
    add("--prices", type=count, default=0, metavar="POSITIONS", help="learn what each move does")
    add("--trials", type=count, default=0, metavar="CHOICES", help="accepted, and does nothing")
    add("--check", type=count, default=1000, metavar="GAMES", help="to play at the end")
    add("--against", metavar="FILE", help='in those: weights, or "shipped"; default: the baseline')
    add("--tables", type=positive, default=2048, help="played at once; default: %(default)s")
    add("--rate", type=float, default=3e-4, help="for --play and --prices; default: %(default)s")
    add("--device", choices=("cpu", "cuda"), default="cuda" if torch.cuda.is_available() else "cpu")
    add("--bfloat16", action="store_true", help="faster on a CPU that has it")
    add("--seed", type=count, default=0)
    return parser


def _read(name: str, width: int | None = None) -> Pupil:
    return Pupil.read(SHIPPED if name == "shipped" else Path(name), width)


def _train(args: argparse.Namespace) -> None:
    def begin() -> Pupil:
        torch.manual_seed(args.seed)
        if args.start is None:
            return Pupil.untrained(args.width or WIDTH)
        return _read(args.start, args.width)

    if args.trials:
        print("--trials does nothing: there is no referee to fit any more.", file=sys.stderr)
    device = torch.device(args.device)
    setup = Setup(args.tables, args.rate, device, args.bfloat16 or device.type == "cuda", args.seed)
    opponent = None
    if args.against is not None:  # read first, so that a wrong name costs no training
        other = _read(args.against)
        other.run_on(device, setup.bfloat16)
        opponent = other.teacher or other.networks.player
    run = Run(args.output, {name: getattr(args, name) for name in STAGES}, setup, begin)
    run.finish()
    if args.check:
        player, equity = run.pupil.networks.player, run.pupil.equity()
        share = duel(player, opponent, PRESETS["challenge"], equity, args.check)
        name = args.against or "the baseline"
        print(f"The player alone wins {share:.1%} of {args.check} games against {name}.")


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    args = parser.parse_args(argv)
    if args.device == "cuda" and not torch.cuda.is_available():
        parser.error("PyTorch finds no GPU")
    try:
        _train(args)
    except KeyboardInterrupt:
        print("Stopped. The same command goes on from the last save.", file=sys.stderr)
        return INTERRUPTED
    except Problem as problem:
        print(explain(problem), file=sys.stderr)
        return BAD_INPUT
    except (CannotRun, OSError) as error:
        print(f"Can't run: {error}", file=sys.stderr)
        return BAD_INPUT
    return 0
