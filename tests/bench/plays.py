"""How long Nutty Nines takes to find plays and to make a move: `python -m tests.bench.plays`."""

from dataclasses import replace
from statistics import median
from time import process_time

from nutty import table as tables
from nutty.chance import Chance
from nutty.game import Options, Player, Strength
from nutty.games.nines import NINES
from nutty.games.nines.cards import FACES, WITH_CARDS, in_order
from nutty.games.nines.dice import plain_dice
from nutty.games.nines.plays import best_play, easiest_play
from nutty.games.nines.state import Seat
from nutty.maths.rules import Level, Operation, SumRules
from nutty.snapshot import table_from_json, table_to_json

HANDS = 40
SETTINGS = {
    "simple": SumRules(),
    "complex": SumRules(Level.COMPLEX),
    "brackets": SumRules(Level.BRACKETS),
    "brackets, fractions, negatives": SumRules(Level.BRACKETS, negatives=True, fractions=True),
    "brackets, × only": SumRules(Level.BRACKETS, (Operation.MULTIPLY,)),
    "brackets, ÷ only, fractions": SumRules(Level.BRACKETS, (Operation.DIVIDE,), fractions=True),
}


def milliseconds(function, *arguments):
    began = process_time()
    function(*arguments)
    return 1000 * (process_time() - began)


def hands(size):
    """Every other hand holds all five Events that go with cards, which is the most to search."""
    for seed in range(HANDS):
        chance = Chance(size, seed)
        events = [event.value for event in WITH_CARDS] * (seed % 2)
        yield in_order([*events, *chance.shuffled([*FACES] * 2)][:size]), plain_dice(chance)


def three_bots_choose(hand, dice, rules):
    """One of each strength, all with this hand, as when a throw makes a table's bots plan in one request."""
    dealt = NINES.start((Player(rules),) * 2, Options(), 0)
    view = NINES.view(replace(dealt.with_seat(0, Seat(hand)), dice=dice), 0)
    return [NINES.bot_move(view, strength, Chance(strength)) for strength in Strength]


def finding_plays():
    print(f"Processor ms over {HANDS} hands: median / worst")
    print(f"{'cards':>5}  {'settings':32}{'best play':>16}{'hint':>16}{'three bots':>16}")
    for size in (12, 40):
        for name, rules in SETTINGS.items():
            row = f"{size:5}  {name:32}"
            for find in (best_play, easiest_play, three_bots_choose):
                times = [milliseconds(find, hand, dice, rules) for hand, dice in hands(size)]
                row += f"{median(times):9.2f} /{max(times):5.1f}"
            print(row)


def one_move(text, seat, move):
    table = tables.play(table_from_json(text), seat, move, "id", wall=0).table
    table_to_json(table)
    return [NINES.view(table.state, place) for place in range(len(table.players))]


def moving():
    times, sizes = [], []
    for seed in range(40):
        table = tables.deal(NINES, (Player(),) * 4, Options(), seed, wall=0).table
        while not table.status.finished:
            if not table.status.to_move:
                table = tables.catch_up(table, table.due_at).table
                continue
            seat, text = table.status.to_move[0], table_to_json(table)
            chosen = NINES.bot_move(
                NINES.view(table.state, seat), Strength.STEADY, Chance(table.entries)
            ).move
            move = replace(chosen, scene=table.status.scenes[seat])
            times.append(milliseconds(one_move, text, seat, move))
            sizes.append(len(text.encode()))
            table = tables.play(table, seat, move, str(table.entries), wall=0).table
    print(f"\nOne move at a table of four (decode, play, encode, four views), {len(times)} moves:")
    print(
        f"median {median(times):.2f} ms, worst {max(times):.1f} ms; median snapshot {median(sizes):.0f} bytes"
    )


if __name__ == "__main__":
    finding_plays()
    moving()
