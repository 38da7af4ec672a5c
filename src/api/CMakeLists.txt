pounce_add_part(api USES pounce::pounce pounce_base pounce_json pounce_snails_rules pounce_snails_tables
  pounce_snails_proof pounce_snails_puzzles
  pounce_snails_engine pounce_input pounce_report_snails pounce_report_engine
  pounce_report_tables pounce_report_maze)
target_compile_definitions(pounce_api PRIVATE POUNCE_VERSION="${PROJECT_VERSION}")
