"""Plugins and settings: finding, loading and checking them."""
