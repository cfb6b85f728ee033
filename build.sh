#!/usr/bin/env bash
# Builds, serves, tests and measures idloupe. Needs Go and Node, and fetches the rest.
set -euo pipefail
cd "$(dirname "$0")"
# shellcheck source=tests/setup.sh
source tests/setup.sh

usage() {
  cat <<'TEXT'
./build.sh          build the module, the site and the command into dist/
./build.sh module   build only dist/module/
./build.sh command  build only dist/idloupe, for GOOS and GOARCH if they are set
./build.sh serve    build, then serve the site on 127.0.0.1:8080 (or PORT)
./build.sh lint     run the linters and the type checker
./build.sh check    run the linters, the Go tests and the module's tests; needs no system packages
./build.sh test     run the linters, and the tests in Go, Node and browsers
./build.sh release  run all that, with the cross-builds, Next.js, reproducibility and the largest inputs
./build.sh bench    run the benchmark beside the peers, or with a name only that part
./build.sh soak     run the long load tests and fuzz every parser
TEXT
}

step() { printf '\n== %s (at %d s)\n' "$*" "$SECONDS"; }

build_module() { go run ./wasm/build; }

# With no cgo the binary is static, and runs on any server of its system.
build_command() {
  local version
  version=$(sed -n 's/^  "version": "\(.*\)",$/\1/p' package.json)
  CGO_ENABLED=0 go build -trimpath -buildvcs=false -ldflags="-s -w -X main.version=$version" \
    -o "${DIST:-dist}/idloupe$(go env GOEXE)" ./cmd/idloupe
}

build_site() {
  install_packages site
  build_module
  go run ./site/build
}

build_all() {
  build_site
  build_command
}

lint() {
  install_linters
  step "golangci-lint, native and GOOS=js"
  "$golangci_lint" run ./...
  GOOS=js GOARCH=wasm "$golangci_lint" run --build-tags idloupe_module --tests=false ./wasm ./pkg/... ./internal/... ./tests/bench/...
  (cd tests/package/consumers/go-postgres && "$golangci_lint" run ./...)
  step "Biome and tsc"
  tests/node_modules/.bin/biome ci --error-on-warnings .
  tests/node_modules/.bin/tsc --noEmit
}

# Node can hang as it exits while it compiles in the background: https://github.com/nodejs/node/issues/54918
# Left to itself, it keeps one core idle.
node_test() {
  node --no-concurrent-recompilation --test --test-concurrency="$(getconf _NPROCESSORS_ONLN)" "$@"
}

# The race detector makes code ten times slower, so only a package that starts a goroutine or
# imports sync, in its code or its tests, gets it. So do the tests of PushParallel.
go_test_with_races() {
  local listed package folder plain=() concurrent=()
  local signs='^[[:space:]]*go [[:alpha:]]|^(import)?[[:space:]]*"sync(/atomic)?"$|\.Parallel\(\)'
  listed=$(go list -f '{{.ImportPath}} {{.Dir}}' ./...)
  while read -r package folder; do
    if grep -qE "$signs" "$folder"/*.go; then concurrent+=("$package"); else plain+=("$package"); fi
  done <<<"$listed"
  go test "${plain[@]}"
  # By default, each process sleeps for a second as it exits.
  GORACE=atexit_sleep_ms=0 go test -race "${concurrent[@]}"
  GORACE=atexit_sleep_ms=0 go test -race -run Parallel ./pkg/scan ./pkg/table
}

run_checks() {
  lint
  build_module
  build_command
  step "Go"
  go test ./...
  step "The module, in Node"
  unset POSTGRES MARIADB MARIADB_CLIENT SQLITE # Without its path, a database's tests skip themselves.
  node_test --test-reporter=dot tests/module/*.test.js tests/released/*.test.js
}

run_tests() {
  install_test_programs
  lint
  build_all
  step "Go"
  go_test_with_races
  step "The module and the package, in Node"
  node_test --test-reporter=spec tests/bench/*.test.js tests/module/*.test.js tests/package/*.test.js \
    tests/released/*.test.js
  step "The site, in browsers"
  (cd tests && node_modules/.bin/playwright test)
}

case "${1:-all}" in
  all) build_all ;;
  module) build_module ;;
  command) build_command ;;
  serve)
    build_site
    go build -o .cache/bin/serve ./site/serve
    exec .cache/bin/serve
    ;;
  lint) lint ;;
  check) run_checks ;;
  test) run_tests ;;
  release) RELEASE=1 run_tests ;; # The tests that are too slow for every change exist only under this variable.
  bench)
    install_packages tests
    install_bench_programs "${2:-}"
    build_all
    node tests/bench/run.js "${@:2}"
    ;;
  soak)
    build_module
    SOAK=1 node_test --test-reporter=spec tests/module/load.test.js
    SOAK=1 go test ./pkg/publicid
    tests/fuzz.sh
    ;;
  help | -h | --help) usage ;;
  *)
    usage >&2
    exit 2
    ;;
esac
