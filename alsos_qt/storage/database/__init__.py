"""The SQLite file: its connection, lock, migrations, backup and recovery. It knows no game."""
