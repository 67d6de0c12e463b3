"""Word searches. Only `commands`, `plugin` and `api` know of click and the host."""
