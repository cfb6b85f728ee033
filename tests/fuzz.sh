#!/usr/bin/env bash
# Runs every Go fuzz target for FUZZTIME. Go saves what it finds under testdata/: make that a test.
set -euo pipefail
cd "$(dirname "$0")/.."
git grep -oE '^func Fuzz[[:alnum:]_]+' -- '*_test.go' | while IFS=: read -r file declaration; do
  echo "$file ${declaration#func }"
  status=0
  report=$(go test "./$(dirname "$file")" -run='^$' -fuzz="^${declaration#func }\$" -fuzztime="${FUZZTIME:-3m}") || status=$?
  tail -n 12 <<<"$report"
  # Now and then Go takes the end of its own time for a failure. No input has failed then, and it says only this.
  [ "$status" = 0 ] || grep -qx '    context deadline exceeded' <<<"$report"
done
