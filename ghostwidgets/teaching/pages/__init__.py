"""One HTML file that runs the package in a browser, with no server."""
