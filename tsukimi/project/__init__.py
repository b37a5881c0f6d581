"""From the paths that a user names to diagnostics and programs.

Start at `compile`, the one way through the compiler's stages, and at `build`, which runs it over a project.

- What to compile: `discovery`, with `listing`, `settings`, `unity` and `platforms`.
- Compiling it: `compiler` in this process, `parallel` and `worker` in others. `results` is what comes out.
- Not compiling it again: `cache`, with `cache_keys` and `cache_files`. The keys rest on `summaries`, `dependencies` and
  `surveys`.
"""
