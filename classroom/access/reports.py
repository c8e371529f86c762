from django.db.models import Q
from django.http import Http404
from django.shortcuts import get_object_or_404

from classroom.access.classes import pupil_taught_by
from classroom.access.roles import Visitor
from classroom.models import Seat, Sitting


def seat_replayed_by(visitor: Visitor, table_id: int, pupil_id: int) -> Seat:
    """Where a pupil whom one teaches sat, alone or as a partner, even if they have left since."""
    pupil = pupil_taught_by(visitor, pupil_id)
    seats = Seat.objects.filter(Q(user=pupil) | Q(partner=pupil), table=table_id, table__is_recorded=True)
    if seat := seats.select_related("table").order_by("-pk").first():
        return seat
    raise Http404


def sitting_replayed_by(visitor: Visitor, round_id: int, pupil_id: int) -> Sitting:
    sittings = Sitting.objects.select_related("round")
    return get_object_or_404(sittings, round=round_id, pupil=pupil_taught_by(visitor, pupil_id))
