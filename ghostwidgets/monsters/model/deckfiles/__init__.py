"""Decks in spreadsheet files."""
