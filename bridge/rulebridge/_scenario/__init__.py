"""Scenario files: reading, playing and writing them."""
