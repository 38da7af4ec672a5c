# Shared by the builds of C and C++.
# shellcheck shell=sh

# Older runtimes clash with a program that is loaded at a random address.
sanitizers='-fsanitize=address,undefined -fno-sanitize-recover=all -fno-pie -no-pie'

# can_sanitize COMPILER: their runtime is a package of its own, and may be absent.
can_sanitize() {
  # shellcheck disable=SC2086  # The flags are several words.
  echo 'int main(void) { return 0; }' | "$1" $sanitizers -x c - -o probe 2>/dev/null
}

warn_of_no_sanitizers() {
  echo "@pounce warning ${1##*/} has no AddressSanitizer here, so errors of memory may go unseen." \
    "On Debian it comes with g++, and for clang-N in libclang-rt-N-dev."
}
