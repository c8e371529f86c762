"""The class puzzle: everybody has the same cards and die, and finds as many ways as they can."""
