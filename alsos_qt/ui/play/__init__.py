"""A match on the table: its controller, presenter, scene, dialogs and item models."""
