"""The two fixed contracts. Neither imports click or pluggy."""
