"""Continental Rummy in words."""

from ginapp.wording import later

TITLE = later("Continental Rummy")
