"""The language server.

Start at `session`, which decides what is checked when. `workspace` holds the editor's files and their projects, and
`background` does the slow work. `hover`, `costs` and `fixes` are the features. Only `server` and `messages` know the
protocol, so the background process need not load it.
"""
