"""The engine's answers about a position in gin: a move, advice, guessed hands and play-outs."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from ginapp.coach.gin.advice import Advice, Choice, advise
from ginapp.coach.gin.hidden_cards import likely_hands
from ginapp.coach.gin.play_out import PlayOut, play_out
from ginapp.coach.gin.pricing import check_belief
from ginapp.engine.cards import Mask, cards_in, write_cards
from ginapp.engine.gin.melds import best_arrangement
from ginapp.engine.gin.moves import BigGin, Knock, Move, move_name, parse_move, write_melds
from ginapp.engine.gin.table import Phase
from ginapp.engine.gin.view import View
from ginapp.engine.problems import Illegal, IllegalMove, InvalidInput, Problem
from ginapp.engine.typed_cards import parse_cards
from ginapp.players.gin.levels import is_strongest
from ginapp.players.gin.player import Player
from ginapp.players.gin.requests import HandsAsked, MoveAsked, PlayOutAsked
from ginapp.players.protocol import BadRequest
from ginapp.wording.gin.coach import sentences

Reply = dict[str, object]

DIGITS = 6
ASKED: dict[str, type[MoveAsked | HandsAsked | PlayOutAsked]] = {
    "move": MoveAsked,
    "hands": HandsAsked,
    "play_out": PlayOutAsked,
}


def about_a_position(
    view: View, asked: MoveAsked | HandsAsked | PlayOutAsked, player: Player
) -> Reply:
    if not view.my_turn:
        over = view.table.phase is Phase.OVER
        raise IllegalMove(Illegal.HAND_OVER if over else Illegal.NOT_YOUR_TURN)
    with _in_key("they_have"):
        they_have = parse_cards(asked.they_have)
        check_belief(view, they_have)
    if isinstance(asked, MoveAsked):
        return _move(view, they_have, asked, player)
    seed = Random(str(asked.seed)).getrandbits(63)  # NumPy takes no negative one
    if isinstance(asked, HandsAsked):
        hands = likely_hands(view, asked.count, seed, they_have)
        return {"hands": [write_cards(cards_in(hand)) for hand in hands]}
    with _in_key("try"):
        moves = tuple(_legal_move(view, text) for text in asked.moves)
    return _results(PlayOut(moves, tuple(play_out(view, moves, asked.deals, seed, they_have))))


@contextmanager
def _in_key(key: str) -> Iterator[None]:
    try:
        yield
    except Problem as cause:
        raise InvalidInput(BadRequest.IN_KEY, key=key, cause=cause) from cause


def _legal_move(view: View, text: str) -> Move:
    """Parse a legal move, or raise a `Problem`.

    A knock given without its melds gets those that leave the least deadwood.
    """
    move = parse_move(text)
    if isinstance(move, Knock) and not move.melds:
        move = view.knock_with(move.card)
    elif isinstance(move, BigGin) and not move.melds:
        move = BigGin(best_arrangement(view.held, view.table.wrap).melds)
    view.check(move)
    return move


def _move(view: View, they_have: Mask, asked: MoveAsked, player: Player) -> Reply:
    """Return the reply to a request for a move, with the coach's advice if asked for.

    `they_have` is the cards that the opponent is believed to hold. If it has any, or advice is
    asked for, the strongest computer player makes the coach's move.
    """
    follows = bool(asked.advice or they_have) and is_strongest(player)
    advice = advise(view, they_have, asked.check) if asked.advice or follows else None
    move = advice.best.move if advice and follows else player.move(view)
    reply: Reply = {"move": move_name(move)}
    if isinstance(move, Knock | BigGin):
        reply["melds"] = write_melds(move.melds)
    return reply | _advice(advice) if advice and asked.advice else reply


def _option(choice: Choice) -> Reply:
    points, outcomes, taken = choice.forecast
    return {
        "move": move_name(choice.move),
        "cost": round(choice.cost, DIGITS),
        "grade": choice.grade.name.lower(),
        "checked": choice.checked,
        "points": round(points, 2),
        "outcomes": {
            name: round(chance, DIGITS + 2) for name, chance in outcomes._asdict().items()
        },
        **({} if taken is None else {"taken": round(taken, DIGITS)}),
    }


def _advice(advice: Advice) -> Reply:
    return {
        "options": list(map(_option, advice.options)),
        "win_chance": round(advice.win_chance, DIGITS),
        "holds": {str(card): round(chance, DIGITS) for card, chance in advice.holds.items()},
        "close": advice.close,
        "why": sentences(advice.reasons),
        "read": sentences(advice.read.reasons),
    }


def _results(played: PlayOut) -> Reply:
    results = []
    for move in played.moves:
        (points, chance), lead = played.figures(move), played.lead(move, played.moves[0]).chance
        results.append(
            {
                "move": move_name(move),
                "points": round(points.mean, 2),
                "win_chance": round(chance.mean, DIGITS),
                "lead": round(lead.mean, DIGITS),
                "error": round(lead.error, DIGITS),
            }
        )
    return {"results": results}
