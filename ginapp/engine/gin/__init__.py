"""The rules of Gin Rummy, and its tournaments."""
