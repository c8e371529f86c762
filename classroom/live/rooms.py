"""What can be watched, who may watch it, and how it is drawn."""

import re
import zlib
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django.http import Http404
from django.template.loader import render_to_string

from classroom.locality import as_the_school_speaks
from classroom.models import User

_ADDRESS = re.compile(r"([a-z-]+):([0-9]{1,15})(?::([0-9]{1,15}))?")
_INDENTS = re.compile(r"\n\s+")


@dataclass(frozen=True)
class Region:
    template: str
    context: Mapping[str, Any] = field(default_factory=dict)


Regions = Mapping[str, Region]
Draw = Callable[[int, Collection[int]], Mapping[int, Regions]]


@dataclass(frozen=True)
class Room:
    kind: str
    admit: Callable[[User, int, int], object]
    """(user, key, part). Raises Http404 or PermissionDenied, as `classroom.access` does."""
    draw: Draw
    """(key, parts) gives the regions for each part. A part is one viewpoint, such as a seat."""
    topic: str = ""
    """The topic that wakes it, with the same key. By default, its own kind."""
    rest_seconds: float = 0.0
    """The least time between two drawings."""
    refresh_seconds: float | None = None
    """Draw this often unasked, for what changes with time alone."""
    draws_values: bool = False
    """Contexts hold only values, no model rows, so that equal regions need be rendered only once."""


_rooms: dict[str, Room] = {}


def register(room: Room) -> None:
    _rooms[room.kind] = room


def kinds() -> set[str]:
    return set(_rooms)


def same_for_all(draw: Callable[[int], Regions]) -> Draw:
    return lambda key, parts: dict.fromkeys(parts, draw(key))


class Address(NamedTuple):
    kind: str
    key: int
    part: int = 0

    def __str__(self) -> str:
        return f"{self.kind}:{self.key}:{self.part}"

    @property
    def room(self) -> Room:
        return _rooms[self.kind]


def admit(user: User, address: str) -> Address:
    match = _ADDRESS.fullmatch(address)
    if not match or match[1] not in _rooms:
        raise Http404
    admitted = Address(match[1], int(match[2]), int(match[3] or 0))
    admitted.room.admit(user, admitted.key, admitted.part)
    return admitted


class Drawn(NamedTuple):
    digest: str
    html: str


_Known = dict[str, list[tuple[Region, Drawn]]]


class Easel:
    """Draws one room, time after time."""

    def __init__(self, room: Room, key: int) -> None:
        self._room, self._key = room, key
        self._known: _Known = {}

    def draw(self, parts: Collection[int]) -> dict[int, dict[str, Drawn]]:
        last, self._known = self._known if self._room.draws_values else {}, {}
        with as_the_school_speaks():
            return {
                part: {name: self._drawn(name, region, last) for name, region in regions.items()}
                for part, regions in self._room.draw(self._key, parts).items()
            }

    def _drawn(self, name: str, region: Region, last: _Known) -> Drawn:
        known = self._known.setdefault(name, [])
        alike = (
            drawn
            for other, drawn in known + last.get(name, [])
            if other is region or (self._room.draws_values and other == region)
        )
        drawn = next(alike, None) or _render(region)
        known.append((region, drawn))
        return drawn


def _render(region: Region) -> Drawn:
    html = _INDENTS.sub("\n", render_to_string(region.template, region.context)).strip()
    return Drawn(f"{zlib.crc32(html.encode()):x}", html)


def draw_once(address: Address) -> dict[str, Drawn]:
    return Easel(address.room, address.key).draw([address.part]).get(address.part, {})
