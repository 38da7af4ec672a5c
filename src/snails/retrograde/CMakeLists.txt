pounce_add_part(snails_retrograde USES
  pounce_base pounce_parallel pounce_snails_rules hwy::hwy PkgConfig::pounce_zstd)
set_source_files_properties(kernel/kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
