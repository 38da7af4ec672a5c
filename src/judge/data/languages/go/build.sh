#!/bin/sh
# The files of the entry's package become those of a package main, with the harness. Other helpers
# are packages of the solution's module, which go finds by itself.
# shellcheck source-path=SCRIPTDIR
. ./settings.sh
top=$PWD
entry=$1
export GOCACHE="$top/cache" GOPATH="$top/path"
# go needs a cache that it can write to.
mkdir -p cache
cp -Rsn "$POUNCE_CACHE"/?? cache 2>/dev/null

module=${entry%/*}
name=solution
for file; do
  shift
  if [ "${file##*/}" = go.mod ]; then
    module=${file%/*}
    name=$(awk '$1 == "module" { print $2 }' "$file")
  elif [ "${file%/*}" = "${entry%/*}" ]; then
    set -- "$@" "$file"
  fi
done
mkdir "$module/pounce-main"
cd "$module/pounce-main" || exit 1
# Without a line that names it, the language would be that of Go 1.16.
minor=$(echo "$POUNCE_VERSION" | cut -d . -f 2)
printf 'module %s\ngo 1.%s\n' "$name" "$minor" >../go.mod
cp "$top/harness.go" .
echo "package main; func init() { pounceFunction = $POUNCE_FUNCTION }" >entry.go
: >errors

# The site imports packages unasked, and Go refuses an import that is not used. So the errors of a
# first build show which are wanted.
imports_for() {
  wanted=$(grep -F "$1:" errors | sed -n 's/.*: undefined: //p' | tr '\n' ' ')
  for package in $packages; do
    case " $wanted" in *" ${package#*/} "*) printf 'import "%s"; ' "$package" ;; esac
  done
}

build() {
  count=0
  for file; do
    count=$((count + 1))
    {
      printf 'package main; %s\n//line /%s:1\n' "$(imports_for "$file")" "$file"
      sed -e 's|^//go:build .*||' -e 's/^package .*//' -e 's/^func main()/func _()/' "$top/$file"
    } >"part$count.go"
  done
  "$POUNCE_TOOL" build "-gcflags=-e $analysis" -o "$top/program" ./*.go 2>errors
}

# Before Go 1.22 all the rounds of a loop shared its variables, which shows if a closure takes one.
analysis=
[ "$minor" -ge 22 ] || analysis=-m=2
takes_loop_variable() {
  sed -n 's|^/\(.*\.go\):\([0-9]*\):.* capturing by ref: .*|\2 \1|p' errors |
    while read -r line file; do sed -n "${line}p" "$top/$file"; done | grep -q '^[[:space:]]*for '
}

if build "$@" || { [ -n "$(imports_for .go)" ] && build "$@"; }; then
  takes_loop_variable || exit 0
  echo '@pounce needs 1.22 a closure takes the variable of a loop'
  exit 1
fi
if grep -q "entry.go.*undefined: $POUNCE_FUNCTION" errors; then echo '@pounce missing'; fi
cat errors >&2
exit 1
