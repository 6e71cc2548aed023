"""Whole games with no window."""


def play_out(match, players):
    while not match.record.game.over:
        if view := match.on_turn:
            match.play(view.seat, players[view.seat].move(view))
        else:
            match.next_hand()
    return match.record
