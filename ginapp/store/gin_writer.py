"""A game of gin as `.gin` text."""

from collections.abc import Iterator
from datetime import UTC
from itertools import groupby

from ginapp.engine.cards import cards_in, write_cards
from ginapp.engine.game import Game
from ginapp.engine.hand import Hand
from ginapp.engine.moves import Draw, Move, Take, write_move
from ginapp.engine.record import Record, Sitter
from ginapp.engine.rules import ALLOWED, PRESETS, Rules
from ginapp.engine.sheet import Entry, Sheet
from ginapp.engine.table import SEATS
from ginapp.store.gin_text import SEAT_LETTERS, VERSION
from ginapp.store.profiles import tidy_name

KIND = "gin rummy"
LONGEST_NAME = 200
WORDS = {"yes": True, "no": False, "off": None}


def rules_words(rules: Rules) -> str:
    """The nearest preset, then the options that differ from it."""

    def differences(preset: str) -> list[str]:
        return [o for o in ALLOWED if getattr(rules, o) != getattr(PRESETS[preset], o)]

    def word(value: object) -> object:
        return next((word for word, meaning in WORDS.items() if meaning is value), value)

    preset = min(PRESETS, key=lambda name: len(differences(name)))
    return ", ".join([preset, *(f"{o} {word(getattr(rules, o))}" for o in differences(preset))])


def outcome_words(entry: Entry) -> str:
    if entry.winner is None:
        return entry.ending.value
    return f"{entry.ending.value}, {SEAT_LETTERS[entry.winner]} scores {entry.points}"


def result_words(game: Game) -> str:
    if game.resigned is not None:
        return f"{SEAT_LETTERS[game.resigned]} resigns"
    return "unfinished" if game.winner is None else f"{SEAT_LETTERS[game.winner]} wins"


def _sitter_words(sitter: Sitter) -> str:
    if sitter.level:
        return f"computer {sitter.level}"
    return f"player {tidy_name(sitter.name)[:LONGEST_NAME]}".strip()


def _move_words(before: Hand, move: Move) -> str:
    match move:
        case Draw():
            return f"draw {before.stock[0]}"
        case Take():
            return f"take {before.table.discards[-1]}"
        case _:
            return write_move(move)


def _heading(record: Record) -> Iterator[str]:
    yield f"Gin record {VERSION}"
    yield f"Game: {KIND}"
    yield f"Id: {record.id}"
    yield f"Started: {record.started.astimezone(UTC).isoformat(' ')}"
    yield f"Rules: {rules_words(record.game.rules)}"
    for letter, sitter in zip(SEAT_LETTERS, record.sitters, strict=False):
        yield f"Seat {letter}: {_sitter_words(sitter)}"
    yield f"Owner: {SEAT_LETTERS[record.owner]}"
    if record.practice:
        yield "Practice: yes"
    if record.aids:
        yield f"Aids: {', '.join(sorted(aid.value for aid in record.aids))}"
    if record.cut_seed is not None:
        yield f"Cut: {record.cut_seed:032x}"


def _hand(game: Game, number: int) -> Iterator[str]:
    hand = game.hands[number]
    yield ""
    yield f"Hand {number + 1}"
    yield f"Deal: {game.deals[number].code}"
    yield f"Dealer: {SEAT_LETTERS[hand.table.dealer]}"
    for seat in SEATS:
        yield f"Cards {SEAT_LETTERS[seat]}: {write_cards(cards_in(hand.dealt[seat]))}"
    yield f"Upcard: {hand.table.upcard}"
    steps = zip(hand.positions(), hand.moves, strict=False)
    for seat, turn in groupby(steps, lambda step: step[0].table.turn):
        yield f"{SEAT_LETTERS[seat]}: {', '.join(_move_words(*step) for step in turn)}"
    if hand.over:
        sheet = Sheet(game.rules, game.sheet.entries[: number + 1])
        yield f"Outcome: {outcome_words(sheet.entries[-1])}"
        yield "# " + " / ".join("A {}, B {}".format(*sheet.points(c)) for c in sheet.columns)


def write_text(record: Record) -> str:
    """A hand still in play is left out: its deal code would show every card."""
    game, lines = record.game, list(_heading(record))
    in_play = not game.over and not game.hand.over
    for number in range(len(game.hands) - in_play):
        lines += _hand(game, number)
    lines.append("")
    if in_play:
        lines.append(f"# Hand {len(game.hands)} is still being played, so it is left out.")
    return "\n".join([*lines, f"Result: {result_words(game)}", ""])
