"""What a table is called after Eat Together."""

from nutty.words import gettext as _
from nutty.words import gettext_noop

LEGENDS = 12
RATINGS = {
    0: gettext_noop("Nut Babies"),
    4: gettext_noop("Nut People"),
    7: gettext_noop("Nut Fans"),
    10: gettext_noop("Nut Maniac"),
    LEGENDS: gettext_noop("Nut Legends"),
}


def rating(successes: int) -> str:
    return _(RATINGS[max(least for least in RATINGS if least <= successes)])
