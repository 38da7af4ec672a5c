# shellcheck shell=sh
if [ "${1##*/}" = mcs ]; then
  say version 7
  tool POUNCE_TOOL "$1"
  tool POUNCE_RUNNER "$2"
  exit
fi

# Each lists "... VERSION [FOLDER]", the newest last.
newest() { sed -n 's/^\(.* \)\{0,1\}\([0-9][^ ]*\) \[\(.*\)\]$/\3\/\2/p' | tail -n 1; }
sdk=$("$1" --list-sdks | newest)
runtime=$("$1" --list-runtimes | grep '^Microsoft.NETCore.App ' | newest)
if [ ! -f "$sdk/Roslyn/bincore/csc.dll" ]; then
  say lacks 'dotnet is here without its SDK. To install it: conda install -c conda-forge dotnet-sdk'
  exit 1
fi
# C# 10 came with .NET 6, and each has had a release a year since.
version=${sdk##*/}
say version "$((${version%%.*} + 4))"
root=${sdk%/sdk/*}
reads "$root/host" "$root/shared" "$root/sdk"
tool POUNCE_RUNNER "$root/dotnet"
say set "POUNCE_COMPILER=$sdk/Roslyn/bincore/csc.dll"
say set "POUNCE_RUNTIME=$runtime"
