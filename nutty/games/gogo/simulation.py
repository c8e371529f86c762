"""Bots play a warm-up many times, to show what a class can expect of it."""

from collections.abc import Iterator, Sequence
from math import ceil
from statistics import median_low

from nutty import table as tables
from nutty.chance import Chance
from nutty.game import Game, Options, Player, Strength
from nutty.games.gogo import GAMES
from nutty.games.gogo.state import Ruleset, WarmUp
from nutty.games.gogo.view import View


def simulate(slug: str, *, players: int, games: int, seed: int) -> dict[str, object]:
    """The figures are for bots that grab at random. Eat Together is played again by bots that take care."""
    game = next((game for game in GAMES if game.slug == slug), None)
    if game is None:
        raise ValueError(f"There is no warm-up called {slug!r}.")
    if players not in game.seat_counts:
        counts = ", ".join(map(str, game.seat_counts[:-1]))
        raise ValueError(f"{game.title} takes {counts} or {game.seat_counts[-1]} players, not {players}.")
    if games < 1:
        raise ValueError("Simulate at least one game.")
    ends = list(_play(game, Strength.GENTLE, players, games, seed))
    figures: dict[str, object] = {
        **_spread("nuts_in_cup", [len(seat.collected) for end in ends for seat in end.seats]),
        **_spread("seconds", [round(end.since) for end in ends]),
    }
    if game.slug == Ruleset.EAT_TOGETHER:
        careful = _play(game, Strength.SHARP, players, games, seed)
        figures |= _spread("successes", [end.seats[0].score for end in ends])
        return figures | _spread("careful_successes", [end.seats[0].score for end in careful])
    if game.slug == Ruleset.EAT_FROM_THE_TOP:
        figures |= _spread("laps", [ceil(end.leads / players) for end in ends])
    elif game.slug == Ruleset.EAT_A_LOT:
        figures |= _spread("winning_count", [end.leads for end in ends])
    else:
        figures |= _spread("leads", [end.leads for end in ends])
    return figures | {"wins_by_seat": [sum(seat in end.winners for end in ends) for seat in range(players)]}


def _play(
    game: Game[WarmUp, View], strength: Strength, players: int, games: int, seed: int
) -> Iterator[WarmUp]:
    for number in range(games):
        game_seed = Chance(seed, "simulation", number).whole(0, 2**40)
        table = tables.deal(game, (Player(bot=strength),) * players, Options(), game_seed, wall=0.0).table
        while table.due_at is not None:
            table = tables.catch_up(table, table.due_at).table
        yield table.state


def _spread(name: str, values: Sequence[int]) -> dict[str, int]:
    ranked, tail = sorted(values), len(values) // 20
    return {
        f"{name}_p5": ranked[tail],
        f"{name}_median": median_low(ranked),
        f"{name}_p95": ranked[-1 - tail],
    }
