"""The history's SQLite file: its tables, its transactions and its backups."""
