"""Controls, labels, dialogs, the theme and motion. They know no game."""
