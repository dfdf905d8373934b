"""What a class can do together: a vote, tables, a question or a homework."""
