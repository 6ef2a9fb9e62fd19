"""Writes TIME_SPENT.md from the commit times."""

import subprocess
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BREAK_MINUTES = 60
PAGE = """# Time spent

**{hours} h {minutes:02} min**, over {commits} commits.

The figure is the sum of the gaps between consecutive commits, by author time. A gap of more than
{limit} minutes counts as a break and is left out, and so is the work before the first commit. It is
elapsed time: work done in parallel counts once. The code and the art were written by AI models.

`python3 tools/run.py time-spent` works it out again from the git history.
"""


def worked_minutes(commit_times: Iterable[int]) -> int:
    gaps = (later - earlier for earlier, later in pairwise(sorted(commit_times)))
    return round(sum(gap for gap in gaps if gap <= BREAK_MINUTES * 60) / 60)


if __name__ == "__main__":
    log = subprocess.check_output(["git", "log", "--format=%at"], cwd=ROOT, text=True)
    times = [int(line) for line in log.split()]
    hours, minutes = divmod(worked_minutes(times), 60)
    page = PAGE.format(hours=hours, minutes=minutes, commits=len(times), limit=BREAK_MINUTES)
    (ROOT / "TIME_SPENT.md").write_text(page, encoding="utf-8")
    print(f"{hours} h {minutes:02} min")
