"""Reports read; they never write."""
