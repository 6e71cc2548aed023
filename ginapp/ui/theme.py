"""One palette and one type scale, for the table and every panel."""

from enum import IntEnum
from math import ceil

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPalette
from PySide6.QtWidgets import QApplication

FELT = "#1E6E50"
FELT_EDGE = "#0A3124"
PANEL = "#0D221B"
RAISED = "#1A392E"
HOVER = "#254B3D"
LINE = "#31564A"
TEXT = "#F6F0DF"
MUTED = "#B3C7BB"
ACCENT = "#E8B75A"
ACCENT_LIGHT = "#F6CF82"
ON_ACCENT = "#231803"
ALERT = "#8C2F28"
FAULT = "#FF9A86"

SMALLEST_WINDOW = QSize(1024, 700)

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

_FAMILIES = ["Inter", "Segoe UI", "Helvetica Neue", "Noto Sans", "Cantarell", "DejaVu Sans"]
_SCALE_PROPERTY = "ginappScale"


class Type(IntEnum):
    """Text sizes in pixels, in the smallest window."""

    SMALL = 12
    BODY = 14
    LEAD = 17
    HEADING = 22
    SUM = 27
    TITLE = 32


def scale() -> float:
    app = QApplication.instance()
    return float(app.property(_SCALE_PROPERTY) or 1) if app else 1


def px(length: float) -> int:
    """A length from the smallest window, grown for the present one."""
    return round(length * scale())


def font(size: int, bold: bool = False) -> QFont:
    chosen = QFont(_FAMILIES)
    chosen.setPixelSize(px(size))
    chosen.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return chosen


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: int,
    colour: str,
    bold: bool = False,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignCenter,
) -> None:
    painter.setFont(font(size, bold))
    painter.setPen(QColor(colour))
    fitting = painter.fontMetrics().elidedText(
        text, Qt.TextElideMode.ElideRight, ceil(rect.width())
    )
    painter.drawText(rect, align, fitting)


def tint(colour: str, alpha: float) -> QColor:
    tinted = QColor(colour)
    tinted.setAlphaF(alpha)
    return tinted


def scale_for(window: QSize) -> float:
    """Text grows more slowly than the cards, and in steps, since restyling is slow."""
    growth = min(
        window.width() / SMALLEST_WINDOW.width(), window.height() / SMALLEST_WINDOW.height()
    )
    return max(1, round((1 + (growth - 1) * 0.62) * 6) / 6)


