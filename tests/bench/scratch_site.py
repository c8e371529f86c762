"""Django on a database of its own, for a benchmark that needs no server. DATABASE_URL chooses PostgreSQL."""

import os
from contextlib import contextmanager

import django


@contextmanager
def scratch_site():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.db import connection

    name = connection.settings_dict["NAME"]
    connection.creation.create_test_db(verbosity=0, serialize=False)
    try:
        yield connection
    finally:
        connection.creation.destroy_test_db(name, verbosity=0)
