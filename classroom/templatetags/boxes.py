from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from nutty.maths.expression import BOX

register = template.Library()


@register.filter
def boxed(question: str, answer: object = "") -> SafeString:
    """Draw a question's □ as a box to write in."""
    before, _, after = question.partition(BOX)
    return format_html('{}<b class="answer-box">{}</b>{}', before, answer, after)
