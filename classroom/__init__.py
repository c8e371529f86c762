"""The Django app: accounts, classes, live tables and reports, around the games in `nutty`."""
