"""A panel that slides in over the table and holds the keyboard until it is closed."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel, QLayout, QWidget

from ginapp.ui.widgets import theme
from ginapp.ui.widgets.confetti import Confetti
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.flow import height_for
from ginapp.ui.widgets.labels import label
from ginapp.ui.widgets.layouts import (
    STRETCH,
    Part,
    column,
    discard_widget,
    flow,
    framed,
    least_height,
    scrolling_page,
)
from ginapp.ui.widgets.motion import SLIDE, Motion, ease
from ginapp.ui.widgets.theme import Type, px, space
from ginapp.wording import tr


class Dialog(QWidget):
    """A panel over the table, with `content` that scrolls above a `footer` that stays in sight.

    Both are built again whenever the type scale changes.
    """

    closed = Signal()
    cancelled = Signal()  # by the player, just before it closes
    history_changed = Signal()  # while it is open
    frame_name = "panel"  # for the style sheet
    panel_width = 520
    panel_height = 0  # as its content needs
    lead = 0  # a shorter panel has its top where a centred panel of this height would
    closable = slides = True
    confetti: tuple[int, int] | None = None  # how many pieces, and for how long

    def __init__(self) -> None:
        super().__init__()
        self.panel: QFrame | None = None
        self.first_focus: QWidget | None = None
        self._page_buttons: QLayout | None = None
        self._arrived = 1.0
        self._motion: Motion | None = None
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def content(self) -> QLayout:
        raise NotImplementedError

    def footer(self) -> QLayout | None:
        return self._page_buttons

    def page(self, title: str, *parts: Part, buttons: Sequence[Button] = ()) -> QLayout:
        """Lay out content under a heading, and make the buttons the footer.

        The last button has the focus.
        """
        buttons = buttons or (Button(tr("Close"), self.cancel),)
        self.first_focus = self.first_focus or buttons[-1]
        heading = label(title, Type.HEADING, bold=True, wrap=True)
        self._page_buttons = flow(STRETCH, *buttons)
        return column(heading, *parts, gap=14, margin=26)

    def _panel_layout(self) -> QLayout:
        self._scrolled, self._pinned = self.content(), self.footer()
        page, self._scroller = scrolling_page(self._scrolled, self._pinned)
        return page

    def follow_history(self, read: Callable[[], object], show: Callable[[], object]) -> None:
        """Call `show` whenever the history changes so that `read` gives a new value."""
        shown = read()

        def compare() -> None:
            nonlocal shown
            if (now := read()) != shown:
                shown = now
                show()

        self.history_changed.connect(compare)

    def open_over(self, parent: QWidget, motion: Motion) -> None:
        self._motion = motion
        # Qt keeps Tab inside a subwindow. Walking the focus chain from Python is unsafe: before
        # 6.12.1, PySide takes each widget for a child of the last, and frees the table's with ours.
        self.setParent(parent, Qt.WindowType.SubWindow)
        self.setGeometry(parent.rect())
        self.rebuild()
        if parent.isVisible() and self.slides:
            self._slide(0)
            motion.run(self, SLIDE, self._slide)
        self.show()
        self.take_focus()
        if self.confetti:
            confetti = Confetti(self, motion)
            confetti.lower()
            confetti.start(*self.confetti)
            self.closed.connect(confetti.stop)

    def rebuild(self) -> None:
        if self.panel:
            self.setFocus()
            discard_widget(self.panel)
        self.first_focus = self._page_buttons = None
        self.panel = framed(self._panel_layout(), self.frame_name)
        self.panel.setParent(self)
        # A screen reader says this as the focus comes in.
        self.panel.setAccessibleName(
            next((each.text() for each in self.panel.findChildren(QLabel) if each.text()), "")
        )
        self.panel.show()
        self.fit()
        self.take_focus()

    def take_focus(self) -> None:
        (self.first_focus or self).setFocus()

    def dismiss(self) -> None:
        if self._motion:
            self._motion.cancel(self)
            self._motion = None
            discard_widget(self)
            self.closed.emit()

    def cancel(self) -> None:
        self.cancelled.emit()
        self.dismiss()

    def fit(self) -> None:
        """Size the panel to its content, as far as the window allows, and centre it."""
        if (panel := self.panel) and (page := panel.layout()):
            panel.ensurePolished()
            body, footer = self._scrolled, self._pinned
            edges = QSize(0, 0).grownBy(panel.contentsMargins() + page.contentsMargins())
            room = self.size() - QSize(space(24), space(24)) - edges
            least = max(body.minimumSize().width(), footer.sizeHint().width() if footer else 0)
            width = min(max(px(self.panel_width) - edges.width(), least), room.width())
            below = height_for(footer, width) + page.spacing() if footer else 0
            needed = least_height(body, width) + below
            wanted = px(self.panel_height) - edges.height()
            height = max(wanted if self.panel_height else height_for(body, width) + below, needed)
            self._let_scroll(needed > room.height())
            if needed > room.height():
                width = min(
                    width + self._scroller.verticalScrollBar().sizeHint().width(), room.width()
                )
            panel.resize(QSize(width, min(height, room.height())) + edges)
            room += edges
            short = max(min(px(self.lead), room.height()) - panel.height(), 0)
            drop = QPoint(0, round((1 - self._arrived) * px(46)) - short // 2)
            panel.move(self.rect().center() - panel.rect().center() + drop)

    def _let_scroll(self, scrolls: bool) -> None:
        bar = Qt.ScrollBarPolicy
        self._scroller.setVerticalScrollBarPolicy(
            bar.ScrollBarAsNeeded if scrolls else bar.ScrollBarAlwaysOff
        )
        self._scroller.setFocusPolicy(
            Qt.FocusPolicy.TabFocus if scrolls else Qt.FocusPolicy.NoFocus
        )

    def _slide(self, progress: float) -> None:
        self._arrived = ease(progress)
        self.fit()
        self.update()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show):  # its words may be new
            self.fit()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        shade = 0.38 if theme.light() else 0.66
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), theme.tint("#030808", shade * self._arrived))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        outside = self.panel and not self.panel.geometry().contains(event.position().toPoint())
        if outside and self.closable and self._arrived == 1:
            self.cancel()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore a double click, since the one that opened the dialog must not close it."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat()
        if event.key() == Qt.Key.Key_Escape and self.closable:
            self.cancel()
        elif enter and isinstance(self.first_focus, Button):
            self.first_focus.click()


class Question(Dialog):
    """A dialog that asks before something that can't be undone. The safe answer has the focus."""

    agreed = Signal()
    panel_width = 440

    def __init__(self, title: str, text: str, agree: str, decline: str) -> None:
        super().__init__()
        self._words = title, text, agree, decline

    def content(self) -> QLayout:
        title, text, agree, decline = self._words
        buttons = Button(agree, self._agree), Button(decline, self.cancel, "primary")
        return self.page(title, label(text, wrap=True), buttons=buttons)

    def _agree(self) -> None:
        self.agreed.emit()  # first, so that the screen behind is built from what it has done
        self.dismiss()
