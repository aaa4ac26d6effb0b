"""Rulebridge. Only `rulebridge.api` and `rulebridge.testing` are public."""
