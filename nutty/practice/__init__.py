"""Practice: what can be asked, what a pupil knows, what to ask next, and when rounds open."""
