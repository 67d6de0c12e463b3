"""The ladder commands."""
