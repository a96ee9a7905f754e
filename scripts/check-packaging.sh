#!/usr/bin/env bash
# Installs this checkout outside itself in each way that users get it, and tries every copy.
# It takes dist/ as it is, so run `npm run bundle` first.
set -euo pipefail
cd "$(dirname "$0")/.."
[ -f dist/library/index.js ] || { echo 'dist/ is not built. Run `npm run bundle`.' >&2; exit 1; }

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work"/{source,from-pack,from-git,bare}

# The files that a commit would hold now.
git ls-files -z --cached --others --exclude-standard |
  while IFS= read -r -d '' path; do [ ! -e "$path" ] || printf '%s\0' "$path"; done |
  tar --null --files-from - -cf - | tar -xf - -C "$work/source"
(
  cd "$work/source"
  export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1
  git init --quiet --initial-branch=main
  git add --all
  git -c user.name=test -c user.email=test@example.com commit --quiet --message Snapshot
  git archive HEAD | tar -xf - -C "$work/bare"
  npm pack --silent --pack-destination "$work" >/dev/null
)

# Offline, because the package must need nothing from a registry.
install_into() {
  echo '{"private": true, "type": "module"}' >"$1/package.json"
  (cd "$1" && npm install --offline --no-audit --no-fund --cache "$work/npm-cache" "$2")
}
install_into "$work/from-pack" "$work"/stepgate-*.tgz
install_into "$work/from-git" "git+file://$work/source"

STEPGATE_COPIES=$work node_modules/.bin/vitest run --config test/library/installed/vitest.config.ts package.check
