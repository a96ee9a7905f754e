#!/bin/sh
# Installs the SDKs that the integration tests' agents are written on: Node's into FOLDER/agent-sdks,
# and Python's into FOLDER/python-agent-sdks. Usage: scripts/install-agent-sdks.sh FOLDER
set -eu

folder=${1:?usage: install-agent-sdks.sh FOLDER}

prefix=$folder/agent-sdks
packages='ai@7.1.5 @ai-sdk/anthropic@4.0.119 @ai-sdk/openai@4.0.133 @ai-sdk/openai-compatible@3.0.103
@ai-sdk/otel@1.0.185 @anthropic-ai/sdk@1.25.0 @langchain/core@1.5.1 @opentelemetry/api@1.9.1
@opentelemetry/otlp-transformer@0.223.3 @opentelemetry/sdk-trace-node@2.12.2 openai@7.79.0 zod@4.6.7'

if [ "$(cat "$prefix/.installed" 2>/dev/null)" != "$packages" ]; then
  # shellcheck disable=SC2086 # one word a package
  npm install --prefix "$prefix" --ignore-scripts --save-exact --no-audit --no-fund $packages
  echo "$packages" > "$prefix/.installed"
fi

environment=$folder/python-agent-sdks
packages='langchain-openai==1.8.11 langgraph==1.3.6 openai==3.76.1 openai-agents==0.30.0'

if [ "$(cat "$environment/.installed" 2>/dev/null)" != "$packages" ]; then
  "${PYTHON:-python3}" -m venv --clear "$environment"
  # shellcheck disable=SC2086 # one word a package
  "$environment/bin/python" -m pip install --quiet --disable-pip-version-check $packages
  echo "$packages" > "$environment/.installed"
fi
