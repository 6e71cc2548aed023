"""Makes the bank of puzzles. `docs/course.md` says how."""

import argparse
from pathlib import Path
from random import Random
from typing import TypeVar

import msgspec
from confirm import checked, confirmed
from easy import is_easy, looks_easy, without_easy_steps
from lessons import with_lessons
from lures import is_obscure, with_natural_lure
from quotas import next_to_try
from search import Candidate, search
from tqdm import tqdm
from trainers import SLOW, ready_position

from ginapp.coach.gin.puzzles import bank
from ginapp.coach.gin.trainers.ready import Ready

FILE = Path(__file__).resolve().parents[2] / "resources" / "puzzles.jsonl"
READY = FILE.with_name("trainers.jsonl")

T = TypeVar("T")


def read(path: Path, kind: type[T], first: int = 0) -> list[T]:
    lines = path.read_bytes().splitlines()[first:] if path.exists() else []
    return list(map(msgspec.json.Decoder(kind).decode, lines))


def append(path: Path, item: object) -> None:
    with path.open("ab") as file:
        file.write(msgspec.json.encode(item) + b"\n")


def find(work: Path, batches: int) -> None:
    """Search so many batches in all, going on from the last that was finished."""
    done = len(read(work / "batches.jsonl", int))
    for seed in tqdm(range(done, batches), disable=None):
        for candidate in list(search(Random(seed))):
            append(work / "candidates.jsonl", candidate)
        append(work / "batches.jsonl", seed)


def confirm(work: Path, hard: bool) -> None:
    """Try candidates until the quotas are full or none is left. Several may run at once."""
    candidates: list[Candidate] = []
    seen = 0
    (claims := work / "tried").mkdir(exist_ok=True)
    while True:
        found = read(work / "candidates.jsonl", Candidate, seen)
        seen += len(found)
        candidates += [each for each in found if not (hard and looks_easy(each.puzzle))]
        tried = {each.name for each in claims.iterdir()}
        untried = [each for each in candidates if each.puzzle.key not in tried]
        if not (candidate := next_to_try(untried, read(work / "kept.jsonl", Candidate))):
            return
        try:
            (claims / candidate.puzzle.key).touch(exist_ok=False)
        except FileExistsError:  # another process has just begun on it
            continue
        puzzle = confirmed(candidate.puzzle, candidate.plain)
        if puzzle and not (hard and is_easy(puzzle)):
            append(work / "kept.jsonl", msgspec.structs.replace(candidate, puzzle=puzzle))


def write(work: Path, again: bool) -> None:
    """Add the confirmed puzzles to the bank. `again` drops those that the coach now doubts."""
    kept = [each.puzzle for each in read(work / "kept.jsonl", Candidate)]
    puzzles = {each.key: each for each in bank()}
    puzzles |= {each.key: each for each in kept if each.key not in puzzles}
    tidied = (p if p.lesson else with_natural_lure(without_easy_steps(p)) for p in puzzles.values())
    sound = [
        each
        if each.shown
        else msgspec.structs.replace(each, easy=is_easy(each), obscure=is_obscure(each))
        for each in tqdm(tidied, total=len(puzzles), disable=None)
        if not again or each.shown or all(map(checked, each.steps))
    ]
    FILE.write_bytes(msgspec.json.Encoder().encode_lines(with_lessons(sound)))


def make_ready(count: int) -> None:
    """Add positions for the slower trainers, until each has so many."""
    for trainer in SLOW:
        done = sum(each.trainer is trainer for each in read(READY, Ready))
        for seed in tqdm(range(done, count), disable=None):
            append(READY, ready_position(trainer, seed))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["search", "confirm", "write", "trainers"])
    parser.add_argument("--work", type=Path, default=Path("build/puzzles"), help="for its progress")
    parser.add_argument("--batches", type=int, default=200, help="of hands, to search in all")
    parser.add_argument("--positions", type=int, default=60, help="for each trainer, in all")
    parser.add_argument("--hard", action="store_true", help="confirm none that is easy")
    parser.add_argument("--again", action="store_true", help="have the coach check each once more")
    args = parser.parse_args()
    args.work.mkdir(parents=True, exist_ok=True)
    if args.step == "search":
        find(args.work, args.batches)
    elif args.step == "confirm":
        confirm(args.work, args.hard)
    elif args.step == "trainers":
        make_ready(args.positions)
    else:
        write(args.work, args.again)


if __name__ == "__main__":
    main()
