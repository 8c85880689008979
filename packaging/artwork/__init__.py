"""Draws the packs and icons and synthesises the sounds. See docs/artwork.md."""
