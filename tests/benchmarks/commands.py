"""Every command and API function, in CPU time, beside an earlier revision of the project.

Takes that revision, and then files with one puzzle a line: commands REVISION FILE...
"""

import os
import subprocess
import sys
import tempfile
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from tests.benchmarks.measure import cost, in_turn, own_home

ROOT = Path(__file__).parents[2]
MANY = 50_000  # a quick command repeats its file up to this, or it would time only its start
QUICK = ["check", "check --json", "convert", "solve --format line", "read", "validate()", "solve()"]
SLOW = ["rate", "explain", "hint", "rate()", "explain()", "hint()"]
ONCE = ["trace --method fewest --summary", "print --force --output a.pdf", "draw()"]
NO_SOURCE = ["generate --seed 1", "generate()", "progress", "help", "completion bash"]
GENERATING = [f"generate --seed 1 --count 100 --level {x}" for x in ("easy", "difficult", "master")]
PROGRAMS = {
    "read": "list(ninefold.read(sys.argv[1]))",
    "draw()": "ninefold.draw(open(sys.argv[1]).readline().strip(), 1).svg",
    "generate()": "ninefold.generate(seed=1)",
}


def run(root, job, *source):
    """One run of a command, or of a program that calls a function for each puzzle."""
    os.environ["PYTHONPATH"] = str(root / "app")
    if job in PROGRAMS or job.endswith("()"):
        each = f"for line in open(sys.argv[1]): ninefold.{job[:-1]}line.strip())"
        return cost(
            sys.executable, "-c", f"import sys, ninefold\n{PROGRAMS.get(job, each)}", *source
        )
    return cost(sys.executable, "-m", "ninefold", *job.split(), *source)


def compare(old, job, *source, rounds=1):
    """The time now, and how many times as fast as before that is, if there was such a job."""
    is_new = job in ("hint()", "draw()", "help", "completion bash")
    before = partial(run, ROOT if is_new else old, job, *source)
    now, then = in_turn(partial(run, ROOT, job, *source), before, rounds)
    return f"{now.cpu:.2f} s" + ("" if is_new else f", {then.cpu / now.cpu:.1f}x")


def repeated(path, count):
    lines = islice(cycle(path.read_text().splitlines(True)), count)
    (copy := Path(f"{count}-{path.name}")).write_text("".join(lines))
    return copy


def table(old, files):
    print("| | One puzzle |", *(f"{path.stem} |" for path in files))
    one = repeated(files[0], 1)
    for job in QUICK + SLOW + ONCE:
        cells = [compare(old, job, one, rounds=7)]
        if job in QUICK:
            # Solving hard puzzles is not quick at all.
            count = MANY // 10 if "solve" in job else MANY
            cells += [compare(old, job, repeated(path, count), rounds=3) for path in files]
        elif job in SLOW or job.startswith("print"):
            cells += [compare(old, job, path) for path in files]
        print(f"| `{job}` |", *(f"{cell} |" for cell in cells), flush=True)
    for job in NO_SOURCE + GENERATING:
        print(f"| `{job}` | {compare(old, job, rounds=7 if job in NO_SOURCE else 1)} |", flush=True)


if __name__ == "__main__":
    revision, *names = sys.argv[1:]
    files = [Path(name).resolve() for name in names]
    os.environ.pop("PYTHONUNBUFFERED", None)
    with own_home(), tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", revision], cwd=ROOT)
        os.chdir(folder)
        os.mkdir("old")
        subprocess.run(["tar", "-x", "-C", "old"], input=archive, check=True)
        subprocess.run([sys.executable, "-m", "compileall", "-q", "old/app"], check=True)
        table(Path("old").resolve(), files)
