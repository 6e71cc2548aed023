"""A game of any kind as `.gin` text."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC

from ginapp.engine.logged import AnyGame, G
from ginapp.engine.problems import Problem
from ginapp.engine.record import Annotation, Recorded, Sitter
from ginapp.store.notation.dialect import Dialect, R
from ginapp.store.notation.lines import (
    ABOVE,
    FIRST_VERSION,
    HEADING,
    LISTED_CARDS_VERSION,
    SEAT_LETTERS,
    VERSION,
    Line,
    note_key,
)
from ginapp.store.profiles import tidy_name

LONGEST_NAME = 200
IN_PLAY = "Hand {} is still being played, so it is left out."


def result_words(game: AnyGame) -> str:
    if game.resigned is not None:
        return f"{SEAT_LETTERS[game.resigned]} resigns"
    return "unfinished" if game.winner is None else f"{SEAT_LETTERS[game.winner]} wins"


def _sitter_words(sitter: Sitter) -> str:
    if sitter.level:
        return f"computer {sitter.level}"
    return f"player {tidy_name(sitter.name)[:LONGEST_NAME]}".strip()


def _heading(dialect: Dialect[G, R], record: Recorded[G], varied: bool) -> Iterator[str]:
    coded = all(deal.code for deal in record.game.deals)
    foul, head_start = dialect.foul(record.game), dialect.head_start(record.game)
    version = FIRST_VERSION if coded else LISTED_CARDS_VERSION
    yield f"Gin record {VERSION if foul or varied or head_start or record.place else version}"
    yield f"Game: {dialect.name}"
    yield f"Id: {record.id}"
    yield f"Started: {record.started.astimezone(UTC).isoformat(' ')}"
    yield f"Rules: {dialect.write_rules(record.game)}"
    if head_start:
        yield f"Head start: {head_start}"
    if record.place:
        yield f"Tour: {record.place}"
    for letter, sitter in zip(SEAT_LETTERS, record.sitters, strict=False):
        yield f"Seat {letter}: {_sitter_words(sitter)}"
    yield f"Owner: {SEAT_LETTERS[record.owner]}"
    if record.practice:
        yield "Practice: yes"
    if record.aids:
        yield f"Aids: {', '.join(sorted(aid.value for aid in record.aids))}"
    if record.cut_seed is not None:
        yield f"Cut: {record.cut_seed:032x}"
    if foul:
        yield f"Foul: {foul}"


def _notes(annotations: Iterable[Annotation]) -> list[str]:
    return [f"# {line}".strip() for each in annotations for line in each.note.splitlines()]


def _with_notes(lines: Iterable[str], notes: list[Annotation]) -> Iterator[str]:
    """Yield the record's lines, each followed by its notes, and then any notes left over."""
    for line in lines:
        yield line
        key = note_key(Line(0, line).key)
        yield from _notes(each for each in notes if each.key == key)
        notes = [each for each in notes if each.key != key]
    yield from _notes(notes)


def _deal(dialect: Dialect[G, R], game: G, number: int) -> Iterator[str]:
    yield f"Hand {number + 1}"
    if code := game.deals[number].code:
        yield f"Deal: {code}"
    yield f"Dealer: {SEAT_LETTERS[game.deals[number].dealer]}"
    yield from (f"{key}: {cards}" for key, cards in dialect.dealt(game, number))


def _asides(
    dialect: Dialect[G, R], game: G, number: int, annotations: Iterable[Annotation]
) -> defaultdict[int, list[str]]:
    """Return a hand's notes and variations as record lines, keyed by move number."""
    asides = defaultdict[int, list[str]](list)
    for each in sorted(annotations, key=lambda each: bool(each.line)):
        moves = min(each.moves, len(game.hands[number].moves))
        if each.line:
            with suppress(Problem):  # a practice game may have been played otherwise since
                line = dialect.read_line(game.rewound(number, moves), each.line)
                asides[moves].append(f"Line: {line}")
        asides[moves] += _notes([each])
    return asides


def _hand(dialect: Dialect[G, R], game: G, number: int, added: list[Annotation]) -> list[str]:
    on_outcome = [each for each in added if each.key == "outcome"]
    on_deal = [each for each in added if each.key not in ("", "outcome", "result")]
    asides = _asides(dialect, game, number, (each for each in added if not each.key))
    lines, writing = ["", *_with_notes(_deal(dialect, game, number), on_deal), *asides[0]], None
    for made, (seat, words) in enumerate(dialect.moves(game, number), 1):
        if seat == writing:
            lines[-1] += f", {words}"
        else:
            lines.append(f"{SEAT_LETTERS[seat]}: {words}")
        lines += asides[made]
        writing = None if asides[made] else seat
    if game.hands[number].over:
        lines += [
            f"Outcome: {dialect.outcome(game, number)}",
            f"# {dialect.standing(game, number)}",
        ]
    return lines + _notes(on_outcome)


def write_record(dialect: Dialect[G, R], record: Recorded[G]) -> str:
    """Write a game's record as text.

    A hand still in play is left out, because its deal code would reveal every card.
    """
    game, by_hand = record.game, defaultdict[int, list[Annotation]](list)
    for each in record.annotations:
        by_hand[each.hand].append(each)
    in_play = not game.over and not game.hands[-1].over
    numbers = range(len(game.hands) - in_play)
    hands = [line for number in numbers for line in _hand(dialect, game, number, by_hand[number])]
    heading = _heading(dialect, record, varied=any(line.startswith("Line:") for line in hands))
    lines = [
        *_notes(each for each in by_hand[HEADING] if each.key == ABOVE),
        *_with_notes(heading, [each for each in by_hand[HEADING] if each.key != ABOVE]),
        *hands,
        "",
        *[f"# {IN_PLAY.format(len(game.hands))}"] * in_play,
        f"Result: {result_words(game)}",
        *_notes(each for each in record.annotations if each.key == "result"),
    ]
    return "\n".join([*lines, ""])
