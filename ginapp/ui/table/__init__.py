"""The table without rules. `Tableau` says what is on it, and `CardScene` moves it there."""
