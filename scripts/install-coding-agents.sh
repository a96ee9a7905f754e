#!/bin/sh
# Installs Claude Code and Codex into FOLDER/agents for `npm run test:integration`, and the
# programs that give them a network with only loopback. Does nothing when all are there.
set -eu

CLAUDE_CODE=2.1.358
CODEX=0.177.3

agents="${1:?usage: install-coding-agents.sh FOLDER}/agents"

missing=
command -v ip >/dev/null || missing="$missing iproute2"
command -v unshare >/dev/null || missing="$missing util-linux"
if [ -n "$missing" ]; then
  as_root=
  [ "$(id -u)" = 0 ] || as_root=sudo
  $as_root apt-get update -qq
  # shellcheck disable=SC2086 # one word a package
  $as_root apt-get install -y -qq --no-install-recommends $missing
fi

# Written last, so that an interrupted install is repeated.
stamp="$agents/installed"
versions="claude-code $CLAUDE_CODE, codex $CODEX"
[ "$(cat "$stamp" 2>/dev/null)" != "$versions" ] || exit 0

mkdir -p "$agents"
# Claude Code's install script puts its native program in place.
npm install --prefix "$agents" --save-exact --ignore-scripts=false --no-audit --no-fund \
  "@anthropic-ai/claude-code@$CLAUDE_CODE" "@openai/codex@$CODEX"
echo "$versions" >"$stamp"
