from django.shortcuts import get_object_or_404

from classroom.access.classes import classes_taught_by
from classroom.access.roles import Visitor, signed_in, teacher
from classroom.models import Attendance, Plan, Stage


def stage_taught_by(visitor: Visitor, stage_id: int) -> Stage:
    stages = Stage.objects.select_related("lesson__school_class")
    return get_object_or_404(stages, pk=stage_id, lesson__school_class__in=classes_taught_by(visitor))


def stage_attended_by(visitor: Visitor, stage_id: int) -> Stage:
    """It may have ended. A teacher attends their own rehearsal."""
    attended = Attendance.objects.filter(pupil=signed_in(visitor).pk).values("lesson")
    stages = Stage.objects.select_related("lesson")
    return get_object_or_404(stages, pk=stage_id, began_at__isnull=False, lesson__in=attended)


def plan_made_by(visitor: Visitor, plan_id: int) -> Plan:
    return get_object_or_404(Plan, pk=plan_id, teacher=teacher(visitor).pk)
