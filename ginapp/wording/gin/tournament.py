"""A tournament in words."""

from collections.abc import Sequence

from ginapp.engine.gin.standings import Standing, standings
from ginapp.engine.gin.table import other
from ginapp.engine.gin.tournament import Decided, Fixture, Format, Result, Tournament
from ginapp.engine.record import Sitter
from ginapp.engine.turns import Seat
from ginapp.wording import later, tr
from ginapp.wording.opponents import shortened, sitter_name, strength_title

_FORMATS = {Format.ROUND_ROBIN: later("Round robin"), Format.KNOCKOUT: later("Knockout")}
_LAST_ROUNDS = later("Final"), later("Semi-final"), later("Quarter-final")


def format_name(format: Format) -> str:
    return tr(_FORMATS[format])


def format_summary(format: Format, count: int) -> str:
    if format is Format.ROUND_ROBIN:
        return tr("Everyone meets everyone once: {games} games each.", games=count - 1)
    byes = (4 if count <= 4 else 8) - count
    if byes > 1:
        return tr("Lose once and you are out. The draw gives {byes} players a bye.", byes=byes)
    if byes:
        return tr("Lose once and you are out. The draw gives one player a bye.")
    return tr("Lose once and you are out.")


def entrant_names(entrants: Sequence[Sitter]) -> list[str]:
    """List the entrants' names, numbering any computer player that is entered again."""
    names = []
    for place, sitter in enumerate(entrants):
        name, number = sitter_name(sitter), entrants[:place].count(sitter) + 1
        names.append(tr("{name} {number}", name=name, number=number) if number > 1 else name)
    return names


def level_note(sitter: Sitter) -> str:
    return strength_title(sitter.level) if sitter.level else ""


def entrant_note(tournament: Tournament, entrant: int) -> str:
    if entrant in tournament.withdrawn:
        return tr("Withdrawn")
    return level_note(tournament.entrants[entrant])


def round_name(tournament: Tournament, number: int) -> str:
    if tournament.format is Format.KNOCKOUT:
        return tr(_LAST_ROUNDS[tournament.rounds - 1 - number])
    return tr("Round {number} of {rounds}", number=number + 1, rounds=tournament.rounds)


def pairing(tournament: Tournament, fixture: Fixture, longest: int = 20) -> str:
    """Name a fixture's two players, as `A v B`, with a person before a computer."""
    names = entrant_names(tournament.entrants)
    first, second = sorted(fixture.entrants, key=lambda e: bool(tournament.entrants[e].level))
    return tr(
        "{first} v {second}",
        first=shortened(names[first], longest),
        second=shortened(names[second], longest),
    )


def score_words(result: Result, seat: Seat) -> str:
    if result.how is Decided.WALKOVER:
        return tr("walkover")
    return f"{result.points[seat]}–{result.points[other(seat)]}"


def verdict(result: Result, seat: Seat) -> str:
    if result.winner == seat:
        return tr("Won")
    return tr("Resigned") if result.how is Decided.RESIGNED else tr("Lost")


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def record_words(line: Standing) -> str:
    return tr(
        "won {won}, lost {lost}, points {points}",
        won=line.won,
        lost=line.lost,
        points=signed(line.difference),
    )


def progress(tournament: Tournament) -> str:
    return tr(
        "{played} of {games} games played", played=len(tournament.results), games=tournament.games
    )


def tie_words(tournament: Tournament) -> str:
    """Explain the tie-break between a round robin's top two players, or return "" if none."""
    first, second, *_ = lines = standings(tournament)
    if tournament.format is Format.KNOCKOUT or first.won != second.won or second.place == 1:
        return ""
    if sum(line.won == first.won for line in lines) == 2:
        return tr("Level on wins, so their game with each other decided.")
    return tr("Level on wins, so their games with each other decided, and then the points.")


def champion_words(tournament: Tournament, champions: Sequence[int]) -> str:
    names = entrant_names(tournament.entrants)
    if not champions:
        return tr("Nobody is left to take the title")
    if len(champions) == 1:
        return tr("{name} is the champion", name=names[champions[0]])
    return tr(
        "{names} share the title", names=", ".join(shortened(names[c], 18) for c in champions)
    )
