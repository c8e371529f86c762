"""Forms check what people type."""
