"""Gin's games as a table, for a spreadsheet."""

from pathlib import Path

from ginapp.coach.gin import COACH_VERSION
from ginapp.store.gin.csv_export import write_csv
from ginapp.store.gin.ledger import Ledger
from ginapp.ui.play.context import Context
from ginapp.ui.records.file_dialogs import ask_where
from ginapp.wording import tr


def ask_to_export_table(context: Context) -> None:
    def write(path: Path) -> None:
        write_csv(path, Ledger(context.history, COACH_VERSION).rows)

    note = tr("It lists gin games only: Continental matches are left out.")
    ask_where(context, tr("Export a table of games"), "games.csv", write, note)
