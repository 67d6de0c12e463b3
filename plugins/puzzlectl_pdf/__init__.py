"""The format `pdf`."""
