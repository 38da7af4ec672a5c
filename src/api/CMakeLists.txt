# It sees the games only through the library's public headers.
pounce_add_part(api USES
  pounce::pounce pounce_base pounce_json pounce_input pounce_snails_puzzles pounce_report_snails
  pounce_report_engine pounce_report_proof pounce_report_tables pounce_report_maze)
target_compile_definitions(pounce_api PRIVATE POUNCE_VERSION="${PROJECT_VERSION}")
