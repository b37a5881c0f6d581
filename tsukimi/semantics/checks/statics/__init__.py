"""Finding the writes to statics, which no other program would see. Start reading at `check.py`."""
