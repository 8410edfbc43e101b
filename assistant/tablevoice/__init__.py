"""An offline voice assistant and narrator for tabletop play.

The public surface is listed in docs/architecture.md. Every other module is internal.
"""

import os

# Unless this is set before it is imported, ONNX Runtime reports to Microsoft, whatever its API is told.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
# numpy's helpers would spin a thread on every core for sums that take microseconds.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
