"""Writes the WAV files in eatgrow/assets/sounds, and prints their levels."""

import argparse

from tools.assets.sounds.measure import print_costs, print_levels
from tools.assets.sounds.recordings import write_recordings

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="run.py sounds", description=__doc__)
    parser.add_argument("--cost", action="store_true", help="measure the CPU cost instead")
    if parser.parse_args().cost:
        print_costs()
    else:
        write_recordings()
        print_levels()
