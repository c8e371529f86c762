"""School days and weeks, by the clock on the school's wall."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo

SCHOOL_DAYS = (0, 1, 2, 3, 4)
LOOK_AHEAD_DAYS = 800


@dataclass(frozen=True, slots=True)
class Repeat:
    weekdays: tuple[int, ...]
    """Monday is 0."""
    at: time
    first_day: date
    last_day: date | None = None


def moment_of(day: date, at: time, zone: tzinfo) -> datetime:
    """A time that the clocks skip comes an hour later. One that they repeat is the first of the two."""
    return datetime.combine(day, at, zone).astimezone(UTC)


def next_opening(
    repeat: Repeat, after: datetime, zone: tzinfo, holidays: Collection[tuple[date, date]] = ()
) -> datetime | None:
    """The first opening later than `after`. A holiday is its first and last day."""
    start = max(repeat.first_day, after.astimezone(zone).date())
    for ahead in range(LOOK_AHEAD_DAYS):
        day = start + timedelta(days=ahead)
        if repeat.last_day and day > repeat.last_day:
            break
        if day.weekday() not in repeat.weekdays or any(first <= day <= last for first, last in holidays):
            continue
        if (opening := moment_of(day, repeat.at, zone)) > after:
            return opening
    return None


def monday_of(moment: datetime, zone: tzinfo) -> date:
    day = moment.astimezone(zone).date()
    return day - timedelta(days=day.weekday())
