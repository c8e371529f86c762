from itertools import combinations

import pytest

from nutty.chance import Chance
from nutty.lessons import grouping

WAYS = [grouping.at_random, grouping.by_similar_level, grouping.by_mixed_level]


def levels(pupils):
    return {pupil: float(pupil) for pupil in range(pupils)}


def everybody(tables):
    return sorted(pupil for group in tables.values() for pupil in group)


@pytest.mark.parametrize("form", WAYS)
def test_any_class_of_six_or_more_sits_in_threes_and_fours(form):
    for pupils in range(6, 61):
        tables = form(levels(pupils), (), Chance(pupils))
        assert everybody(tables) == list(range(pupils))
        assert {len(group) for group in tables.values()} <= {3, 4}


@pytest.mark.parametrize("form", WAYS)
def test_pupils_kept_apart_never_share_a_table_however_many_there_are(form):
    for seed in range(150):
        chance = Chance(seed)
        pupils, share = chance.whole(0, 32), chance.pick([0.02, 0.2, 0.9])
        apart = {frozenset(pair) for pair in combinations(range(pupils), 2) if chance.happens(share)}
        tables = form(levels(pupils), apart, chance)
        assert everybody(tables) == list(range(pupils))
        for group in tables.values():
            assert 0 < len(group) <= 5
            assert not apart & set(map(frozenset, combinations(group, 2)))


def test_keeping_two_apart_swaps_one_with_the_next_level_and_changes_no_sizes():
    tables = grouping.by_similar_level(levels(12), {frozenset((0, 1))}, Chance(1))
    assert sorted(map(sorted, tables.values())) == [[0, 5, 6, 7], [1, 2, 3, 4], [8, 9, 10, 11]]


def test_mixed_tables_are_about_as_strong_as_each_other():
    assert {sum(group) for group in grouping.by_mixed_level(levels(16), (), Chance(1)).values()} == {30}


def test_a_tables_number_says_nothing_of_its_level():
    strongest = (grouping.by_similar_level(levels(16), (), Chance(seed)) for seed in range(40))
    assert {number for tables in strongest for number, group in tables.items() if 15 in group} == {1, 2, 3, 4}


def test_mending_moves_only_strays_and_newcomers():
    assert grouping.mended({1: [1, 2, 3], 2: [4], 3: [5, 6, 7]}, [8], ()) == {
        1: [1, 2, 3, 4],
        3: [5, 6, 7, 8],
    }
    assert grouping.mended({1: [1, 2, 3, 4], 2: [5, 6, 7, 8]}, [9], ()) is None
