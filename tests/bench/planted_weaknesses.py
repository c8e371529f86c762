"""How many planted weaknesses the class report names, and how many pupils it names who have none."""

import argparse
from collections import Counter

from tests.bench.scratch_site import scratch_site

KINDS = {
    "turns round": "One pupil turns − round",
    "avoids": "One pupil avoids ÷",
    "class": "Half the class is weak on × 7: named for reteaching",
    "sevens": "The same, pupil by pupil",
    "none": "Pupils with nothing planted who are named",
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--classes", type=int, default=4, help="with weaknesses planted")
    parser.add_argument("--controls", type=int, default=1, help="with none")
    parser.add_argument("--seed", type=int, default=1000)
    options = parser.parse_args()
    with scratch_site():
        from tests.web.reports.planted import judge, simulate_class

        counts = Counter()
        for number in range(options.classes + options.controls):
            is_planted = number < options.classes
            counts.update(
                judge(simulate_class(options.seed + number, is_planted=is_planted), is_planted=is_planted)
            )
    for kind, label in KINDS.items():
        print(f"{label}: {counts[f'{kind} named']} of {counts[kind]}")


if __name__ == "__main__":
    main()
