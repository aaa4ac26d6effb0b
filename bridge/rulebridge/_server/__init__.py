"""The WebSocket server and its journal."""
