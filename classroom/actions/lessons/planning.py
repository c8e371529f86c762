from typing import Any

from classroom.models import Plan


def save(plan: Plan, title: str, activities: list[dict[str, Any]]) -> None:
    """A lesson has its own copy of its plan, so one that is running does not change."""
    plan.title, plan.activities = title, activities
    plan.save()


def delete(plan: Plan) -> None:
    plan.delete()
