"""Running a lesson: its stages, who is in it, and where they sit."""
