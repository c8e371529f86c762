from django.http import Http404

from classroom.access.lessons import stage_attended_by, stage_taught_by
from classroom.access.roles import Visitor
from classroom.models import Stage


def puzzle_taught_by(visitor: Visitor, stage_id: int) -> Stage:
    return _with_puzzle(stage_taught_by(visitor, stage_id))


def puzzle_attended_by(visitor: Visitor, stage_id: int) -> Stage:
    return _with_puzzle(stage_attended_by(visitor, stage_id))


def _with_puzzle(stage: Stage) -> Stage:
    if not hasattr(stage, "puzzle"):
        raise Http404
    return stage
