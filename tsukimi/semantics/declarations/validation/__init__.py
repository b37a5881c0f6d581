"""The rules of C# for declarations. Each reports into a bag and changes no symbol. Start reading at `types.py`."""
