"""How Nutty is configured, started and served."""
