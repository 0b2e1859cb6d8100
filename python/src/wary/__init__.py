"""Checks household-robot scripts, paths and plans before anything moves."""

from wary.documents import check, export, fix, generate, run, verify
from wary.env import Env, Observation, Seen, Step
from wary.errors import InputError, JavaNotFoundError, ModelError, ProcessError, WaryError
from wary.results import Diagnostic, EditResult, ExportResult, Report, Result, RunResult, VerifyResult
from wary.scripts import ScriptError, ScriptResult, run_scripts

__all__ = [
    "Diagnostic",
    "EditResult",
    "Env",
    "ExportResult",
    "InputError",
    "JavaNotFoundError",
    "ModelError",
    "Observation",
    "ProcessError",
    "Report",
    "Result",
    "RunResult",
    "ScriptError",
    "ScriptResult",
    "Seen",
    "Step",
    "VerifyResult",
    "WaryError",
    "check",
    "export",
    "fix",
    "generate",
    "run",
    "run_scripts",
    "verify",
]
