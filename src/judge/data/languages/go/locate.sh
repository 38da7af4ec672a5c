# shellcheck shell=sh disable=SC2154  # settings.sh comes before this.
root=$("$1" env GOROOT) || exit 1
go=$root/bin/go
version=$("$go" version | sed 's/^go version [^0-9]*\([0-9.]*\).*/\1/')
say version "$version"
say set "GOROOT=$root"
say set "POUNCE_VERSION=$version"
# Debian's are links to folders elsewhere.
reads "$root/src" "$root/pkg" "$root/pkg/include" "$root/VERSION" "$root/go.env"
tool POUNCE_TOOL "$go"

# Go compiles its standard library when it is first used, which is slow. The user's own cache holds
# their other programs too, so the library gets one to itself, which solutions can only read.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/pounce/go-$version-$(echo "$root" | cksum | cut -d ' ' -f 1)
if [ ! -f "$cache/complete" ]; then
  set -- runtime/debug
  for package in $packages; do
    if [ -d "$root/src/$package" ]; then set -- "$@" "$package"; fi
  done
  (unset GOOS GOARCH GOAMD64 GOEXPERIMENT && GOCACHE=$cache "$go" build "$@") &&
    : >"$cache/complete"
fi
reads "$cache"
say set "POUNCE_CACHE=$cache"
