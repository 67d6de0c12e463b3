"""The `mark` plugin."""
