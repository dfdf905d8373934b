"""The web server that phones talk to."""
