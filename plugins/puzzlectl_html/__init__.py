"""The format `html`."""
