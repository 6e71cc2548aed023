"""Says a line through the screen reader, if one is listening."""

import sys

from PySide6 import QtGui  # its accessibility classes are slow to load, so they wait for a line
from PySide6.QtWidgets import QWidget

from ginapp.wording.cards import aloud


def announce(source: QWidget, text: str) -> None:
    if not QtGui.QAccessible.isActive():
        return
    if sys.platform == "linux" and source.hasFocus():
        # Debian 12's Orca ignores announcements, but reads a new description of what has the focus.
        source.setAccessibleDescription(aloud(text))
    else:
        QtGui.QAccessible.updateAccessibility(
            QtGui.QAccessibleAnnouncementEvent(source, aloud(text))
        )
