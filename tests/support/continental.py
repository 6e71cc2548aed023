"""Working Continental's table."""

from collections import Counter
from dataclasses import replace

from ginapp.controller.continental.match import new_record
from ginapp.engine.cards import Card
from ginapp.engine.continental.game import Game
from ginapp.engine.continental.moves import GoOut
from ginapp.engine.record import Sitter
from ginapp.engine.seeds import seeds_from
from ginapp.engine.turns import Discard
from ginapp.players.continental.levels import move_of
from ginapp.ui.table.geometry import Spot
from ginapp.ui.table.picture import Zone
from tests.support.window import Key


def at_the_table(player):
    player.wait_for_turn()
    return player


def new_match(open_window, others, hands=1, **settings):
    player = open_window(continental_seats=others, continental_hands=hands, **settings)
    player.menu("New game")
    player.press("Continental Rummy")
    player.press("New game")
    return at_the_table(player)


def staged(player, hand, practice=False):
    sitters = Sitter(), *[Sitter(level="club")] * (hand.table.seats - 1)
    record = replace(
        new_record(2, sitters, seeds_from(1)), game=Game(2, (hand,)), practice=practice
    )
    return player.sit_at(record)


def rows_of(player):
    """The hand as it is on the screen: the back row first, each from left to right."""
    poses, places = player.table.cards.picture.hand(), player.table.places
    rows = range(len(places.hand_ys))
    return [[str(c) for c in player.hand if places.row_at(poses[c].y) == row] for row in rows]


def faces_up(player):
    return {s.face for s in player.table.cards.sprites if isinstance(s.place.face, Card)}


def check_the_cards(player):
    """All 106 lie where the game has them, and none that is hidden from the seat is face up."""
    hand, sprites, seat = (
        player.record.game.hand,
        player.table.cards.sprites,
        player.tableau.view.seat,
    )
    heaps = Counter(sprite.place.heap for sprite in sprites)
    assert len(sprites) == 106
    assert all(sprite.pose == sprite.place.pose for sprite in sprites)
    assert heaps[Zone.STOCK, 0] == len(hand.stock)
    assert heaps[Zone.DISCARDS, 0] == len(hand.table.discards)
    assert all(heaps[Zone.THEIRS, s] == len(hand.held[s]) for s in player.tableau.others)
    assert set(player.hand) == set(hand.held[seat])
    public = {*hand.table.discards, *(card for card, _ in hand.table.known)}
    assert player.tableau.laid_down or faces_up(player) <= public | set(hand.held[seat])


def by_mouse(player, move):
    match move:
        case GoOut(card):
            player.drag(card, Spot.OUT)
        case _:
            player.play_by_mouse(move)


def by_keys(player, move):
    if isinstance(move, Discard):
        player.key(Key.Key_Home)
        for _ in range(player.tableau.order.index(move.card)):
            player.key(Key.Key_Right)
        player.key(Key.Key_Return)
    else:
        player.key(Key.Key_G if isinstance(move, GoOut) else Key[f"Key_{type(move).__name__[0]}"])


def play_hand(player, play):
    while player.tableau.in_play:
        before = player.tableau.view
        play(player, move_of("expert", before))
        assert player.table.curtain.down or player.tableau.view != before, player.line
        player.wait_for_turn()
        check_the_cards(player)
