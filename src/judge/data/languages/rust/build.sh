#!/bin/sh
entry=$1
shift
if ! grep -q "fn  *$POUNCE_FUNCTION" "$entry"; then
  echo '@pounce missing'
  exit 1
fi
function=$POUNCE_FUNCTION
if grep -q 'impl  *Solution' "$entry"; then function=Solution::$function; fi
# What is added goes at the end, so that every line keeps its number.
echo "use crate::pounce::prelude::*;
pub fn pounce_main() { crate::pounce::serve_$POUNCE_GAME($function) }" >>"$entry"

# declares NAME FILE...: whether one of the files has "mod NAME;".
declares() {
  pattern="^[^/]*\\<mod  *$1 *;"
  shift
  grep -q "$pattern" "$@"
}

# The root of the crate is the project's own if it is a helper, or the entry if that has modules and
# takes nothing from above. Otherwise one is made, whose modules are the entry and what it names.
module=$(basename "$entry" .rs | tr - _)
main=r#$module::pounce_main
root=
for file; do
  case $file in "${entry%/*}/lib.rs" | "${entry%/*}/main.rs") root=$file ;; esac
done
if [ -z "$root" ] && declares '[A-Za-z0-9_]*' "$entry" &&
  ! grep -qE '^use (super::|crate::Solution)' "$entry"; then
  root=$entry main=pounce_main
elif [ -z "$root" ]; then
  case $module in [0-9]* | pounce | std | core | self | super | crate) module=solution ;; esac
  root=root.rs main=r#$module::pounce_main
  echo "pub use pounce::prelude::Solution; #[path = \"$entry\"] mod r#$module;" >root.rs
  for file; do
    name=$(basename "${file%/mod.rs}" .rs)
    declares "$name" "$entry" "$@" || grep -qF "${file##*/}\"" "$entry" "$@" ||
      echo "#[path = \"$file\"] mod r#$name;" >>root.rs
  done
fi
sed 's/fn  *main *(/fn main_(/' "$root" >edited
echo "#[path = \"$PWD/harness.rs\"] mod pounce; fn main() { pounce::run($main) }" >>edited
cat edited >"$root"

# build EDITION. As on the site, arithmetic wraps.
build() {
  "$POUNCE_TOOL" --edition "$1" -C opt-level=2 -C "linker=$POUNCE_LINKER" -A warnings --color never \
    --crate-name solution "$root" -o program
}

build 2021 2>errors && exit 0
build 2024 2>/dev/null && exit 0
cat errors >&2
exit 1
