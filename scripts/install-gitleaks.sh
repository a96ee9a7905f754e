#!/bin/sh
# Installs gitleaks into the given folder, for test/integration/gitleaks.test.ts. Put that folder on PATH.
set -eu

VERSION=v8.28.0

if [ $# -ne 1 ]; then
  echo "Usage: $0 FOLDER" >&2
  exit 2
fi
mkdir -p "$1"
folder=$(cd "$1" && pwd)

if "$folder/gitleaks" version >/dev/null 2>&1; then
  echo "gitleaks is already in $folder"
  exit 0
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Unpacking the Debian package needs no root. Debian 12 and older do not have it.
if apt-get download gitleaks >/dev/null 2>&1; then
  dpkg-deb --extract gitleaks_*.deb package
  install package/usr/bin/gitleaks "$folder/gitleaks"
elif command -v go >/dev/null; then
  GOBIN="$folder" CGO_ENABLED=0 go install "github.com/zricethezav/gitleaks/v8@$VERSION"
else
  echo "apt has no gitleaks here, and Go is not installed. Install Go and run this again." >&2
  exit 1
fi

"$folder/gitleaks" version >/dev/null
echo "Installed gitleaks in $folder"
