"""The `ladder-astar` plugin."""
