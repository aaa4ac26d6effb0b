"""For those who write and install plugins: finding, scaffolding, checking, installing."""
