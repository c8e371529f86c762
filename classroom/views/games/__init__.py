"""Games on screen."""
