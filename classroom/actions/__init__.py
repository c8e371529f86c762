"""Everything that writes. Each action is one transaction, and tells open pages after it commits."""


class Refused(Exception):
    """An action cannot be done. The message names the cause, for the person who asked."""
