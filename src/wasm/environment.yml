# What scripts/build-site takes from conda-forge: the compiler, and libraries used as headers alone.
name: pounce-site
channels:
  - conda-forge
dependencies:
  - emscripten=4.0.9
  - fmt=12
  - libhwy=1.4
  - nlohmann_json
  - xxhash
  # For Python solutions in Practise.
  - sortedcontainers
