"""Put many games through the suite: `python -m tests.conformance arnak --games 20000`."""

import argparse
import sys
import traceback
from dataclasses import replace

from rich.progress import track

from tests.conformance.audit import Audit
from tests.conformance.deals import PROFILES, STYLES, Deal, profile_of


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=PROFILES)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--first", type=int, default=0, help="the number of the first game")
    parser.add_argument("--style", choices=STYLES, help="by default, all three in turn")
    parser.add_argument("--checked", type=float, default=0.005, help="share of decisions checked")
    asked = parser.parse_args()
    profile, styles = profile_of(asked.game), [asked.style] if asked.style else STYLES
    profile = replace(profile, variants=profile.long_run_variants or profile.variants)
    audit, faults = Audit(profile, asked.checked), 0
    for index in track(range(asked.games), "Playing"):
        number, style = divmod(index, len(styles))
        try:
            audit.play(Deal(profile, styles[style], asked.first + number))
        except Exception:
            traceback.print_exc(limit=-3)
            faults += 1
            if faults == 10:
                sys.exit("Stopped after 10 faults.")
    audit.conclude()
    print(", ".join(f"{name}: {count:,}" for name, count in audit.tally.items()))
    print(f"faults: {faults}, never reached: {sorted(profile.must_reach - audit.reached)}")
    sys.exit(1 if faults else 0)


if __name__ == "__main__":
    main()
