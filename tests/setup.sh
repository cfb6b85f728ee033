# Installs what build.sh needs, once. Sourced from the project's root.

# Outside the checkout, as Go's own cache is, so that a fresh clone finds it built.
golangci_version=v2.15.0
golangci_folder=${XDG_CACHE_HOME:-$HOME/.cache}/idloupe/golangci-lint-$golangci_version
golangci_lint=$golangci_folder/golangci-lint

install_packages() {
  cmp -s "$1/package-lock.json" "$1/node_modules/.installed-lock" && return
  (cd "$1" && npm ci --include=dev --ignore-scripts --no-audit --no-fund)
  cp "$1/package-lock.json" "$1/node_modules/.installed-lock"
}

install_golangci_lint() {
  [ -x "$golangci_lint" ] && return
  echo "Building golangci-lint $golangci_version, which takes a few minutes, once on each machine."
  GOBIN=$golangci_folder go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$golangci_version"
}

install_linters() {
  install_golangci_lint &
  local linter=$!
  install_packages site
  install_packages tests
  wait "$linter"
}

# The variable that holds each program's path, its Debian package, and the names to look for.
system_programs='
CHROMIUM       chromium                chromium chromium-browser google-chrome
CHROMIUM_SHELL chromium-headless-shell chromium-headless-shell chrome-headless-shell
FIREFOX        firefox-esr             firefox-esr firefox
WEBKIT_DRIVER  webkit2gtk-driver       WebKitWebDriver
XVFB           xvfb                    Xvfb
NGINX          nginx-light             nginx /usr/sbin/nginx
POSTGRES       postgresql              /usr/lib/postgresql/*/bin/postgres postgres
MARIADB        mariadb-server-core     mariadbd /usr/sbin/mariadbd
MARIADB_CLIENT mariadb-client-core     mariadb
SQLITE         sqlite3                 sqlite3
SSCONVERT      gnumeric                ssconvert
JAVAC          default-jdk-headless    javac
PYTHON         python3                 /usr/bin/python3 python3
RIPGREP        ripgrep                 rg
GNU_TIME       time                    gtime /usr/bin/time
'

# Exports the path for each of these variables that has none, and lists in `missing` the packages of the rest.
find_programs() {
  local variable package names name
  missing='' unset_variables=''
  for variable; do
    read -r _ package names < <(grep "^$variable " <<<"$system_programs")
    for name in $names; do
      [ -n "${!variable:-}" ] || export "$variable=$(command -v "$name")"
    done
    [ -n "${!variable}" ] || missing+=" $package" unset_variables+=" $variable"
  done
}

# Exports each of these variables as its program's path. One call of apt-get installs all that are missing.
require_programs() {
  local missing unset_variables as_root=env
  find_programs "$@"
  [ -z "$missing" ] && return
  [ "$(id -u)" = 0 ] || as_root=sudo
  # shellcheck disable=SC2086
  command -v apt-get >/dev/null && $as_root apt-get update -qq &&
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing &&
    find_programs "$@" && [ -z "$missing" ] && return
  echo "apt-get could not provide:$missing. Install them, then set these to their paths:$unset_variables." >&2
  exit 1
}

# Installs what one part of the benchmark needs, or with no name what they all do.
install_bench_programs() {
  case "$1" in
    "") require_programs CHROMIUM RIPGREP GNU_TIME ;;
    speed | start | page) require_programs CHROMIUM ;;
    audit) require_programs GNU_TIME ;;
    command) require_programs RIPGREP GNU_TIME ;;
  esac
}

# Spark comes from conda-forge, and needs Java 17 or 21.
install_spark() {
  [ -n "${PYSPARK:-}" ] && return
  local version=4.1.2
  local folder=${XDG_CACHE_HOME:-$HOME/.cache}/idloupe/pyspark-$version
  export PYSPARK=$folder/bin/python
  [ -x "$folder/bin/pyspark" ] && return
  command -v micromamba >/dev/null && micromamba create -q -y -p "$folder" -c conda-forge "pyspark=$version" && return
  echo "Spark is missing. Install micromamba, or set PYSPARK to the path of a Python that has pyspark $version." >&2
  exit 1
}

install_test_programs() {
  install_linters &
  local linters=$!
  require_programs CHROMIUM CHROMIUM_SHELL FIREFOX WEBKIT_DRIVER XVFB NGINX \
    POSTGRES MARIADB MARIADB_CLIENT SQLITE SSCONVERT JAVAC PYTHON
  [ -z "${RELEASE:-}" ] || install_spark
  wait "$linters"
}
