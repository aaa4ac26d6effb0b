"""The speed goals, each as a ratio within one run. All of it stays on loopback."""
