"""Boggle for puzzlectl, written with the public API alone."""
