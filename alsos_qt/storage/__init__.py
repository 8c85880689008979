"""What is kept between runs. `store.Store` is the way in to all but the records.

Each of these uses only those below it:

    exports/       every match as a record, and lists as CSV
    store.py       holds the database and its repositories together
    repositories/  matches, results, learning progress, mistakes, seen packs, history, statistics
    database/      the SQLite file: connection, lock, migrations, backup and recovery
    records/       the public `.alsos` format
    sitting.py     a match with who is in each seat
"""
