# What the build needs, from conda-forge: the newest compiler and libraries that CI builds with.
name: pounce
channels:
  - conda-forge
dependencies:
  - gxx=16
  - cmake
  - ninja
  - pkg-config
  - cli11=2.7
  - fmt=12
  - libhwy=1.4
  - tbb-devel=2023
  - nlohmann_json
  - libarchive
  - libboost-devel
  - libedit
  - libpng
  - xxhash
  - zlib
  - zstd
