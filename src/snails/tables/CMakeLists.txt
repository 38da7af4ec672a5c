pounce_add_part(snails_tables IMPLEMENTS sample.hpp tables.hpp USES
  pounce_base pounce_parallel pounce_snails_rules)
# Its headers name endings and read blocks.
target_link_libraries(pounce_snails_tables PUBLIC pounce_snails_retrograde)
