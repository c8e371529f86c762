import re
import sys

import pytest

from classroom.site.bootstrap import is_met, requirements


@pytest.mark.parametrize(
    ("requirement", "met"),
    [
        ("django>=5.2,<6", True),
        ("django>=5.10", False),
        ("django>=4,<5.2", False),
        ("celery[redis]>=5", True),
        ("tzdata", True),
        ("not-installed-here", False),
        (f"not-installed-here>=1; sys_platform != '{sys.platform}'", True),
    ],
)
def test_a_python_is_used_as_it_is_only_if_its_packages_are_the_right_ones(requirement, met):
    assert is_met(requirement) is met


def test_every_requirement_is_written_in_a_way_that_manage_py_understands():
    understood = r"[\w.-]+(\[\w+\])?((>=|,?<)[\d.]+)*(; sys_platform != '\w+')?"
    assert [line for line in requirements(["test"]) if not re.fullmatch(understood, line)] == []


def test_a_teacher_installs_no_test_tools():
    assert not any("pytest" in line for line in requirements(["start"]))
