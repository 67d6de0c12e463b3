"""Seeded inputs, written into the current folder."""

from pathlib import Path
from random import Random
from string import ascii_lowercase

from puzzlectl.api import DIRECTIONS, Dictionary, WordGraph, forbidden_words

LADDER_LENGTHS = range(4, 8)
SPANISH = (
    "pato tortuga caballo culebra pulpo conejo perro gato oveja cerdo tigre ballena paloma mono"
    " cabra lobo toro rana gallina canguro"
)


def write(name, lines):
    Path(name).write_text("".join(f"{line}\n" for line in lines), "utf-8")
    return name


def puzzle(seed, side, count, lengths=range(4, 13)):
    """Random letters with every other word written in. Words are English while those last."""
    rng, dictionary = Random(seed), Dictionary.load()
    english = sorted(word for length in lengths for word in dictionary.of_length(length))
    words = rng.sample(english, min(count, len(english)))
    while len(words) < count:
        words.append("".join(rng.choices(ascii_lowercase, k=len(rng.choice(english)))))
    rng.shuffle(words)
    cells = [rng.choices(ascii_lowercase, k=side) for _ in range(side)]
    for word in words[::2]:
        _, down, right = DIRECTIONS[rng.randint(1, 8)]
        y, x = (
            rng.randrange(side - (len(word) - 1) * abs(step)) + (len(word) - 1) * (step < 0)
            for step in (down, right)
        )
        for index, letter in enumerate(word):
            cells[y + index * down][x + index * right] = letter
    return list(map("".join, cells)), words


def puzzle_files(seed, side, count, lengths=range(4, 13)):
    rows, words = puzzle(seed, side, count, lengths)
    name = f"{side}-{count}-{min(lengths)}"
    return write(f"grid-{name}.txt", rows), write(f"words-{name}.txt", words)


def dna_files(seed, side, count):
    """A grid and words of four letters, so that short words are nearly everywhere."""
    rng = Random(seed)
    rows = ["".join(rng.choices("acgt", k=side)) for _ in range(side)]
    words = ["".join(rng.choices("acgt", k=rng.randint(4, 12))) for _ in range(count)]
    return write(f"dna-{side}.txt", rows), write(f"dna-words-{count}.txt", words)


def connected_pairs(seed, dictionary, count):
    """As many pairs of each length, drawn from that length's largest component."""
    rng, graph, pairs = Random(seed), WordGraph(dictionary), []
    for length in LADDER_LENGTHS:
        if words := sorted(dictionary.of_length(length)):
            largest = sorted(max(map(graph.component, words), key=len))
            pairs += [" ".join(rng.sample(largest, 2)) for _ in range(count // 4)]
    rng.shuffle(pairs)
    return pairs


def words_to_hide(seed, count):
    """Words of four to ten letters, none of which can be read in another."""
    rng, words = Random(seed), []
    pool = sorted(set(Dictionary.load()).difference(forbidden_words()))
    while len(words) < count:
        word = rng.choice(pool)
        nested = (a in b or a[::-1] in b for w in words for a, b in ((w, word), (word, w)))
        if 4 <= len(word) <= 10 and not any(nested):
            words.append(word)
    return words


def copies(program, count):
    """One program under several names."""
    links = [Path(f"program-{count}-{number}") for number in range(count)]
    for link in links:
        link.symlink_to(program)
    return links
