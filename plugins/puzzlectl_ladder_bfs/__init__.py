"""The `ladder-bfs` plugin and the `wordLadder` script."""
