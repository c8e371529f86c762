"""For chores that can wait, in a process that may be serving a whole school."""

import time

BUSY = 0.5
"""Of one core."""
MOST_RESTS = 10


def rest_for(seconds: float) -> None:
    """And again while this process stays busy, but not for ever: a chore still ends."""
    for _ in range(MOST_RESTS if seconds else 0):
        used_before = time.process_time()
        time.sleep(seconds)
        if time.process_time() - used_before < BUSY * seconds:
            return
