"""Word searches as a plain library: no click, no pluggy."""
