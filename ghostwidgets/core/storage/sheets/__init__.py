"""Reads the rows of CSV files and workbooks, for decks and class lists."""
