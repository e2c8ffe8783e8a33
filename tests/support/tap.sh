# shellcheck shell=bash
# TAP for the tests that are shell scripts.

tap_count=0

# check DESCRIPTION COMMAND...: passes if the command does.
check() {
  local description=$1 output
  shift
  tap_count=$((tap_count + 1))
  if output=$("$@" 2>&1); then
    echo "ok $tap_count $description"
  else
    echo "not ok $tap_count $description"
    echo "# ${output//$'\n'/$'\n'# }"
  fi
}

# check_with TOOL DESCRIPTION COMMAND...: the same, but skipped without the tool.
check_with() {
  local tool=$1
  shift
  if command -v "$tool" >/dev/null; then
    check "$@"
  else
    tap_count=$((tap_count + 1))
    echo "ok $tap_count $1 # SKIP $tool is missing"
  fi
}

finish() {
  echo "1..$tap_count"
}
