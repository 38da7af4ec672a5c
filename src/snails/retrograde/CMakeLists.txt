pounce_add_part(snails_retrograde USES
  pounce_base pounce_parallel pounce_snails_rules hwy::hwy PkgConfig::pounce_zstd)
set_source_files_properties(kernel/fill_legal.cpp kernel/find_lost.cpp kernel/retract.cpp
  store/packed_block.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
