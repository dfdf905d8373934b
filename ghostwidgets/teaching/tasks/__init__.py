"""Tasks, attempts at them and verdicts. Nothing here knows of pupils, hosts or files."""
