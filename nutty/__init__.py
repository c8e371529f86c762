"""The games and the maths, in plain Python: no Django, no clock, no disk and no unseeded chance."""
