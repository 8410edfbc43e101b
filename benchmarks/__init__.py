"""Speed, memory and accuracy. Each module is run with `uv run --group benchmark python -m benchmarks.NAME`."""
