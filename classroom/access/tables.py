from django.http import Http404
from django.shortcuts import get_object_or_404

from classroom.access.classes import pupil_taught_by
from classroom.access.roles import Visitor, signed_in
from classroom.models import Seat


def seat_held_by(visitor: Visitor, table_id: int) -> Seat:
    return get_object_or_404(Seat, table=table_id, user=signed_in(visitor).pk, has_left=False)


def seat_watched_by(visitor: Visitor, table_id: int, number: int) -> Seat:
    """One's own seat, or that of a pupil whom one teaches."""
    user = signed_in(visitor)
    seat = get_object_or_404(Seat, table=table_id, number=number, has_left=False)
    if seat.user_id != user.pk:
        if not user.is_teacher:
            raise Http404
        pupil_taught_by(user, seat.user_id)
    return seat


def seat_if_held_by(visitor: Visitor, table_id: int) -> Seat | None:
    return Seat.objects.filter(table=table_id, user=signed_in(visitor).pk, has_left=False).first()
