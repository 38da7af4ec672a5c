# What the static library links. The installed package reads this file too.
find_package(Threads REQUIRED)
find_package(Iconv REQUIRED)  # Part of the C library on Linux.
find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(TBB REQUIRED)
# Ubuntu 22.04 and Fedora have no CMake package of zstd.
find_package(PkgConfig REQUIRED)
pkg_check_modules(pounce_zstd REQUIRED IMPORTED_TARGET libzstd)
