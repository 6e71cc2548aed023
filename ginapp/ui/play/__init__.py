"""What has the table, and what every feature is given to work with."""
