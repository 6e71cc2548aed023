"""`ginapp selftest`, and the robot that works the window for it and for the tests."""
