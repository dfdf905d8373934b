"""The classroom: phones that join a teacher's notebook over a WebSocket."""
