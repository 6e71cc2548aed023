"""The protocol's `continental` request: whether fifteen cards go out, and for how much."""

import msgspec

from ginapp.engine.cards import write_cards
from ginapp.engine.continental.pack import face_of, parse_hand
from ginapp.engine.continental.runs import lay_out
from ginapp.engine.continental.scoring import WORTH, score
from ginapp.engine.typed_cards import Typed


class ContinentalRequest(msgspec.Struct, kw_only=True):
    hand: Typed
    first_turn: bool = False
    drew: bool = True


def going_out(request: ContinentalRequest) -> dict[str, object]:
    cards = parse_hand(request.hand)
    layout = lay_out(cards)
    if layout.distance:
        return {"out": False, "distance": layout.distance}
    paid = score(cards, request.first_turn, request.drew)
    return {
        "out": True,
        "points": paid.points,
        "runs": [write_cards(map(face_of, run.cards)) for run in layout.runs],
        "stands_for": [write_cards(slot.face for slot in run.slots) for run in layout.runs],
        "shape": "-".join(map(str, layout.shape)),
        "items": {item.value: WORTH[item] * times for item, times in paid.items},
    }
