"""A timed round as an activity in a lesson."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from classroom.actions import practice, rounds, sittings
from classroom.actions.lessons.kind import Kind
from classroom.actions.tables import Sitter
from classroom.models import Round, Sitting, Stage, User

# The lesson closes the round. This is only for a lesson that is never ended.
LONGEST_OPEN = timedelta(hours=12)
TIME_TO_READ_RESULTS = timedelta(seconds=20)
USUAL_SECONDS = 120


class TimedRound(Kind):
    def begin(self, stage: Stage, sitters: Sequence[Sitter], now: datetime) -> None:
        lesson, settings = stage.lesson, stage.settings
        round = Round(
            school_class=lesson.school_class,
            audience=Round.Audience.PUPILS if lesson.is_rehearsal else Round.Audience.CLASS,
            lesson=lesson,
            stage=stage,
            is_recorded=not lesson.is_try_out,
            kind=settings.get("kind") or Round.Kind.ADAPTIVE,
            skills=settings.get("skills", []),
            tables=settings.get("tables", []),
            seconds=settings.get("seconds") or USUAL_SECONDS,
            opens_at=now,
            closes_at=now + LONGEST_OPEN,
        )
        rounds.set_round(
            round, [lesson.teacher_id] if lesson.is_rehearsal and lesson.teacher_id else [], now=now
        )

    def is_over(self, stage: Stage, now: datetime) -> bool:
        """It waits for anybody whose clock is still running, and ends early once everybody has finished."""
        sat = list(Sitting.objects.filter(round__stage=stage))
        if not stage.time_left(now):
            return not any(each.time_factor and each.due_at and each.due_at > now for each in sat)
        tablets = stage.lesson.attendances.filter(left_at=None, host=None).values_list("pupil", flat=True)
        rested = {
            each.pupil_id for each in sat if each.ended_at and now - each.ended_at >= TIME_TO_READ_RESULTS
        }
        return bool(rested) and rested.issuperset(tablets)

    def end(self, stage: Stage, now: datetime) -> None:
        partners = stage.lesson.attendances.filter(
            host__sittings__round=stage.round, pupil__in=stage.present.all()
        )
        Sitting.objects.bulk_create(
            (
                Sitting(
                    round=stage.round, pupil_id=each.pupil_id, state=Sitting.State.FINISHED, is_shared=True
                )
                for each in partners
            ),
            ignore_conflicts=True,
        )
        rounds.close_now(stage.round.pk, now=now)

    def pause(self, stage: Stage, now: datetime) -> None:
        rounds.pause(stage.round.pk, now=now)

    def resume(self, stage: Stage, stood_still: timedelta, now: datetime) -> None:
        # With no pause before it the server was stopped, and `round_clock.forgive_downtime` has seen to that.
        rounds.resume(stage.round.pk, now=now)
        practice.leave_out_pause(stage.lesson, stood_still)

    def support_changed(self, stage: Stage, pupil: User, now: datetime) -> None:
        sittings.retime(stage.round.pk, pupil, now=now)
