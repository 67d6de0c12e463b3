"""An independent wordLadder, which gives other shortest ladders than ours."""

import os
import sys
from string import ascii_lowercase

if not os.path.exists("dict.txt"):
    print("no dictionary", file=sys.stderr)
    sys.exit(2)
with open("dict.txt") as file:
    words = set(file.read().split())
typed = (word for line in sys.stdin for word in line.lower().split())


def solve(start, goal):
    if start not in words or goal not in words:
        return "Not in dictionary"
    queue, seen = [[start]], {start}
    while queue:
        ladder = queue.pop(0)
        last = ladder[-1]
        if last == goal:
            return " ".join(ladder)
        for index in range(len(last)):
            for letter in ascii_lowercase[::-1]:
                word = last[:index] + letter + last[index + 1 :]
                if word in words and word not in seen:
                    seen.add(word)
                    queue.append([*ladder, word])
    return "No solution"


while True:
    print("Enter start : ", end="", flush=True)
    if not (start := next(typed, "")):
        break
    print("Enter goal : ", end="", flush=True)
    if not (goal := next(typed, "")):
        break
    print(solve(start, goal))
print()
