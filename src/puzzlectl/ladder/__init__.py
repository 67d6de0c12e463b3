"""Word ladders as a plain library: no click, no pluggy."""
