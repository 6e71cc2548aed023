"""The card table. `Tableau` says what is on it, `layout` where, and `Stage` moves it there."""
