"""What each web process serves: the site, behind its gate."""

import gc
import sys

from classroom.site import asgi, standby  # The first sets Django up.
from classroom.site.gate import Gate

application = Gate(asgi.application)
standby.start()

# What is loaded by now lives for ever. A collection that walked through it would stall every table.
gc.freeze()
gc.set_threshold(20_000, 10, 20)
# A move gives up the interpreter at every query, and would wait 5 ms each time to get it back from a report.
# Much less than this, and the games thread and the event loop keep interrupting each other.
sys.setswitchinterval(0.002)
