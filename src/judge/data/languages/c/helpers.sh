# Shared by the builds of C and C++, whose arguments are the entry and its helpers.
# shellcheck shell=sh

entry=$1
printf '#include "%s"\n' "$entry" >entry.h
# The compiler reads these options from the file, in which a backslash quotes.
for file; do echo "${file%/*}"; done | sort -u |
  sed -e 's/[^A-Za-z0-9_/.-]/\\&/g' -e 's/.*/-iquote & -idirafter &/' >folders
shift
for file; do case ${file##*.} in c*) printf '%s\n' "$file" ;; esac; done >implementations

# link_program COMPILER FLAG...: makes the program of main.o and harness.o. If that leaves something
# undefined, the helpers go into an archive, from which the linker takes only those that are needed.
# So a neighbour that merely shares a header does no harm, even if it does not compile.
link_program() {
  "$@" main.o harness.o -lm -o program 2>link-errors && return
  rm -f helpers.a
  : >helper-errors
  count=0
  while IFS= read -r file; do
    count=$((count + 1))
    compile_helper "$file" "$@" "-Dmain=leftoverMain$count" -c -o "helper$count.o" 2>>helper-errors &&
      "$("$1" -print-prog-name=ar)" qs helpers.a "helper$count.o" 2>/dev/null
  done <implementations
  [ -f helpers.a ] && "$@" main.o harness.o helpers.a -lm -o program 2>link-errors && return
  cat helper-errors link-errors >&2
  return 1
}
