"""The table as every rummy has it. Each game subclasses these, and none of them knows a rule."""
