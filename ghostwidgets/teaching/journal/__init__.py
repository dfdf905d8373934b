"""What pupils did, as facts that are only ever added, and the marks that are read from those."""
