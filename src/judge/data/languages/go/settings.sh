# Shared by locate.sh and build.sh, since a package is found in the cache only under the settings
# that it was built with.
# shellcheck shell=sh disable=SC2034  # Those scripts use the list.
export GO111MODULE=on GOWORK=off GOTOOLCHAIN=local GOPROXY=off GOFLAGS='' GOENV=off CGO_ENABLED=0
# With no folder for its settings, go keeps no records of its use.
export XDG_CONFIG_HOME=/dev/null

# The site imports these unasked.
packages='bufio bytes cmp container/heap container/list container/ring errors fmt maps math
  math/big math/bits math/rand os regexp slices sort strconv strings sync time unicode'
