#!/bin/sh
# shellcheck source-path=SCRIPTDIR
. ./sanitizers.sh

if ! grep -q "$POUNCE_FUNCTION" "$@"; then
  echo '@pounce missing'
  exit 1
fi
. ./helpers.sh
if ! can_sanitize "$POUNCE_TOOL"; then
  sanitizers=
  warn_of_no_sanitizers "$POUNCE_TOOL"
fi

# The harness runs in place of a leftover main. Apple's linker has its own word for that.
before_main=--wrap=main
[ "$(uname)" != Darwin ] || before_main=-e,___wrap_main

# compile_helper FILE COMMAND...
compile_helper() {
  helper=$1
  shift
  "$@" "$helper"
}

# shellcheck disable=SC2086  # The flags are several words.
set -- "$POUNCE_TOOL" -std=gnu11 -O1 -g1 -pthread $sanitizers -Werror=implicit-function-declaration \
  @folders
# No sanitizer sees a missing return in C, so it is an error here, as on LeetCode.
"$@" -Werror=return-type "-DPOUNCE_GAME_$POUNCE_GAME" -c main.c harness.c &&
  link_program "$@" "-Wl,$before_main"
