#!/usr/bin/env python3
"""Races `arcade solve` against one run of LKH, by CPU time, and prints a table with a row for each kind of map.

It needs `pip install elkai`, whose licence is non-commercial: keep it outside the project.
"""

import argparse
import json
import os
import random
import subprocess
import tempfile
import time
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import elkai

FISH_COUNTS = (50, 80, 120, 200, 300, 500)
LABYRINTH_SIDE = 201


class Result(NamedTuple):
    moves: int
    seconds: float


def list_neighbors(x, y, distance=1):
    return [(x + distance, y), (x - distance, y), (x, y + distance), (x, y - distance)]


def generate_map(layout, tiles_per_fish, arcade, fish, seed):
    height = int((fish * tiles_per_fish / 2) ** 0.5) | 1
    width = fish * tiles_per_fish // height | 1
    flags = {"layout": layout, "width": width + 2, "height": height + 2, "collectibles": fish, "seed": seed}
    return subprocess.check_output([arcade, "generate", *(f"--{k}={v}" for k, v in flags.items())], text=True)


def generate_labyrinth(loop_chance, _arcade, fish, seed):
    """Generates a maze by depth-first search, with long corridors and few junctions."""
    rng = random.Random(seed)
    inside = range(1, LABYRINTH_SIDE - 1)
    stack = [(1, 1)]
    water = {(1, 1)}
    while stack:
        x, y = stack.pop()
        candidates = [tile for tile in list_neighbors(x, y, 2) if tile[0] in inside and tile[1] in inside]
        if neighbors := [tile for tile in candidates if tile not in water]:
            to = rng.choice(neighbors)
            water |= {to, ((x + to[0]) // 2, (y + to[1]) // 2)}
            stack += [(x, y), to]
    water |= {(x, y) for x in inside for y in inside if (x + y) % 2 and rng.random() < loop_chance}
    # The exit cannot be crossed, so it goes in a dead end.
    exit_ = rng.choice([tile for tile in sorted(water) if len(water.intersection(list_neighbors(*tile))) == 1])
    others = rng.sample(sorted(water - {exit_}), fish + 1)
    characters = dict.fromkeys(water, "0") | dict(zip([exit_, *others], "EP" + "C" * fish))
    side = range(LABYRINTH_SIDE)
    return "".join("".join(characters.get((x, y), "1") for x in side) + "\n" for y in side)


KINDS = {
    "caves": partial(generate_map, "caves", 20),
    "mazes": partial(generate_map, "maze", 14),
    "rooms": partial(generate_map, "rooms", 20),
    "crowded caves": partial(generate_map, "caves", 3),
    "open water": partial(generate_map, "open", 40),
    "large labyrinths": partial(generate_labyrinth, 0),
    "large labyrinths with loops": partial(generate_labyrinth, 0.02),
}


def build_distance_table(text):
    """The distances between the start, the fish and the exit, which cannot be crossed."""
    rows = text.split()
    tiles = "".join(rows)
    width = len(rows[0])
    fish = [index for index, character in enumerate(tiles) if character == "C"]
    stops = [tiles.index("P"), *fish, tiles.index("E")]
    unvisited = [-1 if character == "1" else None for character in tiles]

    def compute_distances(start):
        distances = unvisited.copy()
        distances[start] = 0
        queue = [start]
        for position in queue:
            if position == start or position != stops[-1]:
                for to in (position + 1, position - 1, position + width, position - width):
                    if distances[to] is None:
                        distances[to] = distances[position] + 1
                        queue.append(to)
        return [distances[stop] for stop in stops]

    return [compute_distances(stop) for stop in stops]


def run_lkh(text):
    """LKH solves closed tours, so a penalty on every edge except exit-to-start forces that edge."""
    table = build_distance_table(text)
    endpoints = {0, len(table) - 1}
    penalty = 2 * max(map(max, table))
    costs = [
        [0 if a == b or {a, b} == endpoints else distance + penalty for b, distance in enumerate(row)]
        for a, row in enumerate(table)
    ]
    start_time = time.process_time()
    tour = elkai.DistanceMatrix(costs).solve_tsp(runs=1)
    seconds = time.process_time() - start_time
    legs = [(a, b) for a, b in pairwise(tour) if {a, b} != endpoints]
    assert len(legs) == len(table) - 1
    return Result(sum(table[a][b] for a, b in legs), seconds)


def run_arcade(arcade, text):
    with tempfile.NamedTemporaryFile("w", suffix=".ber") as file:
        print(text, end="", file=file, flush=True)
        with subprocess.Popen([arcade, "solve", "--json", file.name], stdout=subprocess.PIPE) as process:
            output = json.load(process.stdout)
            usage = os.wait4(process.pid, 0)[2]
    return Result(output["moves"], usage.ru_utime + usage.ru_stime)


def load_maps(directory, arcade):
    """Yields the valid maps in `directory` that have no enemies and a fish count in the range of FISH_COUNTS."""
    for path in sorted(directory.rglob("*.ber")):
        text = path.read_text(errors="replace")
        is_eligible = FISH_COUNTS[0] <= text.count("C") <= FISH_COUNTS[-1] and set(text) <= set("01CEP\n")
        if is_eligible and subprocess.run([arcade, "check", path], capture_output=True, check=False).returncode == 0:
            yield text


def compare_solvers(kind, texts, arcade):
    results = [(run_arcade(arcade, text), run_lkh(text)) for text in texts]
    shorter = sum(arcade_result.moves < lkh_result.moves for arcade_result, lkh_result in results)
    longer = sum(arcade_result.moves > lkh_result.moves for arcade_result, lkh_result in results)
    arcade_seconds = sum(arcade_result.seconds for arcade_result, _ in results)
    lkh_seconds = sum(lkh_result.seconds for _, lkh_result in results)
    max_ratio = max(arcade_result.seconds / lkh_result.seconds for arcade_result, lkh_result in results)
    columns = (f"{value:.3f}" for value in (arcade_seconds, lkh_seconds, max_ratio))
    print(kind, len(results), shorter, longer, *columns, sep=" | ", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("arcade", help="a release build of the program")
    parser.add_argument("seeds", nargs="?", type=int, default=1, help="how many maps of each kind and size")
    parser.add_argument("--maps", type=Path, help="a directory of other maps to race on as well")
    arguments = parser.parse_args()
    print("kind | maps | shorter | longer | seconds | LKH's seconds | max_ratio ratio")
    for kind, generate in KINDS.items():
        sizes = [(fish, f"{kind} {fish} {seed}") for fish in FISH_COUNTS for seed in range(arguments.seeds)]
        compare_solvers(kind, (generate(arguments.arcade, fish, seed) for fish, seed in sizes), arguments.arcade)
    if arguments.maps:
        compare_solvers("other maps", load_maps(arguments.maps, arguments.arcade), arguments.arcade)


if __name__ == "__main__":
    main()
