"""A finger scrolls whichever list or scroll area lies under it."""

from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtGui import QInputDevice, QMouseEvent
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QWidget
from shiboken6 import isValid

_PRESSES = QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick
_MOUSE_EVENTS = {*_PRESSES, QEvent.Type.MouseMove, QEvent.Type.MouseButtonRelease}


def _scrolled_by(widget: QWidget | None) -> QAbstractScrollArea | None:
    """Return the nearest scroll area around `widget` that can scroll, ignoring graphics views."""
    while widget and not widget.inherits("QAbstractSlider"):
        area = None if widget.isWindow() else widget.parentWidget()
        if (
            isinstance(area, QAbstractScrollArea)
            and widget is area.viewport()
            and not area.inherits("QGraphicsView")
            and (area.verticalScrollBar().maximum() or area.horizontalScrollBar().maximum())
        ):
            return area
        widget = area
    return None


class _Stroke:
    """One finger's touch on a scroll area, from press to release, which is fed to a `QScroller`."""

    def __init__(self, area: QAbstractScrollArea) -> None:
        # Qt builds these classes on import, which a window that nobody touches can do without.
        from PySide6.QtWidgets import QAbstractItemView, QScroller, QScrollerProperties

        per_pixel = QAbstractItemView.ScrollMode.ScrollPerPixel
        if isinstance(area, QAbstractItemView) and area.verticalScrollMode() is not per_pixel:
            top = area.indexAt(QPoint(1, 1))
            area.setVerticalScrollMode(per_pixel)
            area.setHorizontalScrollMode(per_pixel)
            area.scrollTo(top, QAbstractItemView.ScrollHint.PositionAtTop)
        self._viewport = area.viewport()
        self._scroller = QScroller.scroller(self._viewport)
        properties, metric = QScrollerProperties(), QScrollerProperties.ScrollMetric
        for policy in metric.HorizontalOvershootPolicy, metric.VerticalOvershootPolicy:
            properties.setScrollMetric(
                policy, QScrollerProperties.OvershootPolicy.OvershootAlwaysOff
            )
        self._scroller.setScrollerProperties(properties)
        self.scrolled = False
        self.presses: list[QMouseEvent] = []

    def follow(self, event: QMouseEvent) -> bool:
        """Pass `event` to the scroller. Return False once the touch is known not to scroll."""
        if not isValid(self._viewport):  # the list was built again under the finger
            return True
        scroller, state = self._scroller, self._scroller.State
        at, time = self._viewport.mapFromGlobal(event.globalPosition()), event.timestamp()
        if event.type() in _PRESSES:
            if not self.presses:
                self.scrolled = scroller.state() is state.Scrolling  # this touch only stops it
                scroller.handleInput(scroller.Input.InputPress, at, time)
            self.presses.append(event.clone())
        elif event.type() is QEvent.Type.MouseMove:
            scroller.handleInput(scroller.Input.InputMove, at, time)
        else:
            scroller.handleInput(scroller.Input.InputRelease, at, time)
        self.scrolled |= scroller.state() in (state.Dragging, state.Scrolling)
        return self.scrolled or scroller.state() is state.Pressed


class FingerScrolling(QObject):
    """Lets a finger scroll a window and its drop-downs, through `QScroller`; a mouse is unaffected.

    A press is held back until it proves to be a tap or a sideways drag. With plain
    `QScroller.grabGesture`, a scroll would click the button that it began on.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._stroke: _Stroke | None = None
        self._replaying = False
        self._watch(None, window)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._watch)

    def _watch(self, _: QWidget | None, focused: QWidget | None) -> None:
        top = focused.window() if focused else None  # PySide drops the handle along with this
        if top and (handle := top.windowHandle()):
            handle.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _MOUSE_EVENTS or self._replaying:
            return False
        assert isinstance(event, QMouseEvent)
        if event.deviceType() is not QInputDevice.DeviceType.TouchScreen:
            return False
        if event.type() is QEvent.Type.MouseButtonPress:
            top = QApplication.activePopupWidget() or self._window
            area = _scrolled_by(top.childAt(top.mapFromGlobal(event.globalPosition().toPoint())))
            self._stroke = _Stroke(area) if area else None
        if (stroke := self._stroke) is None:
            return False
        held = stroke.follow(event)
        if not held or event.type() is QEvent.Type.MouseButtonRelease:
            self._stroke = None
        if not held:
            self._replaying = True
            for press in stroke.presses:
                QApplication.sendEvent(watched, press)
            self._replaying = False
        return held
