"""The colours that go with each cloth. A test holds their text to a contrast of 4.5 to 1."""

from typing import NamedTuple

from ginapp.store.looks import Cloth


class Palette(NamedTuple):
    felt: str
    felt_edge: str
    panel: str
    raised: str
    hover: str
    line: str
    muted: str
    text: str = "#F6F0DF"


PALETTES = {
    Cloth.GREEN: Palette(
        "#1B6449", "#0A3124", "#0D221B", "#1A392E", "#254B3D", "#31564A", "#C6D8CD"
    ),
    Cloth.BLUE: Palette(
        "#24578A", "#0C2440", "#0D1B2C", "#1A2F49", "#25405F", "#34516F", "#C9D7E8"
    ),
    Cloth.WINE: Palette(
        "#732638", "#330D18", "#200D13", "#3A1B24", "#4D2531", "#5E3340", "#E0C6CB"
    ),
    Cloth.SLATE: Palette(
        "#444D57", "#1A1E24", "#15181D", "#282D35", "#363D47", "#464F5B", "#CBD1D9"
    ),
    Cloth.HIGH_CONTRAST: Palette(
        "#000000", "#000000", "#000000", "#1C1C1C", "#333333", "#767676", "#FFFFFF", "#FFFFFF"
    ),
}
