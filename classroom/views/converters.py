"""The parts of an address that Django has no converter for."""

from django.urls.converters import IntConverter


class IdConverter(IntConverter):
    """A number that fits an id column. SQLite answers a larger one with an error, not with no rows."""

    regex = "[0-9]{1,18}"
