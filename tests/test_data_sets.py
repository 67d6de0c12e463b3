"""Making and judging in bulk, natural ladders, and maximal finds."""

import json
import random
from collections import Counter
from itertools import pairwise, product

import networkx
import pytest

from puzzlectl.api import Dictionary, Moves, WordGraph, judge_ladder, make_grid, make_ladder
from puzzlectl.ladder.natural import CheapestLadders
from support import cells_of, error, lines, placements, puzzlectl, word_network, write

LADDER = ["cold", "cord", "card", "ward", "warm"]


def records(arguments, **more):
    return list(map(json.loads, lines(f"{arguments} --format json", **more)))


def test_the_api_makes_what_the_commands_make():
    assert (
        make_ladder(seed=7, steps=4, unique=True)
        == records("make ladder --seed 7 --steps 4 --unique")[0]["ladder"]
    )
    grid = make_grid(["otter", "heron"], seed=7, shape="heart", level="hard").grid
    [made] = records("make grid -w - --seed 7 --shape heart --level hard", stdin="otter\nheron")
    assert list(map("".join, grid)) == made["grid"]


def test_ranges_are_spread_evenly():
    made = records("make ladder --length 4-5 --steps 3-7 --count 25 --seed 1")
    kinds = Counter((len(record["start"]), record["steps"]) for record in made)
    assert (set(kinds), set(kinds.values())) == (set(product((4, 5), range(3, 8))), {2, 3})
    assert all(judge_ladder(record["ladder"]).optimal for record in made)
    assert "range such as" in error("make ladder --steps 7-3")


@pytest.mark.parametrize(
    "text",
    [
        "cold cord card ward warm",
        "COLD -> CORD -> CARD -> WARD -> WARM",
        "Cold, cord, card, ward, warm.",
        "cold→cord→card→ward→warm",
        "cold - cord - card - ward - warm",
        '["cold", "cord", "card", "ward", "warm"]',
        "1. cold\n2. cord\n3. card\n4. ward\n5. warm",
        "Here is a ladder:\n\n1) **COLD**\n2) **CORD** (change L to R)\n3) CARD\n4) WARD\n5) WARM"
        "\n\nThat takes four steps.",
        "Step 1: cold => cord\nStep 2: cord => card\nStep 3: card => ward\nStep 4: ward => warm",
        "Sure! The answer is cold -> cord -> card -> ward -> warm, in four steps.",
        "Answer: cold, cord, card, ward, warm",
        "cold, cord, card, ward, and warm",
        "COLD\nCORD\nCARD\nWARD\nWARM\n\nDone!",
        "```text\ncold\ncord\ncard\nward\nwarm\n```",
        "**C**OLD → CO**R**D → C**A**RD → **W**ARD → WAR**M**",
        "a) cold\nb) cord\nc) card\nd) ward\ne) warm",
        "- cold\n- cord - swap one letter\n- card\n- ward\n- warm",
    ],
)
def test_answers_as_people_write_them(text):
    verdict = judge_ladder(text, start="cold", goal="warm")
    assert (verdict.optimal, verdict.steps) == (True, 4)


@pytest.mark.parametrize("text", ["cold cord 1234 card", "cold -> cord -> 1234 -> card"])
def test_a_number_among_the_rungs_is_illegal(text):
    assert judge_ladder(text).illegal_step == 2


def test_scoring_a_file():
    answers = [
        LADDER,
        "cold gold cold cord card ward warm",
        LADDER[:2],
        LADDER[1:],
        "cold warm",
        "",
        None,
        [1],
    ]
    rows = [json.dumps({"start": "Cold", "goal": "warm", "answer": answer}) for answer in answers]
    done = puzzlectl(f"check ladder --answers {write('a', rows)} --format json")
    scores = [
        (r["ok"], r["solved"], r["optimal"]) for r in map(json.loads, done.stdout.splitlines())
    ]
    assert scores == [(1, 1, 1), (1, 1, 0), (1, 0, 0), *[(0, 0, 0)] * 5]
    assert done.stderr == "8 answers: 2 solved (25.0%), 1 optimal (12.5%)\n"
    for bad in ("{", '{"start": "cold", "answer": []}'):
        assert "a, line 2" in error(f"check ladder --answers {write('a', [rows[0], bad])}")
    assert not records("check ladder 'cold -> cord' --goal warm")[0]["solved"]


@pytest.mark.parametrize("moves", [Moves(*on) for on in product((False, True), repeat=2)])
def test_cheapest_ladders_against_networkx(moves):
    rng = random.Random(1)
    for _ in range(40):
        words = sorted({"".join(rng.choices("abc", k=rng.choice((2, 3, 4, 4)))) for _ in range(60)})
        cost = {word: rng.choice((10, 20, 60)) for word in words}
        graph, network = (
            WordGraph(Dictionary.of(words), moves),
            word_network(words, *moves).to_directed(),
        )
        networkx.set_edge_attributes(network, {(a, b): cost[b] for a, b in network.edges}, "cost")
        for start, goal in (rng.choices(words, k=2) for _ in range(10)):
            joined = networkx.has_path(network, start, goal)
            every = networkx.all_shortest_paths(network, start, goal, "cost") if joined else ()
            expected = min(every, key=lambda ladder: (len(ladder), ladder), default=None)
            assert CheapestLadders(graph, cost.get).first(start, goal) == expected


def test_natural_takes_a_longer_way_and_combines():
    write("dict.txt", ["cat 900", "cut 900", "hut 900", "hot 900", "hog 900", "cot 0", "cog 0"])
    assert lines("ladder cat hog --natural") == ["cat cut hut hot hog"]
    assert lines("ladder-bfs --pairs - --natural --avoid hut", stdin="cat hog") == [
        "cat cot hot hog"
    ]
    [ladder] = lines("ladder cat hog --natural --via cog")
    assert list(pairwise(ladder.split()))[-1] == ("cog", "hog")


def test_maximal_against_brute_force():
    rng = random.Random(1)
    rows = ["".join(rng.choices("abc", k=9)) for _ in range(7)]
    words = sorted({"".join(rng.choices("abc", k=rng.randint(1, 5))) for _ in range(40)})
    spans = [(w, p, set(cells_of(p, len(w)))) for w in words for p in placements(rows, w)]
    expected = {
        f"{w};({y},{x});{d}"
        for w, (d, y, x), own in spans
        if not any(own < big for *_, big in spans)
    }
    command = f"grid -p {write('p', rows)} -d {write('d', words)} --discover --min-length 1"
    assert set(lines(f"{command} --maximal --all")) == expected


def test_a_remark_under_the_goal_is_no_rung_on_the_command_line():
    assert lines("check ladder 'cat\ncot\n\nDone!' --goal cot") == ["Legal and shortest: 1 step."]
