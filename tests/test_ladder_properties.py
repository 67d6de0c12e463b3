"""The ladder library and its solvers against networkx."""

import random
from itertools import pairwise, product
from unittest.mock import Mock

import networkx
import pytest
from hypothesis import given, strategies as st

from puzzlectl.api import Dictionary, ManyPairs, Moves, ShortestLadders, WordGraph
from puzzlectl.ladder import answers, distances, junctions, portions, solving
from puzzlectl.ladder.answers import Answerer, Question
from puzzlectl_graph import measures
from puzzlectl_ladder_astar.search import search as astar
from puzzlectl_ladder_batch import descent
from puzzlectl_ladder_batch.plugin import search as batch
from puzzlectl_ladder_bfs.search import search as bfs
from puzzlectl_ladder_bidir.search import search as bidir
from support import shortest_ladders, word_network

each_rule = pytest.mark.parametrize(
    "moves", [Moves(*on) for on in product((False, True), repeat=2)]
)
each_solver = pytest.mark.parametrize(
    "solver",
    [bfs, astar, bidir, batch, ManyPairs(lambda graph, pairs: (bfs(graph, *p) for p in pairs))],
    ids=["bfs", "astar", "bidir", "batch", "many pairs"],
)


def random_words(rng, count=70, alphabet="abñ", lengths=(1, 2, 3, 3, 4, 4, 4, 5)):
    return sorted({"".join(rng.choices(alphabet, k=rng.choice(lengths))) for _ in range(count)})


def through(network, stops):
    legs = [shortest_ladders(network, *leg) for leg in pairwise(stops)]
    return sorted([stops[0], *(w for leg in route for w in leg[1:])] for route in product(*legs))


@each_rule
@given(st.sets(st.text("abé", min_size=1, max_size=7), max_size=60))
def test_neighbours(moves, words):
    graph, network = WordGraph(Dictionary.of(words), moves), word_network(words, *moves)
    assert {w: graph.neighbours(w) for w in words} == {w: sorted(network[w]) for w in words}


@each_rule
def test_the_empty_word_is_in_no_ladder(moves):
    assert WordGraph(Dictionary.of(["ab", "ac"]), moves).neighbours("") == []


def test_a_repeated_pair_is_searched_once():
    solver, graph = Mock(wraps=bfs), WordGraph(Dictionary.of(["cat", "cot"]))
    assert solving.SolverGraph(graph).solve(solver, [("cat", "cot")] * 3) == [["cat", "cot"]] * 3
    assert solver.call_count == 1


def test_a_many_pairs_solver_gets_a_repeated_pair_once():
    search, graph = Mock(return_value=[["cat", "cot"]]), WordGraph(Dictionary.of(["cat", "cot"]))
    ladders = solving.SolverGraph(graph).solve(ManyPairs(search), [("cat", "cot")] * 3)
    assert ladders == [["cat", "cot"]] * 3
    assert search.call_args.args[1] == [("cat", "cot")]


@each_rule
@each_solver
def test_solvers_give_the_first_shortest_ladder(solver, moves):
    rng = random.Random(1)
    for _ in range(25):
        words = random_words(rng)
        avoid, via = rng.sample(words, rng.randint(0, 3)), rng.sample(words, rng.choice((0, 0, 1)))
        network = word_network(set(words) - set(avoid), *moves)
        answerer = Answerer(WordGraph(Dictionary.of(words), moves, avoid), solver, Question(via))
        for start, goal in (rng.choices(words, k=2) for _ in range(15)):
            [answer] = answerer.answers(start, goal)
            assert answer.ladder == next(iter(through(network, [start, *via, goal])), None)


@each_rule
@pytest.mark.parametrize("crowd", [0, 2, 40])
def test_passing_over_dead_ends_loses_no_ladder(moves, crowd, monkeypatch):
    monkeypatch.setattr(junctions, "CROWD", crowd)
    rng = random.Random(2)
    for _ in range(12):
        words = random_words(rng, 30, "abcde", (2, 3, 3, 3, 3))
        network, graph = word_network(words, *moves), WordGraph(Dictionary.of(words), moves)
        pairs = list(product(words, repeat=2))
        expected = [min(through(network, pair), default=None) for pair in pairs]
        assert solving.SolverGraph(graph).solve(bidir, pairs) == expected


@each_rule
def test_all_count_and_cheapest(moves):
    rng = random.Random(2)
    for _ in range(40):
        words = random_words(rng)
        graph, network = WordGraph(Dictionary.of(words), moves), word_network(words, *moves)
        cost = {word: rng.choice((10, 20)) for word in words}.get
        for _ in range(10):
            stops = rng.choices(words, k=rng.choice((2, 2, 3)))
            expected, shortest = through(network, stops), ShortestLadders(graph, stops)
            assert (list(shortest), shortest.count) == (expected, len(expected))
            lowest = min((sum(map(cost, ladder)) for ladder in expected), default=0)
            cheapest = [ladder for ladder in expected if sum(map(cost, ladder)) == lowest]
            assert list(ShortestLadders(graph, stops, cost)) == cheapest


