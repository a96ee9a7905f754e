#!/bin/sh
# Installs Atlassian's manifest validator, which the integration tests run on rovo/manifest.yml.
# Usage: scripts/install-forge-manifest.sh FOLDER
set -eu

prefix=${1:?usage: install-forge-manifest.sh FOLDER}/forge-manifest
# The validator needs tslib, but does not declare it.
packages='@forge/manifest@13.7.0 tslib@2.8.1'

if [ "$(cat "$prefix/.installed" 2>/dev/null)" = "$packages" ]; then exit 0; fi
npm install --prefix "$prefix" --ignore-scripts --save-exact $packages
echo "$packages" > "$prefix/.installed"
