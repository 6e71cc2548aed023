"""How soon a deal or a move with a friend is painted on both tables. Exits 1 on a miss.

    python -m tests.benchmarks.two_tables [--target 500]

Each window has a process of its own, as on two computers, and they meet at a relay on loopback.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic

from PySide6.QtTest import QTest

from ginapp.link.line import Line
from ginapp.ui.gin.friends import visit
from ginapp.ui.table.felt import Felt
from tests.support import two_windows as both
from tests.support.friends import relay
from tests.support.window import Player

DEAL, MOVE = 500, 100  # milliseconds: for every deal, and for 99 moves in 100
THINKING = 150  # milliseconds before each move


def progress(tableau):
    """Return how far the game on a table has gone, as a value that only grows."""
    if not tableau.snapshot:
        return ()
    table = tableau.view.table
    return tableau.snapshot.hand_number, len(table.history), bool(table.showdown) or tableau.ended


def meet(player, seat, code):
    both.open_lobby(player, "Join" if seat else "Invite", "Ben" if seat else "Anna")
    if seat:
        player.wait_for(code.exists, "the code")
        both.type_in(player, code.read_text())
        both.press(player, "Join")
        both.wait_to_read(player, "Anna invites you")
        both.press(player, "Accept")
    else:
        both.press(player, "Get a code")
        both.wait_to_read(player, "Give your friend this code")
        draft = code.with_suffix(".new")
        draft.write_text(next(text for text in player.texts() if text[:1].isdigit()))
        draft.rename(code)


def sit(seat, folder, url, target):
    """Play one side of a game. Return its moves, its calls for a deal and its paints, timed."""
    moves, deals, paints, paint = [], [], [], Felt.paintEvent

    def timed_paint(felt, event):
        paint(felt, event)
        paints.append((progress(felt.tableau), monotonic()))

    visit.Line, Felt.paintEvent = Line, timed_paint
    player = Player(
        Path(folder, str(seat)), friend_at_home=False, mailbox_server=url, target=target
    )
    meet(player, seat, Path(folder, "code"))
    while True:
        player.wait_for(lambda: both.may_move(player) or both.ended(player), "a turn")
        QTest.qWait(THINKING)
        before = progress(player.tableau)
        if player.record.game.over:
            break
        if both.ended(player):
            deals.append((before, monotonic()))
            player.table.intents.carry_on.emit()
        elif both.may_move(player) and not player.tableau.view.table.showdown:
            move = player.choose_move()
            moves.append((before, monotonic()))
            player.table.intents.play(move)
        player.wait_for(lambda at=before: progress(player.tableau) > at or at[2], "the move")
        if deals and deals[-1][0] == before:
            player.wait_for(lambda: not player.tableau.ended, "the deal")
    QTest.qWait(1000)
    player.close()
    return moves, deals, paints


def report(what, acts, tables, share, target):
    """Print the times from each act until both tables were painted with what followed it."""
    times = sorted(
        1000 * (max(next(t for at, t in paints if at > before) for paints in tables) - began)
        for before, began in acts
    )
    slow = times[round(share * (len(times) - 1))]
    print(f"{len(times)} {what}: median {median(times):.0f} ms, {share:.0%} within {slow:.0f} ms")
    return slow > target


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--target", type=int, default=500, help="the game's")
    args = parser.parse_args()
    pool = ProcessPoolExecutor(2, get_context("spawn"))
    with TemporaryDirectory() as folder, relay() as (_, url), pool:
        sides = [pool.submit(sit, seat, folder, url, args.target) for seat in (0, 1)]
        moves, deals, tables = zip(*(side.result() for side in sides), strict=True)
    missed = report("deals", map(max, *deals), tables, 1, DEAL)
    sys.exit(missed | report("moves", moves[0] + moves[1], tables, 0.99, MOVE))


if __name__ == "__main__":
    main()
