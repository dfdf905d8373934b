"""Scenes (shapes, sprites, click targets) and the painters that turn them into pictures."""
