from django.http import Http404

from classroom.access.classes import pupil_taught_by
from classroom.access.roles import Visitor, signed_in
from classroom.models import Seat
from classroom.models.prepared import prepared_rows

_seats = Seat.objects.filter(has_left=False)
_seat_of_user = prepared_rows(Seat, lambda table_id, user_id: _seats.filter(table=table_id, user=user_id))
_seat_numbered = prepared_rows(Seat, lambda table_id, number: _seats.filter(table=table_id, number=number))


def seat_if_held_by(visitor: Visitor, table_id: int) -> Seat | None:
    return next(iter(_seat_of_user(table_id, signed_in(visitor).pk)), None)


def seat_held_by(visitor: Visitor, table_id: int) -> Seat:
    if seat := seat_if_held_by(visitor, table_id):
        return seat
    raise Http404


def seat_watched_by(visitor: Visitor, table_id: int, number: int) -> Seat:
    """One's own seat, or that of a pupil whom one teaches."""
    user = signed_in(visitor)
    seat = next(iter(_seat_numbered(table_id, number)), None)
    if seat is None or not (seat.user_id == user.pk or user.is_teacher):
        raise Http404
    if seat.user_id != user.pk:
        pupil_taught_by(user, seat.user_id)
    return seat
