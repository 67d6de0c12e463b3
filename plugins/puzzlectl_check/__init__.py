"""The `check` plugin."""
