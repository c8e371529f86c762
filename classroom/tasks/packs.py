from classroom.actions import packs
from classroom.tasks.schedule import every


@every(seconds=60)
def pack_new_work() -> None:
    packs.pack_everything(rest=15)
