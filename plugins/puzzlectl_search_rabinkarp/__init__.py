"""The `search-rabinkarp` plugin and the `wordSearch2D` script."""
