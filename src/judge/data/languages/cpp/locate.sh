# shellcheck shell=sh
# Lines of "YEAR COMPILER", newest first. g++ has one release a year, and clang two.
compilers=$(
  programs g++ 'g++-[0-9]*' clang++ 'clang++-[0-9]*' | awk -F / '!seen[$NF]++' |
    while IFS= read -r file; do
      version=$("$file" -dumpversion 2>/dev/null) || continue
      version=${version%%[!0-9]*}
      case ${file##*/} in
        g++*) echo "$((2010 + version)) $file" ;;
        *) echo "$((2015 + version / 2)) $file" ;;
      esac
    done | sort -s -k 1,1nr
)
echo "$compilers" | while read -r _ file; do installed "$file"; done
say set "POUNCE_COMPILERS=$(printf '%s' "$compilers" | tr '\n' :)"
