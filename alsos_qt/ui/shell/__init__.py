"""The window and all that surrounds a screen: start-up, menus, routing, saving and errors."""
