"""Simulates tables at which people come, go and lose messages while the server restarts.

    python -m tests.simulation --tables 2000 --seed 1

Each evening has a server and a seed of its own. To repeat one, give its seed and `--tables 10`.
Exits non-zero if a table stops, or the ledger differs from what people did.
"""

import argparse
import gc
import sys
import time
from collections import Counter

from tests.simulation.evening import Evening

TABLES_AN_EVENING = 10
FAULTS_SHOWN = 3


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--tables", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1, help="of the first evening")
    wish = parser.parse_args()
    counts, faults = Counter(), 0
    gc.disable()  # an evening keeps its minutes, so collecting before its end finds little
    for seed, done in enumerate(range(0, wish.tables, TABLES_AN_EVENING), wish.seed):
        evening = Evening(seed, min(TABLES_AN_EVENING, wish.tables - done)).run()
        gc.collect()
        counts.update(evening.counts)
        faults += len(evening.faults)
        print(
            f"seed {seed}: {len(evening.faults)} faults",
            *evening.faults[:FAULTS_SHOWN],
            sep="\n  ",
            flush=True,
        )
    for name, count in sorted(counts.items()):
        print(f"{count:10,} {name}")
    print(f"{faults} faults, in {time.process_time():.0f} s of processor time")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
