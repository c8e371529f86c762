import doctest
from pathlib import Path


def test_the_examples_in_the_manual_give_what_they_show():
    page = Path(__file__).parents[3] / "docs" / "maths-library.md"
    results = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert results.attempted > 20
    assert results.failed == 0
