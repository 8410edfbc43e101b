"""One way to open an ONNX model, so that no model hogs a core or hoards memory."""

import ctypes
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tablevoice.problems import missing_library

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

LOW_LATENCY_THREADS = 2  # for what the table is waiting on: it answers in two thirds of the time, for a tenth more CPU


def runtime() -> Any:
    """Imported late, so that a command which needs no model starts quickly."""
    try:
        import onnxruntime
    except ImportError as error:
        raise missing_library(error) from error
    return onnxruntime


def open_session(path: Path, *, threads: int = 1, optimise: bool = True) -> "InferenceSession":
    onnxruntime = runtime()
    onnxruntime.disable_telemetry_events()
    onnxruntime.set_seed(0)  # Piper draws noise; with this, a script sounds the same on every run
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # Inputs differ in length each time, so an arena would only grow to the longest and stay there.
    options.enable_cpu_mem_arena = False
    options.enable_mem_pattern = False
    if not optimise:
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.log_severity_level = 4
    return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])


def release_memory() -> None:
    """Linux's allocator keeps what a model has freed, up to 100 MB after a long sentence, unless it is told."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
