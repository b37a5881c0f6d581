"""Calls of .NET, Unity and VRChat. Start at `api_calls`, which makes an extern of whatever the others do not supply."""
