#!/usr/bin/env python3
"""Nutty's command line. Try `python manage.py start`."""

import sys

# Any Python can read this file, so that an old one gets as far as being told what is wrong.
if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        version = ".".join(map(str, sys.version_info[:2]))
        sys.exit("Nutty needs Python 3.11 or later, from python.org, and this is Python " + version + ".")

    from classroom.site.bootstrap import main

    main()
