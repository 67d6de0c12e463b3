"""The `ladder-batch` plugin."""
