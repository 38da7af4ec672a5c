pounce_add_part(snails_solving IMPLEMENTS proof.hpp USES
  pounce_base pounce_parallel pounce_snails_rules pounce_snails_tables hwy::hwy PkgConfig::pounce_zstd)
pounce_embed(pounce_snails_solving shippedPlacements ${CMAKE_CURRENT_SOURCE_DIR}/proof
             placements.txt.zst)
set_source_files_properties(kernel/kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
