"""A class of made-up pupils with a term of simulated work."""

from classroom.actions.demo.term import WEEKS, class_for, class_with_its_own_teacher, fill, remove, weeks_made

__all__ = ["WEEKS", "class_for", "class_with_its_own_teacher", "fill", "remove", "weeks_made"]
