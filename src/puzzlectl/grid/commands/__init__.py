"""The word search commands."""
