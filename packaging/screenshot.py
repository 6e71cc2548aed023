"""Makes the README's picture from the real window: `python packaging/screenshot.py`."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from ginapp.controller.worker import Worker
from ginapp.engine.gin.table import Phase
from ginapp.engine.seeds import seeds_from
from ginapp.store.folders import Folders
from ginapp.store.settings import Speed
from ginapp.ui.selftest.robot import Robot
from ginapp.ui.shell.app import application
from ginapp.ui.shell.window import Window
from ginapp.ui.table.geometry import Spot

PICTURE = Path(__file__).resolve().parents[1] / "docs" / "table.png"


def worth_showing(robot: Robot) -> bool:
    """A few hands in, with two melds, a card just drawn, and one that the opponent took."""
    tableau = robot.tableau
    return (
        tableau.to_play(Phase.DISCARD)
        and all(tableau.view.table.scores)
        and len(tableau.arranged.melds) == 2
        and tableau.they_took is not None
    )


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application()
    with TemporaryDirectory() as folder:
        window = Window(Folders.at(Path(folder)), seeds_from(7), Worker())
        window.preferences.change(speed=Speed.OFF, muted=True)
        window.resize(1280, 800)
        window.show()
        robot = Robot(window)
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
        window.grab().save(str(PICTURE))
        window.close()


if __name__ == "__main__":
    main()
