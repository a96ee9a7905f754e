"""The agent of compare-timbal.ts: a test double with the tools that Timbal's eval fixtures name."""

from timbal import Agent
from timbal.tools import WebSearch

MODEL = "openai/gpt-4.1-mini"


def get_current_time() -> str:
    return "2024-01-01 12:00"


def add(a: int, b: int) -> int:
    return a + b


def add_numbers(a: int, b: int) -> int:
    return a + b


def greet_person(name: str) -> str:
    return f"Hello {name}"


def calculate_expression(expression: str) -> str:
    return f"Worked out {expression}"


def calculate(expression: str) -> str:
    return f"Worked out {expression}"


def broken() -> str:
    raise RuntimeError("out of order")


helper = Agent(name="math_helper_agent", description="Adds.", model=MODEL, system_prompt="helper", tools=[add])
agent = Agent(
    name="fixture_agent",
    model=MODEL,
    tools=[get_current_time, add, add_numbers, greet_person, calculate_expression, calculate, broken, helper, WebSearch()],
)
