"""A support agent as a LangGraph graph of a model and its tools."""

import os
import sys
from pathlib import Path

from langchain_core.messages import HumanMessage, SystemMessage
from langchain_core.tools import tool
from langchain_openai import ChatOpenAI
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition

ORDERS = {7: {"status": "delivered", "condition": "damaged"}}


@tool
def get_order(order: int) -> str:
    """Look an order up."""
    return str(ORDERS.get(order, "There is no such order."))


@tool
def issue_refund(order: int) -> str:
    """Refund an order."""
    with open(os.environ.get("REFUNDS_FILE", "refunds.log"), "a") as refunds:
        print(order, file=refunds)
    return "Refunded."


tools = [get_order, issue_refund]
model = ChatOpenAI(model="gpt-4.1-mini").bind_tools(tools)
prompt = SystemMessage(Path("prompt.md").read_text())

graph = StateGraph(MessagesState)
graph.add_node("model", lambda state: {"messages": [model.invoke([prompt, *state["messages"]])]})
graph.add_node("tools", ToolNode(tools))
graph.add_edge(START, "model")
graph.add_conditional_edges("model", tools_condition)
graph.add_edge("tools", "model")

print(graph.compile().invoke({"messages": [HumanMessage(sys.stdin.read())]})["messages"][-1].text)
