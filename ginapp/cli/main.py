"""The command line. Each command imports its code only when it runs, so the window opens fast."""

import argparse
import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from ginapp import __version__
from ginapp.cli import friend_arguments
from ginapp.engine.problems import Problem
from ginapp.players.gin.levels import LEVELS, STRONGEST, player_for
from ginapp.players.gin.player import Style
from ginapp.players.protocol import PATIENCE
from ginapp.store.folders import Folders
from ginapp.wording.problems import explain

BAD_INPUT = 2
INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"{self.prog}: {message}\n")


def _play(args: argparse.Namespace) -> int:
    gc.disable()  # start-up makes little garbage; `run` turns the collector on again
    from ginapp.ui.shell.app import run

    return run(Folders.at(args.data_dir), args.record_file)


def _selftest(args: argparse.Namespace) -> int:
    from ginapp.ui.selftest.run import run

    return run()


def _engine(args: argparse.Namespace) -> int:
    from ginapp.cli.engine import serve

    name = f"{args.level}/{args.style}" if args.style else args.level
    serve(player_for(name, args.seed), sys.stdin.buffer, sys.stdout)
    return 0


def _arena(args: argparse.Namespace) -> int:
    from ginapp.cli import arena
    from ginapp.controller.gin.arena import Contest

    rules = arena.rules_from(args.rules)
    contest = Contest((args.a, args.b), rules, args.games, args.seed, args.timeout)
    result = arena.play(contest, args.jobs, args.record and arena.recorder(args.record))
    print(arena.as_json(result) if args.json else arena.as_text(result))
    return 0


def _review(args: argparse.Namespace) -> int:
    from ginapp.cli import review

    record = review.read_gin_file(args.file)
    hands = review.review(record)
    print(review.as_json(hands) if args.json else review.as_text(record.game, hands))
    return 0


def _import(args: argparse.Namespace) -> int:
    from ginapp.cli.records import run_import

    run_import(Folders.at(args.data_dir), args.files)
    return 0


def _export(args: argparse.Namespace) -> int:
    from ginapp.cli.records import run_export

    run_export(Folders.at(args.data_dir), args.folder)
    return 0


def _backup(args: argparse.Namespace) -> int:
    from ginapp.cli.records import run_backup

    run_backup(Folders.at(args.data_dir), args.file)
    return 0


def _restore(args: argparse.Namespace) -> int:
    from ginapp.cli.records import run_restore

    run_restore(Folders.at(args.data_dir), args.file)
    return 0


def _stats(args: argparse.Namespace) -> int:
    from ginapp.cli.stats import report

    sys.stdout.buffer.write(report(Folders.at(args.data_dir), args.form).encode())
    sys.stdout.flush()
    return 0


def _count(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 7 and int(text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to 9999999")
    return int(text)


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) <= 3600:
            return float(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a time of up to 3600 seconds")


def _parser() -> argparse.ArgumentParser:
    common = _Parser(add_help=False)
    common.add_argument(
        "--data-dir",
        type=Path,
        metavar="DIR",
        default=argparse.SUPPRESS,  # or a command's default would undo a value given before it
        help="keep settings and history in this folder instead of the platform's",
    )
    parser = _Parser(
        prog="ginapp",
        description="Gin Rummy. With no command, opens the game; with FILE.gin, that record.",
        parents=[common],
    )
    parser.add_argument("--version", action="version", version=f"ginapp {__version__}")
    parser.set_defaults(run=_play)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, parents=[common])

    engine = command("engine", "answer JSON requests on standard input, one a line")
    levels = ", ".join(LEVELS)
    engine.add_argument("--level", default=STRONGEST, help=f"{levels}; default: %(default)s")
    engine.add_argument("--style", choices=[*map(str, Style)], help="default: none")
    engine.add_argument("--seed", type=int, default=0, help="fixes the player's random choices")
    engine.set_defaults(run=_engine)

    arena = command("arena", "play two computer players against each other")
    arena.add_argument("a", metavar="A", help=f"{levels}, LEVEL/STYLE, or cmd:COMMAND")
    arena.add_argument("b", metavar="B", help="its opponent")
    arena.add_argument("--games", type=_count, required=True, metavar="N")
    arena.add_argument("--rules", default="classic", metavar="R", help="a preset, or JSON options")
    arena.add_argument("--seed", type=int, default=0, metavar="N", help="fixes the deals")
    arena.add_argument("--record", type=Path, metavar="DIR", help="write a .gin file for each game")
    arena.add_argument("--json", action="store_true", help="print the result as JSON")
    arena.add_argument("--jobs", type=_count, default=0, metavar="N", help="default: one a core")
    arena.add_argument(
        "--timeout",
        type=_seconds,
        default=PATIENCE,
        metavar="SECONDS",
        help="for a cmd: player's move; default: %(default)g, and three times that for its first",
    )
    arena.set_defaults(run=_arena)

    review = command("review", "the coach's review of a .gin record, from its owner's seat")
    review.add_argument("file", type=Path, metavar="FILE")
    review.add_argument("--json", action="store_true", help="print every decision, as JSON")
    review.set_defaults(run=_review)

    importing = command("import", "add .gin records to the current profile's history")
    importing.add_argument(
        "files", nargs="+", type=Path, metavar="FILE", help="or a folder of them"
    )
    importing.set_defaults(run=_import)

    exporting = command("export", "write the current profile's games as .gin records")
    exporting.add_argument("folder", type=Path, metavar="DIR")
    exporting.set_defaults(run=_export)

    for name, run, summary in (
        ("backup", _backup, "write the whole history and the settings to one file"),
        ("restore", _restore, "replace the history and the settings with a backup's"),
    ):
        whole = command(name, summary)
        whole.add_argument("file", type=Path, metavar="FILE")
        whole.set_defaults(run=run)

    stats = command("stats", "print the current profile's statistics")
    forms = stats.add_mutually_exclusive_group()
    for form, summary in ("json", "as one JSON object"), ("csv", "as a table, one row a game"):
        forms.add_argument(f"--{form}", dest="form", action="store_const", const=form, help=summary)
    stats.set_defaults(run=_stats, form="text")

    friend_arguments.add_commands(command)

    selftest = command("selftest", "play one hand through the real window, on throwaway data")
    selftest.set_defaults(run=_selftest)
    return parser


def _arguments(words: Sequence[str]) -> argparse.Namespace:
    """Parse the command line. A `.gin` file given without a command opens in the app."""
    early = _Parser(add_help=False, prog="ginapp")
    early.add_argument("--data-dir", type=Path)
    known, rest = early.parse_known_args(words)
    record = Path(rest[0]) if len(rest) == 1 and rest[0].lower().endswith(".gin") else None
    if record or not rest:  # the window needn't wait for every command's options to be declared
        return argparse.Namespace(run=_play, data_dir=known.data_dir, record_file=record)
    return _parser().parse_args(words, argparse.Namespace(data_dir=None, record_file=None))


def main(argv: Sequence[str] | None = None) -> int:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):  # a pipe on Windows has few letters otherwise
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    args = _arguments(sys.argv[1:] if argv is None else argv)
    try:
        status: int = args.run(args)
        if sys.stdout:
            sys.stdout.flush()
    except Problem as problem:
        print(f"ginapp: {explain(problem)}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if error.errno != errno.EPIPE and (sys.platform, error.errno) != ("win32", errno.EINVAL):
            raise
        # The reader has gone. Without this, Python would complain again as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status
