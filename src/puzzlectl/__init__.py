"""Word puzzles, solved by plugins. The public names are in `puzzlectl.api`."""
