"""Runs one trial of a Timbal agent, and decides nothing.

It reads lines of JSON: a `DriverInput`, and then the user's messages. It answers each message with a
`DriverTurn`, or ends with a `DriverFailure`. It is started with `python -c`, so it has no `__file__` and
can import nothing from beside itself.
"""

from __future__ import annotations

import asyncio
import contextlib
import dataclasses
import enum
import importlib.util
import json
import logging
import math
import os
import sys
import time
import traceback
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from timbal.state.tracing.span import Span


def describe(error: Exception) -> dict[str, str]:
    return {"type": type(error).__name__, "message": str(error), "traceback": traceback.format_exc()}


def load(path: str, name: str) -> Runnable:
    sys.path.insert(0, os.path.dirname(path))
    stem = os.path.splitext(os.path.basename(path))[0]
    spec = importlib.util.spec_from_file_location(stem, path)
    if spec is None or spec.loader is None:
        raise ImportError(f"{os.path.basename(path)} is not a Python file")
    module = importlib.util.module_from_spec(spec)
    sys.modules.setdefault(stem, module)
    spec.loader.exec_module(module)
    runnable = getattr(module, name)
    if not isinstance(runnable, Runnable):
        raise TypeError(f"{name} is a {type(runnable).__name__}, not a Timbal Agent, Workflow or Tool")
    # These are otherwise imported during the first call, where they would count as the agent's time.
    if str(getattr(runnable, "model", "")).startswith("openai/"):
        for lazy in ("openai.resources.responses", "timbal.collectors.impl.openai", "httpcore"):
            with contextlib.suppress(ImportError):
                importlib.import_module(lazy)
    return runnable


def plain(value: object, depth: int = 0) -> object:
    """JSON data. Timbal's own dump would upload files when a platform key is set."""
    if value is None or isinstance(value, (bool, int, str)):
        return value
    if isinstance(value, float):
        return value if math.isfinite(value) else str(value)
    if depth > 40:
        return "..."
    if isinstance(value, Message):
        parts = value.content  # type: ignore[attr-defined]  # Timbal sets it dynamically.
        return "\n\n".join(part.text for part in parts if part.type == "text")
    if isinstance(value, Runnable):
        return value.name
    if isinstance(value, dict):
        return {str(key): plain(item, depth + 1) for key, item in value.items()}
    if isinstance(value, (list, tuple, set)):
        return [plain(item, depth + 1) for item in value]
    if isinstance(value, BaseModel):
        return plain(dict(value), depth + 1)
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return {
            field.name: plain(getattr(value, field.name), depth + 1) for field in dataclasses.fields(value)
        }
    return plain(value.value, depth + 1) if isinstance(value, enum.Enum) else str(value)


def error_of(error: object) -> dict[str, str] | None:
    if error is None:
        return None
    fields = error if isinstance(error, dict) else {"type": "Error", "message": error}
    return {key: str(fields.get(key) or "") for key in ("type", "message", "traceback")}


def holds_float(value: object) -> bool:
    items = value.values() if isinstance(value, dict) else value if isinstance(value, (list, tuple)) else []
    return isinstance(value, float) or any(map(holds_float, items))


def span_of(span: Span) -> dict[str, object]:
    arguments = span.input if isinstance(span.input, dict) else {}
    return {
        "id": span.call_id,
        "parent": span.parent_call_id,
        "name": getattr(span.runnable, "name", None) or span.path.rsplit(".", 1)[-1],
        "start": span.t0,
        "end": span.t1 or int(time.time() * 1000),
        "input": plain(span.input),
        "inputText": {str(key): str(value) for key, value in arguments.items() if holds_float(value)},
        "output": plain(span.output),
        "stopReason": plain(getattr(span.output, "stop_reason", None)),
        "error": error_of(span.error),
        "meters": plain(span.usage or {}),
    }


def send(reply: dict[str, object]) -> None:
    print(json.dumps(reply), file=replies, flush=True)


async def converse(runnable: Runnable, request: dict[str, Any]) -> None:
    history = [Message.validate(message) for message in request["history"]]
    files = [File.validate(path) for path in request["attachments"]]
    parent = None
    while line := await asyncio.to_thread(messages.readline):
        text = json.loads(line)
        content = ([text] if text else []) + files
        files = []
        message: Any = {"role": "user", "content": content}
        said = [Message.validate(message)] if content else []
        arguments = dict(request["params"])
        if isinstance(runnable, Agent) and (history or request["asMessages"]):
            arguments.setdefault("messages", history + said)
        elif content and "messages" not in arguments:
            arguments.setdefault("prompt", text if content == [text] else content)

        context = RunContext(parent_id=parent)
        context._tracing_provider = InMemoryTracingProvider
        set_run_context(context)
        set_call_id(None)
        set_parent_call_id(None)
        started = time.perf_counter()
        try:
            event = await runnable(**arguments).collect()
            output, error = event.output, error_of(event.error)
        except Exception as raised:
            output, error = None, describe(raised)
        seconds = time.perf_counter() - started
        spans = list(context._trace.values())
        send({"output": plain(output), "error": error, "seconds": seconds, "spans": [*map(span_of, spans)]})
        memory = spans[0].memory if spans else None
        history = list(memory) if memory else history + said
        parent = context.id


# The agent gets an empty input and prints to standard error, so that it cannot disturb the exchange.
messages = os.fdopen(os.dup(0), "rb")
replies = os.fdopen(os.dup(1), "w")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)
request = json.loads(messages.readline())
stage = "timbal"
try:
    import structlog

    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.CRITICAL))
    from pydantic import BaseModel
    from timbal import Agent
    from timbal.core.runnable import Runnable
    from timbal.state import RunContext, set_call_id, set_parent_call_id, set_run_context
    from timbal.state.tracing.providers import InMemoryTracingProvider
    from timbal.types.file import File
    from timbal.types.message import Message

    stage = "agent"
    runnable = load(request["path"], request["name"])
    stage = "case"
    asyncio.run(converse(runnable, request))
except Exception as error:
    send({"stage": stage, "error": describe(error), "python": sys.executable})
