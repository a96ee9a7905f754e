#!/bin/sh
# Installs act into FOLDER/act, for test/integration/act.test.ts. Safe to repeat.
set -eu
tools=${1:?Usage: install-act.sh FOLDER}
mkdir -p "$tools"
prefix=$(cd "$tools" && pwd)/act

if [ ! -x "$prefix/bin/act" ]; then
  command -v micromamba >/dev/null || { echo 'Install micromamba, which brings act.' >&2; exit 1; }
  micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge act=0.2.87
fi
