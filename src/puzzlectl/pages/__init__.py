"""Printed books: what is on a page, and where. A format plugin only draws it."""
