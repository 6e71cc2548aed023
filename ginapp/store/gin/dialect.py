"""Gin Rummy's own words in a `.gin` record."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from ginapp.engine.cards import Mask, cards_in, write_cards
from ginapp.engine.gin.deals import Deal, ListedDeal
from ginapp.engine.gin.foul import Foul, FoulKind
from ginapp.engine.gin.game import Game
from ginapp.engine.gin.line_text import with_line, write_line
from ginapp.engine.gin.moves import Knock, parse_move, write_move
from ginapp.engine.gin.recall import BadStory
from ginapp.engine.gin.rules import ALLOWED, HAND_SIZE, PRESETS, Rules, read_rules
from ginapp.engine.gin.score_sheet import ScoreSheet
from ginapp.engine.gin.table import SEATS, Phase
from ginapp.engine.gin.tree import Node
from ginapp.engine.problems import Invalid, InvalidInput
from ginapp.engine.turns import Draw, Seat
from ginapp.engine.typed_cards import parse_card, parse_cards
from ginapp.players.gin.levels import NAMES
from ginapp.store.faults import BadRecord
from ginapp.store.gin.tour import PLACES
from ginapp.store.notation.dialect import Dialect, refused
from ginapp.store.notation.lines import SEAT_LETTERS, Reader

WORDS = {"yes": True, "no": False, "off": None}


def rules_words(rules: Rules) -> str:
    """Write rules as the name of the nearest preset, then the options that differ from it."""

    def differences(preset: str) -> list[str]:
        return [o for o in ALLOWED if getattr(rules, o) != getattr(PRESETS[preset], o)]

    def word(value: object) -> object:
        return next((word for word, meaning in WORDS.items() if meaning is value), value)

    preset = min(PRESETS, key=lambda name: len(differences(name)))
    return ", ".join([preset, *(f"{o} {word(getattr(rules, o))}" for o in differences(preset))])


def rules_from_words(text: str) -> Rules:
    preset, *changes = (part.split() for part in text.lower().split(","))
    options: dict[str, object] = {"preset": " ".join(preset)}
    for change in changes:
        if len(change) != 2 or change[0] in options:
            raise refused("Rules", text, "classic, gin_bonus 20, tie_undercuts yes")
        option, word = change
        options[option] = int(word) if re.fullmatch(r"[0-9]{1,9}", word) else WORDS.get(word, word)
    return read_rules(options)


def _foul(text: str) -> Foul:
    kinds = "|".join(kind.value for kind in FoulKind)
    if not (
        found := re.fullmatch(rf"([ab]),? ?hand ([1-9][0-9]{{0,3}}),? ?({kinds})", text.lower())
    ):
        raise refused("Foul", text, "B, hand 3, false_void")
    return Foul(SEAT_LETTERS.index(found[1].upper()), int(found[2]) - 1, FoulKind(found[3]))


def _listed(reader: Reader, key: str, taken: Mask, due: int) -> Mask:
    """Read the dealt cards on the record line `key`.

    Raise `InvalidInput` unless there are exactly `due` of them, and none is in `taken`.
    """
    cards = parse_cards(_required(reader, key))
    if twice := cards_in(cards & taken):
        raise InvalidInput(Invalid.CARD_TWICE, card=twice[0])
    if (count := cards.bit_count()) != due:
        kind = BadStory.ELEVEN_DUE if due > HAND_SIZE else Invalid.CARD_COUNT
        raise InvalidInput(kind, name=key, count=count, due=due)
    return cards


def _required(reader: Reader, key: str) -> str:
    if (text := reader.optional(key)) is None:
        raise InvalidInput(BadRecord.NO_DEAL, text=reader.take().text)
    return text


class GinDialect(Dialect[Game, ScoreSheet]):
    """The parts of the text record format that are particular to gin.

    The rules are parsed into an empty `ScoreSheet`, which can also hold a head start.
    """

    name = "gin rummy"
    levels = NAMES
    seat_counts = (len(SEATS),)
    places = tuple(PLACES)
    may_list_cards = True

    def write_rules(self, game: Game) -> str:
        return rules_words(game.rules)

    def read_rules(self, text: str) -> ScoreSheet:
        return ScoreSheet(rules_from_words(text))

    def head_start(self, game: Game) -> str | None:
        points = game.sheet.head_start
        return "A {}, B {}".format(*points) if any(points) else None

    def read_head_start(self, reader: Reader, sheet: ScoreSheet) -> ScoreSheet:
        if (text := reader.optional("Head start")) is None:
            return sheet
        if not (found := re.fullmatch(r"a ?([0-9]{1,9}),? ?b ?([0-9]{1,9})", text.lower())):
            raise refused("Head start", text, "A 20, B 0")
        return replace(sheet, head_start=(int(found[1]), int(found[2])))

    def start(self, sheet: ScoreSheet, seats: int, seed: int, dealer: Seat) -> Game:
        return Game.start(sheet.rules, Deal(seed, dealer), sheet.head_start)

    def read_code(self, text: str, seats: int) -> Deal:
        return Deal.from_code(text)

    def read_listed(
        self, reader: Reader, sheet: ScoreSheet, game: Game | None, dealer: Seat
    ) -> Game:
        rules = sheet.rules
        if game and game.next_dealer != dealer:
            ways = [f"next_dealer {w}" for w in ALLOWED["next_dealer"] if w != rules.next_dealer]
            seat = SEAT_LETTERS[game.next_dealer]
            raise InvalidInput(BadRecord.NOT_THEIR_DEAL, seat=seat, options=ways)
        first = _listed(reader, "Cards A", 0, rules.cards_dealt(dealer == 0))
        dealt = first, _listed(reader, "Cards B", first, rules.cards_dealt(dealer == 1))
        text = _required(reader, "Upcard") if rules.turns_up_a_card else reader.optional("Upcard")
        rules.check_upcard(upcard := None if text is None else parse_card(text))
        deal = ListedDeal.of(dealer, dealt, upcard)
        return game.next_hand(deal) if game else Game.start(rules, deal, sheet.head_start)

    def play(self, game: Game, text: str, named: str) -> Game:
        if game.deals[-1].code:
            return super().play(game, text, named)
        hand, move = game.hand, parse_move(text)
        hand.table.check(move)
        if isinstance(move, Knock) and not move.melds:
            hand.view(hand.turn).check(whole := hand.view(hand.turn).knock_with(move.card))
            raise InvalidInput(BadRecord.MELDS_UNNAMED, example=write_move(whole))
        if move != Draw():
            return super().play(game, text, named)
        if not named:
            raise InvalidInput(BadRecord.DRAW_UNNAMED)
        if (card := parse_card(named)) not in game.hand.stock:
            raise InvalidInput(BadRecord.NOT_IN_STOCK, card=card)
        return game.draw(card)

    def read_line(self, game: Game, text: str) -> str:
        return write_line(*with_line(Node(game.hand), text))

    def foul(self, game: Game) -> str | None:
        if foul := game.foul:
            return f"{SEAT_LETTERS[foul.seat]}, hand {foul.hand + 1}, {foul.kind.value}"
        return None

    def read_foul(self, reader: Reader) -> Callable[[Game], Game]:
        text = reader.optional("Foul")
        foul = None if text is None else _foul(text)
        return lambda game: replace(game, foul=foul)

    def check_left(self, game: Game) -> None:
        if not game.deals[-1].code and game.hand.table.phase is Phase.LAY_OFF:
            raise InvalidInput(BadRecord.NOT_SETTLED, seat=SEAT_LETTERS[game.hand.turn])

    def dealt(self, game: Game, number: int) -> Iterator[tuple[str, str]]:
        hand = game.hands[number]
        for seat in SEATS:
            yield f"Cards {SEAT_LETTERS[seat]}", write_cards(cards_in(hand.dealt[seat]))
        if hand.table.upcard:
            yield "Upcard", str(hand.table.upcard)

    def read_cards(self, text: str) -> object:
        return parse_cards(text)

    def outcome(self, game: Game, number: int) -> str:
        entry = game.sheet.entries[number]
        if entry.winner is None:
            return entry.ending.value
        return f"{entry.ending.value}, {SEAT_LETTERS[entry.winner]} scores {entry.points}"

    def standing(self, game: Game, number: int) -> str:
        sheet = game.sheet.after(number + 1)
        return " / ".join("A {}, B {}".format(*sheet.points(c)) for c in sheet.columns)


DIALECT = GinDialect()
