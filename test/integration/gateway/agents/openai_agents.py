"""A front desk that hands off to a support agent, on the OpenAI Agents SDK."""

import os
import sys
from pathlib import Path

from agents import Agent, Runner, function_tool

ORDERS = {7: {"status": "delivered", "condition": "damaged"}}


@function_tool
def get_order(order: int) -> str:
    """Look an order up."""
    return str(ORDERS.get(order, "There is no such order."))


@function_tool
def issue_refund(order: int) -> str:
    """Refund an order."""
    with open(os.environ.get("REFUNDS_FILE", "refunds.log"), "a") as refunds:
        print(order, file=refunds)
    return "Refunded."


support = Agent(name="support", instructions=Path("prompt.md").read_text(), tools=[get_order, issue_refund])
front_desk = Agent(name="front desk", instructions="Send questions on orders to support.", handoffs=[support])

print(Runner.run_sync(front_desk, sys.stdin.read()).final_output)
