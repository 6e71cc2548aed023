"""`.gin` text as a game of any kind. Every move is played, and all else that it says is checked."""

import re
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from hashlib import sha256
from typing import Generic

from ginapp.engine.logged import G
from ginapp.engine.problems import Illegal, IllegalMove, InvalidInput
from ginapp.engine.record import Aid, Annotation, Origin, Recorded, Sitter
from ginapp.engine.seeds import SEED_BYTES, seeds_from
from ginapp.engine.turns import Seat
from ginapp.players.faults import BadLevel
from ginapp.store.faults import BadRecord
from ginapp.store.notation.dialect import Dialect, R, agree, refused
from ginapp.store.notation.lines import FIRST_VERSION, HEADING, SEAT_LETTERS, VERSION, Reader
from ginapp.store.notation.writer import IN_PLAY, LONGEST_NAME, result_words
from ginapp.store.profiles import tidy_name

MOST_HANDS = 2000  # far beyond any real game; the sheet slows as it grows
_YEARS = range(1600, 9999)  # wherever a clock can be set
# Commas part the moves of a turn, but people put them between cards too.
_BEFORE_A_MOVE = re.compile(r",(?= ?[a-z_]{3})")


def _words(text: str) -> list[str]:
    return text.lower().replace(",", " ").split()


def _seed(key: str, text: str) -> int:
    if not re.fullmatch(r"[0-9a-fA-F]{32}", text):
        raise refused(key, text, "0123456789abcdef" * 2)
    return int(text, 16)


def _started(text: str) -> datetime:
    with suppress(ValueError):
        time = datetime.fromisoformat(text.upper())
        if time.year in _YEARS:
            return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
    raise refused("Started", text, "2026-03-01 19:30:00+01:00")


def _sitter(key: str, text: str, levels: Collection[str]) -> Sitter:
    kind, _, name = text.partition(" ")
    if kind.lower() == "player" and len(name) <= LONGEST_NAME:
        return Sitter(tidy_name(name))
    if kind.lower() != "computer":
        raise refused(key, text, "player Ann")
    if name.lower() not in levels:
        stem = name.lower().partition("/")[0]  # a level's styles are listed only if it was named
        near = [each for each in levels if "/" not in each or each.startswith(f"{stem}/")]
        raise InvalidInput(BadLevel.UNKNOWN, name=name, known=near)
    return Sitter(level=name.lower())


def _practice(text: str | None) -> bool:
    if text is not None and text.lower() not in ("yes", "no"):
        raise refused("Practice", text, "yes")
    return text is not None and text.lower() == "yes"


def _aids(text: str) -> frozenset[Aid]:
    try:
        return frozenset(map(Aid, _words(text)))
    except ValueError:
        raise refused("Aids", text, ", ".join(aid.value for aid in Aid)) from None


def read_kind(reader: Reader, known: Collection[str]) -> str:
    """Read a record's first two lines, and return the name of its card game."""
    first = reader.take().text if reader.next else ""
    if not (found := re.fullmatch(r"gin record ([1-9][0-9]{0,8})", first.lower())):
        raise InvalidInput(BadRecord.NOT_A_RECORD, version=FIRST_VERSION)
    if int(found[1]) > VERSION:
        raise InvalidInput(BadRecord.NEWER, version=found[1])
    if (kind := reader.required("Game")).lower() not in known:
        raise refused("Game", kind, next(iter(known)))
    return kind.lower()


