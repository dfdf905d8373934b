"""Keeps users' bots in processes of their own, where each can be timed and stopped."""
