"""All that two computers say to each other.

Frames are MessagePack, over Magic Wormhole's Dilation. The host speaks first in each round:

- Agreeing: a `Wish` from each, with the same rules; a `CutShare` from each.
- A hand: `Ready` from each, but for the first hand; `Shuffled` three times; `Keys` from each;
  `Moved`, with `Keys` for a draw; `Shown` for a knock, and by the defender; lay-offs, and
  `TookBack`; `Opened` from each.
- At any point: `Void`, then `Opened` from each; `Claim`, to take the win; `Resign`, then `Noted`.

A discard is sent by name, not by place, so that it doesn't tell when the card was drawn. For the
cut, each side commits to a seed before it sees the other's.
"""

from typing import Annotated, TypeAlias

from msgspec import DecodeError, Meta, Struct, field, msgpack

from ginapp.link.faults import BadLink, Breach, LinkFault

VERSION = 2
LARGEST = 4096  # bytes in a frame

Count = Annotated[int, Meta(ge=0, lt=2**31)]
Text = Annotated[str, Meta(max_length=100)]
Block = Annotated[bytes, Meta(min_length=32, max_length=32)]
Blocks = Annotated[tuple[Block, ...], Meta(max_length=52)]
Seed = Annotated[bytes, Meta(min_length=16, max_length=16)]


class _Typed(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    pass


class _Message(_Typed, frozen=True):
    """A message that is a step of the game, and is saved before it is sent.

    A round is one agreement on the rules, or one hand.
    """

    round: Count


class Terms(Struct, frozen=True, forbid_unknown_fields=True):
    rules: Annotated[str, Meta(max_length=1000)]
    aids: bool
    promise: Block  # the hash of this side's `CutShare`
    time: Annotated[int, Meta(ge=0, lt=2**33)]


class Wish(_Message, frozen=True):
    """A message that proposes or accepts a game's terms, or declines if `terms` is None.

    A game begins once both sides have sent one with the same rules.
    """

    terms: Terms | None


class CutShare(_Message, frozen=True):
    seed: Seed


class Ready(_Message, frozen=True):
    """A message that says this side's player is ready for the next hand."""


class Shuffled(_Message, frozen=True):
    cards: Blocks


class Keys(_Message, frozen=True):
    keys: Blocks


class Moved(_Message, frozen=True):
    move: Text


class TookBack(_Message, frozen=True):
    card: Text


class Shown(_Message, frozen=True):
    """A message that shows a player's hand, without any card thrown face down."""

    cards: Text
    melds: Annotated[tuple[Text, ...], Meta(max_length=3)] = ()


class Opened(_Message, frozen=True):
    """A message that reveals the seed of this side's card keys, once the hand is over or void."""

    seed: Seed


class Void(_Message, frozen=True):
    """A message that calls the hand void.

    Both sides answer it with `Opened`, and replay the hand to see who was at fault.
    """

    breach: Breach = field(name="foul")


class Claim(_Message, frozen=True):
    """A message that claims the win after the other side's foul. It needs no answer."""


class Resign(_Message, frozen=True):
    pass


class Noted(_Message, frozen=True):
    """A message, sent in place of a move, that acknowledges the other side's resignation."""


Message: TypeAlias = (
    Wish
    | CutShare
    | Ready
    | Shuffled
    | Keys
    | Moved
    | TookBack
    | Shown
    | Opened
    | Void
    | Claim
    | Resign
    | Noted
)


class Hello(_Typed, frozen=True):
    """The first frame on a connection, with the sender's name and portrait.

    It also says how many of the receiver's messages the sender has, with a hash of the latest.
    """

    name: Text
    portrait: Text
    count: Count
    digest: Block


class Renamed(_Typed, frozen=True):
    name: Text
    portrait: Text


class Numbered(_Typed, frozen=True):
    number: Count
    message: Message


class Received(_Typed, frozen=True):
    count: Count


class OutOfStep(_Typed, frozen=True):
    pass


class Presence(_Typed, frozen=True):
    at_table: bool


class Phrase(_Typed, frozen=True):
    key: Text


Frame: TypeAlias = Hello | Renamed | Numbered | Received | OutOfStep | Presence | Phrase

_FRAMES: msgpack.Decoder[Frame] = msgpack.Decoder(Frame)
encode = msgpack.encode


def read_frame(content: bytes) -> Frame:
    try:
        return _FRAMES.decode(content if len(content) <= LARGEST else b"")
    except (DecodeError, UnicodeError, RecursionError) as error:
        raise LinkFault(BadLink.RUBBISH) from error
