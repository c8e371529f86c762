"""The arithmetic of a lesson: plans, fitting them to the bell, forming tables, and dealing to the clock."""
