"""Gin Rummy's own words in a `.gin` record."""

import re
from collections.abc import Iterator

from ginapp.engine.cards import cards_in, write_cards
from ginapp.engine.gin.deals import Deal
from ginapp.engine.gin.game import Game
from ginapp.engine.gin.rules import ALLOWED, PRESETS, Rules, read_rules
from ginapp.engine.gin.score_sheet import ScoreSheet
from ginapp.engine.gin.table import SEATS
from ginapp.engine.turns import Seat
from ginapp.engine.typed_cards import parse_cards
from ginapp.players.gin.levels import LEVELS
from ginapp.store.notation.dialect import Dialect, refused
from ginapp.store.notation.lines import SEAT_LETTERS

WORDS = {"yes": True, "no": False, "off": None}


def rules_words(rules: Rules) -> str:
    """The nearest preset, then the options that differ from it."""

    def differences(preset: str) -> list[str]:
        return [o for o in ALLOWED if getattr(rules, o) != getattr(PRESETS[preset], o)]

    def word(value: object) -> object:
        return next((word for word, meaning in WORDS.items() if meaning is value), value)

    preset = min(PRESETS, key=lambda name: len(differences(name)))
    return ", ".join([preset, *(f"{o} {word(getattr(rules, o))}" for o in differences(preset))])


def _rules(text: str) -> Rules:
    preset, *changes = (part.split() for part in text.lower().split(","))
    options: dict[str, object] = {"preset": " ".join(preset)}
    for change in changes:
        if len(change) != 2 or change[0] in options:
            raise refused("Rules", text, "classic, gin_bonus 20, tie_undercuts yes")
        option, word = change
        options[option] = int(word) if re.fullmatch(r"[0-9]{1,9}", word) else WORDS.get(word, word)
    return read_rules(options)


class GinDialect(Dialect[Game, Rules]):
    name = "gin rummy"
    levels = LEVELS
    seat_counts = (len(SEATS),)

    def write_rules(self, game: Game) -> str:
        return rules_words(game.rules)

    def read_rules(self, text: str) -> Rules:
        return _rules(text)

    def start(self, rules: Rules, seats: int, seed: int, dealer: Seat) -> Game:
        return Game.start(rules, Deal(seed, dealer))

    def read_code(self, text: str, seats: int) -> Deal:
        return Deal.from_code(text)

    def dealt(self, game: Game, number: int) -> Iterator[tuple[str, str]]:
        hand = game.hands[number]
        for seat in SEATS:
            yield f"Cards {SEAT_LETTERS[seat]}", write_cards(cards_in(hand.dealt[seat]))
        yield "Upcard", str(hand.table.upcard)

    def read_cards(self, text: str) -> object:
        return parse_cards(text)

    def outcome(self, game: Game, number: int) -> str:
        entry = game.sheet.entries[number]
        if entry.winner is None:
            return entry.ending.value
        return f"{entry.ending.value}, {SEAT_LETTERS[entry.winner]} scores {entry.points}"

    def standing(self, game: Game, number: int) -> str:
        sheet = ScoreSheet(game.rules, game.sheet.entries[: number + 1])
        return " / ".join("A {}, B {}".format(*sheet.points(c)) for c in sheet.columns)


DIALECT = GinDialect()
