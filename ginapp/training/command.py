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
from ginapp.training.duel import against_baseline
from ginapp.training.run import CannotResume, Run
from ginapp.training.stage import Setup
from ginapp.training.trials import Frozen
from ginapp.wording.problems import explain

BAD_INPUT, INTERRUPTED = 2, 130
REFEREE_PASSES = 12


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
        description="Train Master's networks. To resume a run, give the same command again.",
    )
    add = parser.add_argument
    add("output", type=Path, help="the weights file to write; OUTPUT.run/ keeps the run's state")
    add("--start", metavar="FILE", help='weights to go on from, or "shipped"; default: nothing')
    add("--width", type=positive, default=256, help="of new networks; default: %(default)s")
    add("--play", type=count, default=0, metavar="MOVES", help="self-play: actor and critic")
    add("--scores", type=count, default=0, metavar="HANDS", help="count scores for match equity")
    add("--prices", type=count, default=0, metavar="POSITIONS", help="learn the prices of moves")
    add("--trials", type=count, default=0, metavar="CHOICES", help="fit the referee to so many")
    add(
        "--check",
        type=count,
        default=1000,
        metavar="GAMES",
        help="against the baseline, at the end",
    )
    add("--tables", type=positive, default=2048, help="played at once; default: %(default)s")
    add("--rate", type=float, default=3e-4, help="of learning in self-play; default: %(default)s")
    add("--device", choices=("cpu", "cuda"), default="cuda" if torch.cuda.is_available() else "cpu")
    add("--bfloat16", action="store_true", help="faster trials on a CPU that has it")
    add("--seed", type=count, default=0)
    return parser


def _train(args: argparse.Namespace) -> None:
    def begin() -> Pupil:
        if args.start is None:
            torch.manual_seed(args.seed)
            return Pupil.untrained(args.width)
        return Pupil.read(SHIPPED if args.start == "shipped" else Path(args.start))

    plan = {name: getattr(args, name) for name in ("play", "scores", "prices", "trials")}
    plan["referee"] = REFEREE_PASSES if args.trials else 0
    precision = torch.bfloat16 if args.bfloat16 else torch.float32
    setup = Setup(args.tables, args.rate, precision, Path(f"{args.output}.run"), args.seed)
    run = Run(args.output, plan, setup, begin, torch.device(args.device))
    run.finish()
    if args.check:
        frozen = Frozen(run.pupil.networks, precision)
        share = against_baseline(frozen, PRESETS["challenge"], run.pupil.equity(), args.check)
        print(f"The actor alone wins {share:.1%} of {args.check} games against the baseline.")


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
    except (CannotResume, OSError) as error:
        print(f"Can't run: {error}", file=sys.stderr)
        return BAD_INPUT
    return 0
