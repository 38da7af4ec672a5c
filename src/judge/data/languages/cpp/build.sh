#!/bin/sh
# Tries C++23 by the newest compiler that has the sanitizers. What that refuses, the machine's usual
# compiler may still take as C++20, or a newer one that lacks the sanitizers.
# shellcheck source-path=SCRIPTDIR/../c
. ./sanitizers.sh
namespace=$(awk -v "wanted=$POUNCE_FUNCTION" -f namespace.awk "$@")
. ./helpers.sh
# So that the messages can be searched.
export LC_ALL=C
# Solutions include <bits/stdc++.h>, which libc++ lacks, so the site's list of headers stands in.
mkdir -p pounce-headers/bits
grep '^#include <[a-z_]*>' site.hpp >pounce-headers/bits/stdc++.h

# compile_helper FILE COMMAND...: it gets what the site supplies only if it cannot do without.
compile_helper() {
  helper=$1
  shift
  [ "${helper##*.}" = c ] && "$@" -x c -std=gnu11 "$helper" 2>/dev/null && return
  "$@" "$helper" 2>/dev/null || "$@" -include site.hpp "$helper"
}

# compile COMPILER STANDARD [FLAG...]: ends this script if it succeeds.
compile() {
  compiler=$1 standard=$2
  shift 2
  flags=$sanitizers
  can_sanitize "$compiler" || flags=
  # shellcheck disable=SC2086  # The flags are several words.
  set -- "$compiler" -O1 -g1 -w -Wno-narrowing -pthread -D_GLIBCXX_ASSERTIONS $flags @folders \
    -idirafter pounce-headers "-std=gnu++$standard" "$@"
  if "$@" "-DPOUNCE_GAME_$POUNCE_GAME" "-DPOUNCE_FUNCTION=$POUNCE_FUNCTION" \
    ${namespace:+"-DPOUNCE_NAMESPACE=$namespace"} -c main.cpp 2>last-errors &&
    link_program "$@" 2>last-errors; then
    [ -n "$flags" ] || warn_of_no_sanitizers "$compiler"
    exit 0
  fi
  [ -f first-errors ] || cp last-errors first-errors
}

attempt() {
  compile "$@"
  # A source with its own includes may use names that all of namespace std clashes with.
  if grep -q '#include' "$entry" && grep -qE 'ambiguous|redecl|redefin|conflict' last-errors; then
    compile "$@" -DPOUNCE_PLAIN
  fi
}

too_old() {
  echo "@pounce lacks it uses C++23, and $1 is too old for that. Install g++ 14 or later$2"
  exit 1
}

# A list of "YEAR COMPILER", newest first.
found=${POUNCE_COMPILERS:-0 $POUNCE_TOOL}
newest_year=${found%% *}
newest=${found%%:*}
newest=${newest#* }
chosen=$newest
IFS=:
for dated in $found; do
  unset IFS
  if can_sanitize "${dated#* }"; then
    chosen=${dated#* }
    break
  fi
done

"$POUNCE_TOOL" -x c -O1 -c harness.c || exit 1
attempt "$chosen" 2b
attempt "$POUNCE_TOOL" 2a
[ "$newest" = "$chosen" ] || attempt "$newest" 2b

if grep -qE '\(\s*this\s+[A-Za-z_]' "$entry"; then
  [ "$newest_year" -ge 2024 ] ||
    too_old "the newest compiler here, ${newest##*/}," ", or clang 18 or later (apt-get install clang-19)"
  [ "$newest" = "$chosen" ] || cp last-errors first-errors
fi
library='zip|enumerate|adjacent|pairwise|chunk|slide|stride|cartesian_product|fold_left|to'
library="$library|contains|print|println|mdspan|generator"
if grep -qE "error: .*[^a-z_]($library)[^a-z_].*'std(::ranges)?(::views)?'" first-errors &&
  printf '#include <version>\n#if _GLIBCXX_RELEASE >= 14\n#error\n#endif\n' |
  "$newest" -x c++ -fsyntax-only - 2>/dev/null; then
  too_old "the standard library here" ""
fi
cat first-errors >&2
exit 1
