"""Two windows that meet and play each other by mouse."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit


def says(player, words):
    return any(words in text for text in player.texts())


def wait_to_read(player, words):
    player.wait_for(lambda: says(player, words), repr(words))


def press(player, text):
    """Also a tile, whose words are labels."""
    player.wait_for(lambda: not player.window.motion.moving, "the dialog")
    QTest.qWait(1)
    tiles = [button for button in player.buttons() if button.accessibleName() == text]
    player.click(tiles[0]) if tiles else player.press(text)


def type_in(player, text):
    field = player.window.central.dialog.findChild(QLineEdit)
    field.selectAll()
    QTest.keyClicks(field, text)


def open_lobby(player, way, name):
    player.menu("Play a friend")
    press(player, way)
    if says(player, "Your name"):
        type_in(player, name)
        press(player, "Save")


def invite(host, guest, aids=False, names=("Anna", "Ben")):
    open_lobby(host, "Invite", names[0])
    if aids:
        press(host, "Allowed")
    press(host, "Get a code")
    wait_to_read(host, "Give your friend this code")
    open_lobby(guest, "Join", names[1])
    type_in(guest, next(text for text in host.texts() if text[:1].isdigit()))
    press(guest, "Join")
    wait_to_read(guest, f"{names[0]} invites you")


def may_move(player):
    still = not (player.table.animator.busy or player.window.motion.moving)
    return still and not player.window.central.dialog and player.tableau.to_play()


def move(player):
    before, chosen = player.tableau.view, player.choose_move()
    player.play_by_mouse(chosen)
    player.wait_for(lambda: player.tableau.view != before, str(chosen))


def ended(player):
    return player.tableau.ended and not player.table.animator.busy


def play_hand(*players, until=lambda: False):
    while not all(map(ended, players)) and not until():
        players[0].wait_for(
            lambda: any(map(may_move, players)) or all(map(ended, players)), "a turn"
        )
        for player in filter(may_move, players):
            move(player)
            break


def play_game(*players):
    play_hand(*players)
    while not players[0].record.game.over:
        for player in players:
            player.press("Next hand")
        players[0].wait_for(lambda: not any(each.tableau.ended for each in players), "the deal")
        play_hand(*players)
    for player in players:
        player.press("Final score")
