"""Limits on wrong guesses that belong to no one pupil: class codes, teachers' passwords, reset emails."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from hashlib import sha256

from django.core.cache import cache
from django.utils.translation import gettext as _

from classroom.actions import Refused

WINDOW_SECONDS = 10 * 60


class WrongGuess(Refused):
    pass


class TooManyGuesses(Refused):
    pass


@dataclass(frozen=True)
class Allowance:
    whose: str
    guesses: int

    @property
    def key(self) -> str:
        return f"guesses:{sha256(self.whose.encode()).hexdigest()}"

    def spend(self) -> bool:
        """False once it is used up."""
        cache.add(self.key, 0, WINDOW_SECONDS)
        try:
            return cache.incr(self.key) <= self.guesses
        except ValueError:  # The window closed between those two calls.
            return True

    def refund(self) -> None:
        with suppress(ValueError):
            cache.decr(self.key)


@contextmanager
def guess(*allowances: Allowance) -> Iterator[None]:
    """Charges for a block that raises. It charges first and refunds, so guesses sent at once all count."""
    for allowance in allowances:
        if not allowance.spend():
            raise TooManyGuesses(_("That is a lot of tries. Wait ten minutes, then have another go."))
    yield
    for allowance in allowances:
        allowance.refund()
