pounce_add_part(snails_uci USES pounce_base pounce_snails_rules pounce_snails_proof
  pounce_snails_tables pounce_snails_engine Threads::Threads)
target_compile_definitions(pounce_snails_uci PRIVATE POUNCE_VERSION="${PROJECT_VERSION}")