class RecordReader(Generic[G, R]):
    """Reads the rest of a record, after `read_kind`."""

    def __init__(self, reader: Reader, dialect: Dialect[G, R]) -> None:
        self._reader, self._dialect = reader, dialect
        self._letters: dict[str, Seat] = {}
        self._annotations: list[Annotation] = []

    def record(self) -> Recorded[G]:
        reader = self._reader
        game_id = None if (text := reader.optional("Id")) is None else _seed("Id", text)
        started = None if (text := reader.optional("Started")) is None else _started(text)
        rules = self._dialect.read_rules(reader.required("Rules"))
        rules = self._dialect.read_head_start(reader, rules)
        place, sitters = self._place(), self._sitters()
        owner = self._seat("Owner", reader.required("Owner"))
        practice = _practice(reader.optional("Practice"))
        aids = _aids(reader.optional("Aids") or "")
        cut = reader.optional("Cut")
        cut_seed = None if cut is None else _seed("Cut", cut)
        with_foul = self._dialect.read_foul(reader)
        self._keep_notes(None)
        game = self._game(rules, game_id or 0, with_foul)
        self._keep_notes(game)
        if game_id is None:
            names = [sitter.level or f"player {sitter.name}" for sitter in sitters]
            game_id = self._id_for(game, str(started), *names, str(owner))
        name, started = f"{game_id:032x}", started or datetime.now(UTC).replace(microsecond=0)
        record = Recorded(
            name, started, sitters, owner, cut_seed, game, Origin.IMPORTED, practice, aids
        )
        return replace(record, annotations=tuple(self._annotations), place=place)

    def _keep_notes(self, game: G | None, line: str = "", ours: str = "") -> None:
        """Attach the comments just read to the game's present move, or to the variation `line`.

        Comments that the app itself writes, such as `ours`, are dropped.
        """
        place = (len(game.hands) - 1, len(game.hands[-1].moves)) if game else (HEADING, 0)
        own = _words(ours), _words(IN_PLAY.format(len(game.hands) + 1 if game else 1))
        found = [Annotation(*place, line)] * bool(line)
        for key, text in self._reader.notes:
            if note := "\n".join(
                x for x in text.split("\n") if not x or _words(x) not in own
            ).strip():
                after_a_move = line or key in self._letters
                found[: bool(line)] = []
                found.append(Annotation(*place, line, note, "" if after_a_move else key))
        self._reader.notes.clear()
        self._annotations += found

    def _id_for(self, game: G, *heading: str) -> int:
        """Derive a game's id by hashing its heading, rules and first hand.

        The hand is hashed in a standard form, so the way that it was typed doesn't matter.
        """
        dialect = self._dialect
        first = [f"{a} {b}" for a, b in (*dialect.dealt(game, 0), *dialect.moves(game, 0))]
        text = "\n".join([*heading, dialect.write_rules(game), *first])
        return int.from_bytes(sha256(text.encode(errors="replace")).digest()[:SEED_BYTES])

    def _place(self) -> str:
        if not (places := self._dialect.places) or (text := self._reader.optional("Tour")) is None:
            return ""
        if text.lower() not in places:
            raise refused("Tour", text, places[0])
        return text.lower()

    def _sitters(self) -> tuple[Sitter, ...]:
        counts, sitters = self._dialect.seat_counts, []
        for seat, letter in enumerate(SEAT_LETTERS[: max(counts)]):
            key = f"Seat {letter}"
            text = self._reader.required(key) if seat < min(counts) else self._reader.optional(key)
            if text is None:
                break
            sitters.append(_sitter(key, text, self._dialect.levels))
            self._letters[letter.lower()] = seat
        return tuple(sitters)

    def _seat(self, key: str, text: str) -> Seat:
        if text.lower() not in self._letters:
            raise refused(key, text, "A")
        return self._letters[text.lower()]

    def _game(self, rules: R, game_id: int, with_foul: Callable[[G], G]) -> G:
        reader, game = self._reader, None
        while not reader.next or reader.next.key != "result":
            game = self._hand(rules, game)
        said = reader.take().value
        # Left in its first hand, it comes without cards. Any will do, since it can't be resumed.
        game = game or self._dialect.start(rules, len(self._letters), next(seeds_from(game_id)), 0)
        game = with_foul(game)
        match _words(said):
            case [letter, "resigns"]:
                game = game.resign(self._seat("Result", letter))
        agree(_words(said) == _words(result_words(game)), said, result_words(game))
        return game

    def _hand(self, rules: R, before: G | None) -> G:
        """Read the next hand of the text, and return the game after it."""
        reader, game = self._reader, self._deal(rules, before)
        self._keep_notes(game)
        while reader.next and reader.next.key in (*self._letters, "line"):
            line = reader.take()
            moves = _BEFORE_A_MOVE.split(line.value.lower())
            if line.key == "line":
                written = ", ".join(move.replace(",", " ") for move in moves)
                self._keep_notes(game, self._dialect.read_line(game, written))
                continue
            for text in moves:
                game = self._play(game, self._letters[line.key], text.strip())
            self._keep_notes(game)
        if reader.next and not reader.next.value.lower().endswith("resigns"):
            self._dialect.check_left(game)
        if (said := reader.optional("Outcome")) is not None:
            if not game.hands[-1].over:
                raise IllegalMove(Illegal.HAND_NOT_OVER)
            truth = self._dialect.outcome(game, len(game.hands) - 1)
            agree(_words(said) == _words(truth), said, truth)
            self._keep_notes(game, ours=self._dialect.standing(game, len(game.hands) - 1))
        return game

    def _deal(self, rules: R, game: G | None) -> G:
        reader, dialect, seats = self._reader, self._dialect, len(self._letters)
        number, line = len(game.hands) + 1 if game else 1, reader.take()
        if line.key != f"hand {number}" or line.value:
            raise InvalidInput(BadRecord.EXPECTED_HAND, number=number, text=line.text)
        if number > MOST_HANDS:
            raise InvalidInput(BadRecord.TOO_MANY_HANDS, limit=MOST_HANDS)
        if game and (game.over or not game.hands[-1].over):
            raise IllegalMove(Illegal.GAME_OVER if game.over else Illegal.HAND_NOT_OVER)
        if dialect.may_list_cards and reader.next and reader.next.key != "deal":
            if (text := reader.optional("Dealer")) is None:
                raise InvalidInput(BadRecord.NO_DEAL, text=reader.take().text)
            return dialect.read_listed(reader, rules, game, self._seat("Dealer", text))
        deal = dialect.read_code(reader.required("Deal"), seats)
        game = (
            game.next_hand(deal.seed)
            if game
            else dialect.start(rules, seats, deal.seed, deal.dealer)
        )
        dealer = game.deals[-1].dealer
        if dealer != deal.dealer:
            raise InvalidInput(BadRecord.WRONG_DEALER, seat=SEAT_LETTERS[dealer])
        if (text := reader.optional("Dealer")) is not None:
            agree(self._seat("Dealer", text) == dealer, text, SEAT_LETTERS[dealer])
        for key, cards in dialect.dealt(game, number - 1):
            if (text := reader.optional(key)) is not None:
                agree(dialect.read_cards(text) == dialect.read_cards(cards), text, cards)
        return game

    def _play(self, game: G, seat: Seat, text: str) -> G:
        hand, (verb, _, rest) = game.hands[-1], text.partition(" ")
        if seat != hand.turn and not hand.over:
            raise InvalidInput(BadRecord.OUT_OF_TURN, seat=SEAT_LETTERS[hand.turn])
        picks_up = verb in ("draw", "take")
        return self._dialect.play(game, verb if picks_up else text, rest * picks_up)
