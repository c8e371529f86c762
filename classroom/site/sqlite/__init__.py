"""Django's SQLite backend, with writers in one process taking turns."""
