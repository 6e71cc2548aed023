"""Makes the README's pictures from the real window: `python packaging/screenshot.py`.

The history in them is played here, with one of the levels in the player's seat.
"""

import os
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtTest import QTest

from ginapp.controller.gin.daily import played_by
from ginapp.controller.gin.exhibition import play_spell
from ginapp.controller.gin.match import new_record
from ginapp.controller.worker import Worker
from ginapp.engine.gin.daily import RULES, deal_for
from ginapp.engine.gin.game import Record
from ginapp.engine.gin.table import Phase
from ginapp.engine.record import Sitter
from ginapp.engine.seeds import seeds_from
from ginapp.store.folders import Folders
from ginapp.store.gin.daily import DailyLog
from ginapp.store.history import History
from ginapp.store.settings import Speed
from ginapp.ui.gin.daily.flow import now
from ginapp.ui.selftest.robot import Robot
from ginapp.ui.shell.app import application
from ginapp.ui.shell.window import Window
from ginapp.ui.table.geometry import Spot

PICTURES = Path(__file__).resolve().parents[1] / "docs" / "pictures"
PLAYER = "expert"
OPPONENTS = ("beginner",) * 2 + ("casual",) * 6
DAYS_AGO = 6, 4, 3, 2, 1, 0


def game_against(level: str, seed: int, history: History) -> Record:
    me = Sitter(history.profile.name, None, history.profile.id)
    record = new_record(RULES, (me, Sitter(level=level)), seeds_from(seed))
    return play_spell(record, (PLAYER, level), seed, spell=60)


def fill(history: History) -> None:
    history.profiles.rename(history.profile.id, "Robin")
    history.profiles.set_portrait(history.profile.id, "fox")
    for seed, level in enumerate(OPPONENTS):
        record = game_against(level, seed, history)
        history.save(replace(record, started=record.started - timedelta(len(OPPONENTS) - seed)))
    log = DailyLog(history)
    for time in (now() - timedelta(days) for days in DAYS_AGO):
        log.save(time.date(), played_by(PLAYER, deal_for(time.date())), time)


def worth_showing(robot: Robot) -> bool:
    """Whether the table shows a score, two melds, a card just drawn and one the opponent took."""
    tableau = robot.tableau
    return (
        tableau.to_play(Phase.DISCARD)
        and all(tableau.view.table.scores)
        and len(tableau.arranged.melds) == 2
        and tableau.they_took is not None
    )


def play_into_a_game(robot: Robot) -> None:
    robot.press("New game")
    robot.wait_for_turn()
    while not worth_showing(robot):
        if robot.tableau.in_play:
            robot.play_by_mouse(robot.choose_move())
        elif robot.tableau.seen.winner is None:
            robot.press("Next hand")
        else:
            robot.press("Final score")
            robot.press("Rematch")
        robot.wait_for_turn()
    robot.click(min(robot.tableau.view.discards().items(), key=lambda each: each[1])[0])
    robot.hover(Spot.KNOCK)
    robot.wait_for_turn()


def take_pictures(window: Window) -> None:
    robot = Robot(window)

    def take(name: str) -> None:
        QTest.qWait(300)
        window.grab().save(str(PICTURES / f"{name}.jpg"), quality=88)

    QTest.qWait(8000)  # for the coach to review the history
    play_into_a_game(robot)
    take("table")
    robot.press("Home")
    take("home")
    robot.press("The result")
    take("daily")
    games = (game_against("club", seed, window.history) for seed in range(100, 200))
    close_win = next(g for g in games if g.game.winner == 0 and g.game.sheet.points()[1] > 70)
    window.history.save(close_win)
    window.navigator.resume(close_win)
    robot.wait_for_turn()
    robot.press("Final score")
    take("result")
    robot.press("Home")
    QTest.qWait(300)
    robot.press("Map")
    take("tour")


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application()
    with TemporaryDirectory() as folder:
        folders = Folders.at(Path(folder))
        with closing(History(folders.history)) as history:
            fill(history)
        window = Window(folders, seeds_from(7), Worker())
        window.preferences.change(speed=Speed.OFF, muted=True)
        window.resize(1200, 820)
        window.show()
        take_pictures(window)
        window.close()


if __name__ == "__main__":
    main()
