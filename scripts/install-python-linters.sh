#!/bin/sh
# Installs ruff and mypy into FOLDER/python-linters, for .ci/run. Safe to repeat.
set -eu

environment=${1:?usage: install-python-linters.sh FOLDER}/python-linters
packages='ruff==0.17.8 mypy==2.5.0'

if [ "$(cat "$environment/.installed" 2>/dev/null)" = "$packages" ]; then exit 0; fi
"${PYTHON:-python3}" -m venv --clear "$environment"
# shellcheck disable=SC2086 # one word a package
"$environment/bin/python" -m pip install --quiet --disable-pip-version-check $packages
echo "$packages" > "$environment/.installed"
