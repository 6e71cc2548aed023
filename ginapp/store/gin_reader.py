"""`.gin` text as a game of gin. Every move is played, and whatever else it says is checked."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from ginapp.engine.cards import cards_in, parse_card, parse_cards, write_cards
from ginapp.engine.deals import Deal, seeds_from
from ginapp.engine.game import Game
from ginapp.engine.moves import Draw, Take, parse_move
from ginapp.engine.problems import Illegal, IllegalMove, InvalidInput
from ginapp.engine.record import Aid, Origin, Record, Sitter
from ginapp.engine.rules import Rules, read_rules
from ginapp.engine.table import SEATS, Seat
from ginapp.players.levels import LEVELS, BadLevel
from ginapp.store.faults import BadRecord
from ginapp.store.gin_text import SEAT_LETTERS, VERSION, Reader
from ginapp.store.gin_writer import KIND, LONGEST_NAME, WORDS, outcome_words, result_words
from ginapp.store.profiles import tidy_name

MOST_HANDS = 2000  # far beyond any real game; the sheet slows as it grows
_YEARS = range(1971, 3000)  # those that every platform can show in local time
_LETTERS = {SEAT_LETTERS[seat].lower(): seat for seat in SEATS}
# Commas part the moves of a turn, but people put them between cards too.
_BEFORE_A_MOVE = re.compile(r",(?= ?[a-z_]{4})")


def _words(text: str) -> list[str]:
    return text.lower().replace(",", " ").split()


def _refused(key: str, text: str, example: str) -> InvalidInput:
    return InvalidInput(BadRecord.VALUE, key=key, text=text, example=example)


def _agree(same: bool, text: str, truth: object) -> None:
    if not same:
        raise InvalidInput(BadRecord.DISAGREES, text=text, truth=truth)


def _seed(key: str, text: str) -> int:
    if not re.fullmatch(r"[0-9a-fA-F]{32}", text):
        raise _refused(key, text, "0123456789abcdef" * 2)
    return int(text, 16)


def _started(text: str) -> datetime:
    with suppress(ValueError):
        time = datetime.fromisoformat(text.upper())
        if time.year in _YEARS:
            return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
    raise _refused("Started", text, "2026-03-01 19:30:00+01:00")


def _rules(text: str) -> Rules:
    preset, *changes = (part.split() for part in text.lower().split(","))
    options: dict[str, object] = {"preset": " ".join(preset)}
    for change in changes:
        if len(change) != 2 or change[0] in options:
            raise _refused("Rules", text, "classic, gin_bonus 20, tie_undercuts yes")
        option, word = change
        options[option] = int(word) if re.fullmatch(r"[0-9]{1,9}", word) else WORDS.get(word, word)
    return read_rules(options)


def _sitter(key: str, text: str) -> Sitter:
    kind, _, name = text.partition(" ")
    if kind.lower() == "player" and len(name) <= LONGEST_NAME:
        return Sitter(tidy_name(name))
    if kind.lower() != "computer":
        raise _refused(key, text, "player Ann")
    if name.lower() not in LEVELS:
        raise InvalidInput(BadLevel.UNKNOWN, name=name, known=LEVELS)
    return Sitter(level=name.lower())


def _seat(key: str, text: str) -> Seat:
    if text.lower() not in _LETTERS:
        raise _refused(key, text, "A")
    return _LETTERS[text.lower()]


def _practice(text: str | None) -> bool:
    if text is not None and text.lower() not in ("yes", "no"):
        raise _refused("Practice", text, "yes")
    return text is not None and text.lower() == "yes"


def _aids(text: str) -> frozenset[Aid]:
    try:
        return frozenset(map(Aid, _words(text)))
    except ValueError:
        raise _refused("Aids", text, ", ".join(aid.value for aid in Aid)) from None


def _play(game: Game, seat: Seat, text: str) -> Game:
    verb, _, rest = text.strip().partition(" ")
    named = parse_card(rest) if rest and verb in ("draw", "take") else None
    move, hand = parse_move(verb if named else text.strip()), game.hand
    if seat != hand.table.turn and not hand.over:
        raise InvalidInput(BadRecord.OUT_OF_TURN, seat=SEAT_LETTERS[hand.table.turn])
    after = game.play(move)
    if named and isinstance(move, Draw | Take):
        card = hand.stock[0] if isinstance(move, Draw) else hand.table.discards[-1]
        _agree(named == card, rest.upper(), card)
    return after


def _check_deal(reader: Reader, game: Game) -> None:
    hand = game.hand
    if (text := reader.optional("Dealer")) is not None:
        _agree(_seat("Dealer", text) == hand.table.dealer, text, SEAT_LETTERS[hand.table.dealer])
    for seat, dealt in enumerate(hand.dealt):
        if (text := reader.optional(f"Cards {SEAT_LETTERS[seat]}")) is not None:
            _agree(parse_cards(text) == dealt, text, write_cards(cards_in(dealt)))
    if (text := reader.optional("Upcard")) is not None:
        _agree(parse_card(text) == hand.table.upcard, text, hand.table.upcard)


def _hand(reader: Reader, rules: Rules, game: Game | None) -> Game:
    """The game after the hand that comes next in the text."""
    number, line = len(game.hands) + 1 if game else 1, reader.take()
    if line.key != f"hand {number}" or line.value:
        raise InvalidInput(BadRecord.EXPECTED_HAND, number=number, text=line.text)
    if number > MOST_HANDS:
        raise InvalidInput(BadRecord.TOO_MANY_HANDS, limit=MOST_HANDS)
    if game and (game.over or not game.hand.over):
        raise IllegalMove(Illegal.GAME_OVER if game.over else Illegal.HAND_NOT_OVER)
    deal = Deal.from_code(reader.required("Deal"))
    game = game.next_hand(deal.seed) if game else Game.start(rules, deal)
    if game.deals[-1] != deal:
        raise InvalidInput(BadRecord.WRONG_DEALER, seat=SEAT_LETTERS[game.deals[-1].dealer])
    _check_deal(reader, game)
    while reader.next and reader.next.key in _LETTERS:
        line = reader.take()
        for text in _BEFORE_A_MOVE.split(line.value.lower()):
            game = _play(game, _LETTERS[line.key], text)
    if (said := reader.optional("Outcome")) is not None:
        if not game.hand.over:
            raise IllegalMove(Illegal.HAND_NOT_OVER)
        truth = outcome_words(game.sheet.entries[-1])
        _agree(_words(said) == _words(truth), said, truth)
    return game


def _game(reader: Reader, rules: Rules, game_id: int) -> Game:
    game = None
    while not reader.next or reader.next.key != "result":
        game = _hand(reader, rules, game)
    said = reader.take().value
    # Left in its first hand, it comes without cards. Any will do, since it can't be resumed.
    game = game or Game.start(rules, Deal(next(seeds_from(game_id)), 0))
    match _words(said):
        case [letter, "resigns"]:
            game = game.resign(_seat("Result", letter))
    _agree(_words(said) == _words(result_words(game)), said, result_words(game))
    if reader.next:
        raise InvalidInput(BadRecord.AFTER_THE_END, text=reader.take().text)
    return game


def _check_format(reader: Reader) -> None:
    first = reader.take().text if reader.next else ""
    if not (found := re.fullmatch(r"gin record ([1-9][0-9]{0,8})", first.lower())):
        raise InvalidInput(BadRecord.NOT_A_RECORD, version=VERSION)
    if int(found[1]) > VERSION:
        raise InvalidInput(BadRecord.NEWER, version=found[1])
    if (kind := reader.required("Game")).lower() != KIND:
        raise _refused("Game", kind, KIND)


def parse_text(text: str, path: Path | str) -> Record:
    """`path` names the text in an error."""
    reader = Reader(text)
    with reader.locating(path):
        _check_format(reader)
        game_id = _seed("Id", reader.required("Id"))
        started = _started(reader.required("Started"))
        rules = _rules(reader.required("Rules"))
        keys = [f"Seat {SEAT_LETTERS[seat]}" for seat in SEATS]
        sitters = tuple(_sitter(key, reader.required(key)) for key in keys)
        owner = _seat("Owner", reader.required("Owner"))
        practice = _practice(reader.optional("Practice"))
        aids = _aids(reader.optional("Aids") or "")
        cut = reader.optional("Cut")
        cut_seed = None if cut is None else _seed("Cut", cut)
        game = _game(reader, rules, game_id)
    return Record(
        f"{game_id:032x}", started, sitters, owner, cut_seed, game, Origin.IMPORTED, practice, aids
    )
