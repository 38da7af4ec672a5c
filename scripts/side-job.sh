# Runs one job at a time beside the script that sources this, and shows its output when it has ended.
# shellcheck shell=bash

side_log=$(mktemp)
side_job=
trap '[[ -z $side_job ]] || kill -- "-$side_job" 2>/dev/null; rm -f "$side_log"' EXIT

# The job gets a process group of its own, so that a failure of the script can end all of it.
start_on_the_side() {
  set -m
  "$@" </dev/null >"$side_log" 2>&1 &
  side_job=$!
  set +m
}

await_the_side() {
  local status=0
  wait "$side_job" || status=$?
  side_job=
  cat "$side_log"
  return "$status"
}
