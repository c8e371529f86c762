from celery import shared_task
from django.utils import timezone

from classroom.actions import demo
from classroom.locality import as_the_school_speaks


@shared_task
def fill_demo_class(class_id: int) -> None:
    with as_the_school_speaks():
        demo.fill(class_id, now=timezone.now())