def apply(new_scale: float) -> bool:
    """Style the whole application. Says whether anything changed."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    if app.property(_SCALE_PROPERTY) == new_scale:
        return False
    if app.property(_SCALE_PROPERTY) is None:
        app.setStyle("Fusion")
        app.setPalette(_palette())
    app.setProperty(_SCALE_PROPERTY, new_scale)
    app.setFont(font(Type.BODY))
    app.setStyleSheet(_style_sheet())
    return True


def _palette() -> QPalette:
    palette = QPalette(QColor(RAISED), QColor(PANEL))
    role = QPalette.ColorRole
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), TEXT),
        ((role.Base, role.ToolTipBase), PANEL),
        ((role.Highlight, role.Link), ACCENT),
        ((role.HighlightedText,), ON_ACCENT),
        ((role.PlaceholderText,), MUTED),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    return palette


def _style_sheet() -> str:
    sizes = "".join(f'QLabel[size_="{size.name}"] {{ font-size: {px(size)}px; }}' for size in Type)
    return f"""
    QWidget {{ font-size: {px(Type.BODY)}px; outline: 0; }}
    {sizes}
    QLabel {{ color: {TEXT}; background: transparent; }}
    QLabel[bold="true"] {{ font-weight: 600; }}
    QLabel[tone="muted"] {{ color: {MUTED}; }}
    QLabel[tone="fault"] {{ color: {FAULT}; }}
    QLabel[tone="accent"] {{ color: {ACCENT}; }}
    QLabel[tone="alert"] {{
        background: {ALERT}; border-radius: {px(8)}px; padding: {px(3)}px {px(14)}px;
    }}
    #panel {{ background: {PANEL}; border: 1px solid {LINE}; border-radius: {px(16)}px; }}
    #panel[won="true"] {{ border: {px(2)}px solid {ACCENT}; }}
    #side {{ background: {PANEL}; border-left: 1px solid {LINE}; }}
    #well {{ background: {RAISED}; border-radius: {px(10)}px; }}
    #rule {{ background: {LINE}; }}
    QPushButton {{
        color: {TEXT}; background: {RAISED}; border: {px(2)}px solid {LINE};
        border-radius: {px(9)}px; padding: {px(7)}px {px(16)}px; font-weight: 600;
    }}
    QPushButton:hover {{ background: {HOVER}; }}
    QPushButton[keyed="true"] {{ text-align: left; padding-right: {px(10)}px; }}
    QPushButton:pressed {{ background: {PANEL}; }}
    QPushButton[look="primary"] {{
        color: {ON_ACCENT}; background: {ACCENT}; border-color: {ACCENT};
    }}
    QPushButton[look="primary"]:hover {{ background: {ACCENT_LIGHT}; }}
    QPushButton[look="quiet"], QPushButton[look="choice"] {{
        color: {MUTED}; background: transparent; border-color: transparent;
        padding: {px(4)}px {px(10)}px; border-radius: {px(7)}px; font-size: {px(13)}px;
    }}
    QPushButton[look="quiet"]:hover, QPushButton[look="choice"]:hover {{
        color: {TEXT}; background: rgba(255, 255, 255, 22);
    }}
    QPushButton[look="choice"]:checked {{ color: {ON_ACCENT}; background: {ACCENT}; }}
    #felt QPushButton[look="choice"]:checked {{ color: {TEXT}; background: #28FFFFFF; }}
    #choices {{ background: rgba(0, 0, 0, 70); border-radius: {px(9)}px; }}
    QPushButton[look="tile"] {{ border-color: transparent; padding: 0; }}
    QPushButton[look="tile"]:checked {{ border-color: {ACCENT}; background: {HOVER}; }}
    QPushButton:focus, QPushButton[look]:focus {{ border-color: {TEXT}; }}
    QPushButton:disabled, QPushButton[look]:disabled {{ color: {LINE}; background: transparent; }}
    QPushButton[look="line"] {{
        background: transparent; border-color: transparent; padding: 0; border-radius: {px(7)}px;
    }}
    QPushButton[look="line"]:hover {{ background: {HOVER}; }}
    QPushButton[look="line"]:checked {{ background: {RAISED}; border-color: {LINE}; }}
    QPushButton[look="line"]:focus {{ border-color: {TEXT}; }}
    QProgressBar {{ background: {HOVER}; border: 0; border-radius: {px(2)}px; }}
    QProgressBar::chunk {{ background: {ACCENT}; border-radius: {px(2)}px; }}
    QLineEdit {{
        color: {TEXT}; background: {RAISED}; border: {px(2)}px solid {LINE};
        border-radius: {px(9)}px; padding: {px(8)}px; font-size: {px(Type.LEAD)}px;
    }}
    QComboBox {{
        color: {TEXT}; background: {RAISED}; border: {px(2)}px solid transparent;
        border-radius: {px(8)}px; padding: {px(5)}px {px(10)}px; combobox-popup: 0;
    }}
    QComboBox:hover {{ background: {HOVER}; }}
    QComboBox:focus, QTableView:focus {{ border-color: {TEXT}; }}
    QComboBox::drop-down {{ border: 0; width: {px(22)}px; }}
    QComboBox QAbstractItemView {{ background: {PANEL}; border: 1px solid {LINE}; }}
    QComboBox QAbstractItemView::item {{ padding: {px(5)}px; }}
    QAbstractItemView {{ selection-background-color: {LINE}; selection-color: {TEXT}; }}
    QTableView {{ background: {RAISED}; border: 1px solid {RAISED}; border-radius: {px(4)}px; }}
    QTableView::item {{ padding: 0 {px(6)}px; border: 0; }}
    QTableView::item:selected {{ background: {LINE}; }}
    QHeaderView::section {{
        color: {MUTED}; background: {RAISED}; border: 0; border-bottom: 1px solid {LINE};
        padding: {px(5)}px {px(8)}px; font-size: {px(Type.SMALL)}px; font-weight: 600;
    }}
    QLineEdit:disabled {{ color: {LINE}; }}
    QFileDialog QLineEdit, QLineEdit[compact="true"] {{
        padding: {px(5)}px; font-size: {px(Type.BODY)}px;
    }}
    #notice {{ background: {ALERT}; }}
    #news {{ background: {HOVER}; }}
    QLineEdit:focus {{ border-color: {ACCENT}; }}
    QMenuBar {{ color: {MUTED}; background: {PANEL}; border-bottom: 1px solid {LINE}; }}
    QMenuBar::item {{ padding: {px(4)}px {px(12)}px; background: transparent; }}
    QMenuBar::item:selected, QMenu::item:selected {{ color: {TEXT}; background: {HOVER}; }}
    QMenu {{ color: {TEXT}; background: {PANEL}; border: 1px solid {LINE}; padding: {px(5)}px; }}
    QMenu::item {{ padding: {px(6)}px {px(20)}px; border-radius: {px(5)}px; }}
    QMenu::item:disabled {{ color: #5F7F72; }}
    QMenu::separator {{ height: 1px; background: {LINE}; margin: {px(5)}px; }}
    QToolTip {{ color: {TEXT}; background: {PANEL}; border: 1px solid {LINE}; padding: {px(5)}px; }}
    QScrollArea, #scrolled {{ background: transparent; border: 0; }}
    QScrollBar:vertical {{ background: transparent; width: {px(8)}px; }}
    QScrollBar::handle {{ background: {LINE}; border-radius: {px(4)}px; min-height: {px(24)}px; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
    """
