from datetime import datetime

from django import template

from classroom.locality import with_school_signs

register = template.Library()


@register.filter
def signs(text: object) -> str:
    """Any text that holds a sum, with the school's own × and ÷."""
    return with_school_signs(str(text))


@register.filter
def milliseconds(moment: datetime) -> str:
    """For `data-deadline`."""
    return str(round(moment.timestamp() * 1000))
