#!/usr/bin/env bash
# Installs the programs that CI needs beside npm's packages, into the folder given. Safe to repeat.
set -euo pipefail
tools=${1:?Usage: install-tools.sh FOLDER}
mkdir -p "$tools"

if [ ! -x "$tools/node24/bin/node" ]; then
  # The platform's own package holds the binary, so no install script has to run.
  package=node-$(node -p 'process.platform')-$(node -p 'process.arch')
  npm install --prefix "$tools/node24" --no-save --ignore-scripts "$package@24.21.0"
  ln -sfn "node_modules/$package/bin" "$tools/node24/bin"
fi

if [ ! -x "$tools/conda/bin/actionlint" ]; then
  command -v micromamba >/dev/null || { echo 'Install micromamba, which brings actionlint.' >&2; exit 1; }
  micromamba create --yes --quiet --prefix "$tools/conda" --channel conda-forge actionlint
fi

here=$(dirname "$0")
sh "$here/install-gitleaks.sh" "$tools/gitleaks"
for program in timbal python-linters coding-agents agent-sdks chromium forge-manifest act; do
  bash "$here/install-$program.sh" "$tools"
done
