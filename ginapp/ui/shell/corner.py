"""The buttons that are always in sight: home, the settings, and the side panel's."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QMainWindow, QWidget

from ginapp.ui.play.central import CentralWidget
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.layouts import row
from ginapp.ui.widgets.pictures import emblem
from ginapp.ui.widgets.theme import px
from ginapp.wording import tr


class CornerButtons(QWidget):
    def __init__(
        self,
        window: QMainWindow,
        central: CentralWidget,
        home: Callable[[], None],
        settings: Callable[[], None],
    ) -> None:
        super().__init__(window)
        self._bar, self._central = window.menuBar(), central
        self._fold = Button("", central.toggle_panel, "quiet")
        self._signed = {
            "house": Button(tr("Home"), home, "quiet"),
            "gear": Button(tr("Settings"), settings, "quiet"),
        }
        buttons = self._fold, *self._signed.values()
        for button in buttons:
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(row(*buttons, gap=0))
        if self._bar.isNativeMenuBar():  # a Mac's shows no widget
            window.statusBar().addPermanentWidget(self)
            window.statusBar().setSizeGripEnabled(False)
        else:
            self._bar.setCornerWidget(self)
        self._fold.hide()
        for change in (
            central.first_painted,
            central.side_changed,
            central.covered,
            central.uncovered,
        ):
            change.connect(self._label)

    def _label(self) -> None:
        central = self._central
        if not central.painted:
            return
        self._fold.setText(tr("Hide panel ›") if central.unfolded else tr("‹ Show panel"))
        self._fold.setVisible(bool(central.side and not central.dialog))
        for name, button in self._signed.items():
            button.setIcon(emblem(name, px(16), self.devicePixelRatio()))
            button.setIconSize(QSize(px(16), px(16)))
        self.adjustSize()
        if not self._bar.isNativeMenuBar():
            self._bar.setCornerWidget(self)  # again, for its new width
        self.show()
