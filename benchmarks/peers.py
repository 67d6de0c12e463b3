"""The same jobs done with other libraries. As a script: peers.py JOB LIBRARY ARGUMENT...

Each library is imported only by the run that uses it, so that whole-process times are fair.
"""

import sys
from collections import defaultdict
from itertools import combinations

# Each axis as its stride's (rows, columns) and its forward and backward direction.
AXES = ((0, 1, 1, 2), (1, 0, 3, 4), (1, 1, 5, 6), (1, -1, 8, 7))


def ahocorasick_rs_matcher(patterns):
    import ahocorasick_rs

    # The DFA scans fastest, but with many patterns it costs more to build than it saves.
    kinds = ahocorasick_rs.Implementation
    kind = kinds.DFA if len(patterns) < 5000 else kinds.ContiguousNFA
    automaton = ahocorasick_rs.BytesAhoCorasick(patterns, implementation=kind)
    return lambda text: [
        (number, start)
        for number, start, _ in automaton.find_matches_as_indexes(text, overlapping=True)
    ]


def pyahocorasick_matcher(patterns):
    import ahocorasick

    automaton = ahocorasick.Automaton(ahocorasick.STORE_INTS)
    for number, pattern in enumerate(patterns):
        automaton.add_word(pattern.decode(), number)
    automaton.make_automaton()
    return lambda text: [
        (number, end + 1 - len(patterns[number])) for end, number in automaton.iter(text.decode())
    ]


def hyperscan_matcher(patterns):
    import hyperscan

    database = hyperscan.Database()
    database.compile(expressions=patterns, ids=list(range(len(patterns))), literal=True)

    def scan(text):
        hits = []

        def on_match(number, _start, end, _flags, _context):
            hits.append((number, end - len(patterns[number])))

        database.scan(text, match_event_handler=on_match)
        return hits

    return scan


MATCHERS = {
    "ahocorasick_rs": ahocorasick_rs_matcher,
    "pyahocorasick": pyahocorasick_matcher,
    "hyperscan": hyperscan_matcher,
}


def solve_grid(library, rows, words):
    """{word: (direction, row, column)} for each word that is in the grid."""
    wanted = set(words)
    texts = list(wanted | {word[::-1] for word in wanted})
    scan = MATCHERS[library]([text.encode() for text in texts])
    width, best = len(rows[0]) + 1, {}
    for down, right, forward, backward in AXES:
        stride = down * width + right
        height = len(rows) * width // stride + 2
        flat = "\n".join(rows).encode().ljust(height * stride, b"\n")
        lowest = {}
        for number, start in scan(b"".join([flat[n::stride] for n in range(stride)])):
            cell = start // height + start % height * stride
            if cell < lowest.get(number, cell + 1):
                lowest[number] = cell
        for direction in sorted((forward, backward)):
            for number, cell in lowest.items():
                word = texts[number]
                if direction == backward:
                    word, cell = word[::-1], cell + (len(word) - 1) * stride
                if word in wanted and word not in best:
                    best[word] = (direction, *divmod(cell, width))
    return best


def grid_script(library, puzzle, wordlist):
    rows, words = read(puzzle), read(wordlist)
    best = solve_grid(library, rows, words)
    for word in words:
        direction, row, column = best.get(word, (0, 0, 0))
        yield f"{word};({row},{column});{direction}"


def read(path):
    with open(path, encoding="utf-8") as file:
        return file.read().split()


def links(words):
    buckets = defaultdict(list)
    for number, word in enumerate(words):
        for index in range(len(word)):
            buckets[f"{word[:index]}_{word[index + 1 :]}"].append(number)
    return [pair for same in buckets.values() if len(same) > 1 for pair in combinations(same, 2)]


def igraph_paths(size, edges, pairs):
    import igraph

    graph, goals, paths = igraph.Graph(size, edges), defaultdict(list), {}
    for start, goal in pairs:
        goals[start].append(goal)
    for start, several in goals.items():
        for path in graph.get_shortest_paths(start, several):
            paths[start, path[-1]] = path
    return [paths[pair] for pair in pairs]


def networkx_paths(size, edges, pairs):
    import networkx

    graph = networkx.Graph(edges)
    return [networkx.bidirectional_shortest_path(graph, *pair) for pair in pairs]


def rustworkx_paths(size, edges, pairs):
    import rustworkx

    graph = rustworkx.PyGraph()
    graph.add_nodes_from(range(size))
    graph.add_edges_from_no_data(edges)
    return [rustworkx.dijkstra_shortest_paths(graph, a, target=b)[b] for a, b in pairs]


PATHS = {"igraph": igraph_paths, "networkx": networkx_paths, "rustworkx": rustworkx_paths}


def pairs_script(library, dictionary, path):
    ends, everything, ladders = read(path), read(dictionary), {}
    pairs = list(zip(ends[::2], ends[1::2]))
    for length in set(map(len, ends)):
        words = [word for word in everything if len(word) == length]
        ids = {word: number for number, word in enumerate(words)}
        some = [pair for pair in pairs if len(pair[0]) == length]
        paths = PATHS[library](len(words), links(words), [(ids[a], ids[b]) for a, b in some])
        ladders.update(zip(some, (" ".join([words[n] for n in path]) for path in paths)))
    return map(ladders.get, pairs)


def stats_script(library, dictionary, length):
    words = [word for word in read(dictionary) if len(word) == int(length)]
    edges = links(words)
    if library == "igraph":
        import igraph

        graph = igraph.Graph(len(words), edges)
        components, diameter = len(graph.connected_components()), len(graph.get_diameter()) - 1
    else:
        import networkx

        graph = networkx.Graph(edges)
        parts = sorted(networkx.connected_components(graph), key=len, reverse=True)
        components, diameter = len(parts) + len(words) - len(graph), 0
        for part in parts:
            if len(part) - 1 > diameter:
                component = networkx.Graph(graph.edges(part))  # A view would be slower to search.
                diameter = max(diameter, networkx.diameter(component, usebounds=True))
    yield f"{len(words)} {len(edges)} {components} {diameter}"


def book_script(form, wordlist):
    """100 puzzles. It has no books, so a PDF is a file of two pages for each."""
    import tempfile

    from word_search_generator import WordSearch

    words = ",".join(read(wordlist))
    with tempfile.TemporaryDirectory() as folder:
        for number in range(100):
            puzzle = WordSearch(words, level=3, size=15)
            if form == "pdf":
                puzzle.save(f"{folder}/{number}.pdf", solution=True)
            else:
                assert puzzle.json
    return ()


if __name__ == "__main__":
    script = {
        "grid": grid_script,
        "pairs": pairs_script,
        "stats": stats_script,
        "book": book_script,
    }[sys.argv[1]]
    sys.stdout.write("".join(f"{line}\n" for line in script(*sys.argv[2:])))
