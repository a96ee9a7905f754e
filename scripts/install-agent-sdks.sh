#!/bin/sh
# Installs the SDKs whose messages and spans the integration tests give to the transcript readers.
# Usage: scripts/install-agent-sdks.sh FOLDER
set -eu

prefix=${1:?usage: install-agent-sdks.sh FOLDER}/agent-sdks
packages='ai@7.1.5 @ai-sdk/openai-compatible@3.0.103 @ai-sdk/otel@1.0.185 @anthropic-ai/sdk@1.25.0
@langchain/core@1.5.1 @opentelemetry/api@1.9.1 @opentelemetry/otlp-transformer@0.223.3
@opentelemetry/sdk-trace-node@2.12.2 zod@4.6.7'

if [ "$(cat "$prefix/.installed" 2>/dev/null)" = "$packages" ]; then exit 0; fi
# shellcheck disable=SC2086 # one word a package
npm install --prefix "$prefix" --ignore-scripts --save-exact --no-audit --no-fund $packages
echo "$packages" > "$prefix/.installed"
