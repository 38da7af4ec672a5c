pounce_add_part(snails_tables IMPLEMENTS sample.hpp tables.hpp USES
  pounce_base pounce_parallel pounce_snails_rules PkgConfig::pounce_zstd)
# Its headers name endings and read slabs.
target_link_libraries(pounce_snails_tables PUBLIC pounce_snails_retrograde)
