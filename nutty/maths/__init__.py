"""Reading, checking, explaining and solving sums."""
