"""From a view of Treasure Hunters to a scene."""
