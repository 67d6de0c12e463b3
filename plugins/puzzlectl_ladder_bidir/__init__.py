"""The `ladder-bidir` plugin."""
