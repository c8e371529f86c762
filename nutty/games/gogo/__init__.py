"""The five Nuts a GoGo! warm-ups: one module a ruleset, over one shared collecting phase."""

from nutty.games.gogo import eat_a_lot, eat_from_the_top, eat_together, keep_on_eating, pair_up_to_eat

GAMES = (keep_on_eating.GAME, eat_from_the_top.GAME, eat_together.GAME, pair_up_to_eat.GAME, eat_a_lot.GAME)
