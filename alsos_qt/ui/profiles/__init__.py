"""The people who share the computer: choosing, adding, changing and deleting them."""
