#!/bin/sh
# Installs the two Timbal releases that the integration tests and the comparison run against.
# Usage: scripts/install-timbal.sh FOLDER
set -eu

folder=${1:?usage: install-timbal.sh FOLDER}

install() {
  environment="$folder/$1"
  if [ "$(cat "$environment/.installed" 2>/dev/null)" = "$2" ]; then return; fi
  "${PYTHON:-python3}" -m venv --clear "$environment"
  "$environment/bin/python" -m pip install --quiet --disable-pip-version-check "$2"
  echo "$2" > "$environment/.installed"
}

install timbal1 timbal==1.3.2
install timbal2 timbal==2.8.0
