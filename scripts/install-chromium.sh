#!/bin/sh
# Installs Debian's Chromium and an emoji font for `npm run test:integration`. Does nothing when
# a Chromium is on PATH. It takes a FOLDER like the other installers, but apt chooses the place.
set -eu

for browser in chromium chromium-browser google-chrome; do
  if command -v "$browser" >/dev/null; then
    echo "$browser is already on PATH"
    exit 0
  fi
done

as_root=
[ "$(id -u)" = 0 ] || as_root=sudo
$as_root apt-get update -qq
$as_root env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 install -y -qq \
  --no-install-recommends chromium fonts-noto-color-emoji
