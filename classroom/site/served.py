"""What each web process serves: the site, behind its gate."""

import gc

from classroom.site import asgi, celery  # noqa: F401  (sets Django up, and gives tasks their broker)
from classroom.site.gate import Gate

application = Gate(asgi.application)

# What is loaded by now lives for ever. A collection that walked through it would stall every table.
gc.freeze()
