"""The coffee house: its marble and walnut, its furnishings and its front."""