@each_rule
@pytest.mark.parametrize("via", [False, True])
def test_batch_and_exact_bounds_give_the_same_ladders(moves, via, monkeypatch):
    monkeypatch.setattr(descent, "GOALS_AT_ONCE", 128)
    monkeypatch.setattr(descent, "CHOICES_AT_ONCE", 5000)
    monkeypatch.setattr(distances, "GOALS_AT_ONCE", 40)
    monkeypatch.setattr(distances, "MOST_BYTES", 0)
    rng = random.Random(3)
    words = random_words(rng, 700, "abcdef", (3, 4, 4, 4, 4))
    network, graph = word_network(words, *moves), WordGraph(Dictionary.of(words), moves)
    stops = [max(words, key=lambda word: (len(word), network.degree(word)))] if via else []
    pairs = [tuple(rng.choices([*words, "zzz"], k=2)) for _ in range(answers.BATCH_FROM)]

    def ladders(solver):
        results = Answerer(graph, solver, Question(stops)).each(pairs)
        return [(answer.status, answer.ladder) for [answer] in results]

    expected = ladders(bfs)
    assert ladders(batch) == ladders(astar) == expected
    for (start, goal), (_, ladder) in zip(pairs[:60], expected):
        assert ladder == next(iter(through(network, [start, *stops, goal])), None)


def test_distances_are_measured_in_bulk_when_the_pairs_are_shared_out(monkeypatch):
    monkeypatch.setattr(distances, "MOST_BYTES", 0)
    monkeypatch.setattr(portions, "SHARED_FROM", 0)
    monkeypatch.setattr(portions, "has_second_core", lambda: True)
    monkeypatch.setattr(distances, "_table", table := Mock(wraps=distances._table))
    rng = random.Random(6)
    words = random_words(rng, 900, "abcdef", (3, 4, 4, 4, 4))
    graph = WordGraph(Dictionary.of(words), Moves(add_remove=True))
    pairs = [tuple(rng.sample(words, 2)) for _ in range(1000)]
    assert len(list(Answerer(graph, astar, Question()).told(pairs, str))) == 1000
    assert 0 < table.call_count < 25


@each_rule
@pytest.mark.parametrize("pairs", [0, 100, 300])
def test_bounds_are_consistent(moves, pairs):
    rng = random.Random(4)
    words = random_words(rng, 600, "abcde", (3, 4, 4, 4))
    network = word_network(words, *moves)
    goals = rng.choices(words, k=pairs)
    graph = solving.SolverGraph(WordGraph(Dictionary.of(words), moves))
    graph.expect([[(goal, goal) for goal in goals]])
    for goal in rng.sample(words, 8) + goals[::30]:
        bound = graph.bound(goal)
        steps = networkx.single_source_shortest_path_length(network, goal)
        if goal in goals and len(steps) >= solving.LARGE:
            assert {word: bound(word) for word in steps} == steps
        assert bound(goal) == 0
        assert all(abs(bound(a) - bound(b)) <= 1 for a, b in network.edges)
        assert max(map(bound, words)) > 1


@each_rule
@pytest.mark.parametrize("single_searches", [0, 2, measures.MOST_SINGLE_SEARCHES])
def test_stats(moves, single_searches, monkeypatch):
    monkeypatch.setattr(measures, "MOST_SINGLE_SEARCHES", single_searches)
    monkeypatch.setattr(measures, "SEARCHES_AT_ONCE", 16)
    rng = random.Random(5)
    for _ in range(30):
        words = random_words(rng, rng.choice((12, 60)))
        graph, network = WordGraph(Dictionary.of(words), moves), word_network(words, *moves)
        rows = networkx.all_pairs_shortest_path_length(network)
        steps, start, goal = min((-d, a, b) for a, row in rows for b, d in row.items())
        sizes = list(map(len, networkx.connected_components(network)))
        hardest = shortest_ladders(network, start, goal)[0] if steps else None
        expected = len(words), len(network.edges), len(sizes), sizes.count(1), max(sizes), -steps
        assert measures.stats(graph, words, measures.degrees(graph, words)) == (*expected, hardest)


@each_rule
@pytest.mark.parametrize("solver", [bidir, batch], ids=["bidir", "batch"])
def test_very_long_words_and_crowded_positions(solver, moves):
    long = ["a" * 50_000, "a" * 25_000 + "b" + "a" * 24_999, "b" * 50_001]
    crowd = [first + chr(0x4E00 + n) for first in "ab" for n in range(3000)]
    answerer = Answerer(WordGraph(Dictionary.of(long + crowd), moves), solver, Question())
    assert [a.ladder for a in answerer.answers(*long[:2])] == [long[:2]]
    expected = [crowd[0], crowd[2999], crowd[-1]]
    assert [a.ladder for a in answerer.answers(crowd[0], crowd[-1])] == [expected]


def test_a_long_run_of_one_letter_is_one_link():
    graph = WordGraph(Dictionary.of(["a" * 9999, "a" * 10_000]), Moves(add_remove=True))
    assert len(graph.cliques("a" * 9999)) <= 2
    assert ShortestLadders(graph, ["a" * 9999, "a" * 10_000]).count == 1


@each_rule
def test_neighbours_of_long_words(moves):
    rng = random.Random(6)
    for _ in range(60):
        words = {"".join(rng.choices("ab", k=rng.choice((12, 40)), weights=(5, 1)))}
        for _ in range(rng.randint(1, 6)):
            word, at = rng.choice(sorted(words)), rng.randrange(12)
            word = word[::-1] if rng.random() < 0.1 else word
            words.add(
                word[: at * 3] + rng.choice(("", "a", "c")) + word[at * 3 + rng.randint(0, 1) :]
            )
        graph, network = WordGraph(Dictionary.of(words), moves), word_network(words, *moves)
        assert {w: graph.neighbours(w) for w in words} == {w: sorted(network[w]) for w in words}
