"""Records as files and text, the replay viewer, and deals by number."""
