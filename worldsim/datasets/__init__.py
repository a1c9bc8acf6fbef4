"""Splits of certified tasks: building, storing and checking them."""
