# Shared by ./run, ./check and .ci/run: the packages that each needs, and how to get them.
# shellcheck shell=bash disable=SC2034  # The scripts that source this file use the lists.

# An entry is a Debian package, or COMMAND:PACKAGE where any such command on PATH will do.
build_packages=(
  g++:g++ cmake:cmake ninja:ninja-build pkg-config:pkg-config
  libcli11-dev libfmt-dev nlohmann-json3-dev libhwy-dev libtbb-dev libzstd-dev libxxhash-dev
  libpng-dev libboost-dev zlib1g-dev libedit-dev libarchive-dev
)
# Apple's own compiler may lack std::stop_token.
homebrew_packages=(llvm cmake ninja pkgconf cli11 fmt nlohmann-json highway tbb zstd xxhash libpng
  boost libedit libarchive)
mpi_packages=(mpirun:openmpi-bin libopenmpi-dev)
test_packages=(
  "${mpi_packages[@]}"
  libgtest-dev libgmock-dev
  python3:python3 javac:default-jdk-headless node:nodejs npm:npm chromium:chromium
  python3-dev python3-venv fonts-dejavu-core ca-certificates
)
# This clang-tidy passes over system headers, and so takes half the time of Debian's default one.
ci_packages=(
  clang++:clang libclang-rt-14-dev clang-format:clang-format clang-tidy-22:clang-tidy-22
  shellcheck:shellcheck git:git dpkg-dev file:file make:make curl:curl
)

say() { echo "pounce: $*" >&2; }

# answer_help SCRIPT ARGUMENT... prints the script's opening comment and exits, if asked for help.
answer_help() {
  [[ ${2-} == -h || ${2-} == --help ]] || return 0
  sed -n '2,/^[^#]/s/^# //p' "$1"
  exit
}

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

# Without Debian's tools only commands can be looked for; CMake then names a missing library.
install_packages() {
  local entry installed="" missing=() as_root=()
  if has_apt; then
    # shellcheck disable=SC2016  # The format is dpkg-query's own.
    installed=$(dpkg-query -W -f ' ${Package}=${db:Status-Status} ' "${@#*:}" 2>/dev/null) || true
  fi
  for entry in "$@"; do
    if [[ $entry == *:* ]]; then
      command -v "${entry%%:*}" >/dev/null || missing+=("${entry#*:}")
    elif has_apt && [[ $installed != *" $entry=installed "* ]]; then
      missing+=("$entry")
    fi
  done
  ((${#missing[@]} > 0)) || return 0

  if ! has_apt; then
    say "these are missing (by their Debian names); install them and try again: ${missing[*]}"
    exit 3
  fi
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      say "packages are missing, and so is sudo; as root, run: apt-get install ${missing[*]}"
      exit 3
    fi
    as_root=(sudo)
  fi
  say "installing ${missing[*]}"
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300)
  # One unreachable source fails the update, though the packages may still be there to install.
  "${apt[@]}" update </dev/null >&2 || true
  if ! "${apt[@]}" install -y --no-install-recommends "${missing[@]}" </dev/null >&2; then
    say "could not install ${missing[*]}"
    exit 3
  fi
}

# Installs what the build needs from Homebrew, and has CMake find it. Homebrew keeps these three
# out of the usual folders, since macOS has older ones.
use_homebrew() {
  if ! command -v brew >/dev/null; then
    say "on macOS this needs Homebrew; install it and try again"
    exit 3
  fi
  local prefix package missing=()
  prefix=$(brew --prefix)
  for package in "${homebrew_packages[@]}"; do
    [[ -d $prefix/opt/$package ]] || missing+=("$package")
  done
  if ((${#missing[@]} > 0)); then
    say "installing ${missing[*]}"
    brew install "${missing[@]}" >&2 || exit 3
  fi
  export CXX=${CXX:-$prefix/opt/llvm/bin/clang++}
  export CMAKE_PREFIX_PATH=$prefix/opt/libedit:$prefix/opt/libarchive:$prefix
}

# Debian has no package of it, so it is the one tool that the scripts do not install.
require_micromamba() {
  command -v micromamba >/dev/null && return
  say "this needs micromamba, for conda-forge's packages; install it and try again"
  exit 3
}

# configure PRESET [CMAKE_OPTION...], from the top of the checkout.
configure() {
  local log
  if ! log=$(cmake --preset "$@" 2>&1 </dev/null); then
    echo "$log" >&2
    say "CMake failed. On Debian 12 the build needs: ${build_packages[*]#*:}"
    exit 3
  fi
}

# Reinstalls the JavaScript tools when their lock file has changed.
install_node_tools() {
  [[ node_modules/.package-lock.json -nt package-lock.json ]] && return
  say "installing the JavaScript test tools"
  npm ci --no-audit --no-fund --ignore-scripts >&2
}

# Remakes build/venv when its list has changed. It is from Debian's Python where there is one, since
# that is the one whose headers were installed.
install_python_tools() {
  local list=python/requirements-dev.txt
  cmp -s "$list" build/venv/requirements.txt && return
  say "installing the Python test tools"
  PATH=/usr/bin:$PATH python3 -m venv --clear build/venv
  build/venv/bin/pip install --quiet --disable-pip-version-check --no-compile -r "$list" >&2
  cp "$list" build/venv/requirements.txt
}

# Remakes build-newest/environment when environment.yml has changed.
install_newest_environment() {
  local prefix=$PWD/build-newest/environment
  cmp -s environment.yml "$prefix/environment.yml" && return
  require_micromamba
  rm -rf build-newest
  micromamba create --yes --quiet --prefix "$prefix" --file environment.yml
  cp environment.yml "$prefix"
}

# private_apt deb|deb-src ARCHITECTURE APT_ARGUMENT...: runs apt-get in the working folder with
# package lists of its own, so that the system's stay as they are.
private_apt() {
  mkdir -p lists/partial
  # shellcheck disable=SC2016  # The format is apt's own.
  apt-get indextargets --no-release-info --format "$1"' $(REPO_URI) $(RELEASE) main' \
    "Release: $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" 'Component: main' |
    sort -u >sources.list
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD" -o "APT::Sandbox::User=$(id -un)"
    -o "APT::Architecture=$2" -o "APT::Architectures=$2" -o Dir::State::Status=/dev/null)
  "${apt[@]}" update >&2
  "${apt[@]}" "${@:3}" >&2
}
