"""The `make` plugin."""
