"""Asks Morris for the perfect moves of many positions, as the training of an agent would.

    python3 example/perfect_moves.py ./morris six
"""

import json
import random
import subprocess
import sys
from typing import Any

Answer = dict[str, Any]


def probe(morris: "subprocess.Popen[str]", position: str) -> Answer:
    """One line in, one line out: the process stays, so a question takes no start-up."""
    assert morris.stdin and morris.stdout
    print(position, file=morris.stdin, flush=True)
    answer: Answer = json.loads(morris.stdout.readline())
    if "error" in answer:
        raise ValueError(answer["error"])
    return answer


def perfect_moves(answer: Answer) -> list[str]:
    """The moves that keep the position's outcome. Any other is a mistake."""
    return [move["move"] for move in answer["moves"] if move["outcome"] == answer["outcome"]]


def main(launcher: str, variant: str) -> None:
    """Labels the positions of a random game."""
    start = json.loads(subprocess.check_output([launcher, "probe", variant, "--json"]))["position"]
    command = [launcher, "probe", variant, "--batch", "-"]
    chooser = random.Random(1)
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as morris:
        answer = probe(morris, start)
        for _ in range(20):
            if not answer["moves"]:
                break
            print(f"{answer['position']}: {answer['outcome']}, by {' '.join(perfect_moves(answer))}")
            answer = probe(morris, chooser.choice(answer["moves"])["position"])


if __name__ == "__main__":
    main(*sys.argv[1:])
