# The commands are a library, so that the manual can be written from them too.
pounce_add_part(cli EXCEPT main.cpp uci_main.cpp USES
  pounce::pounce pounce_base pounce_json
  pounce_input pounce_report_snails pounce_report_maze
  pounce_report_engine pounce_report_tables pounce_process pounce_snails_uci pounce_snails_match
  pounce_report_proof
  pounce_judge pounce_judge_run pounce_judge_teaching pounce_server CLI11::CLI11 PkgConfig::libedit)

# CLI11 is large and runs once, so it is compiled apart and for build speed.
set_source_files_properties(parser.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0)

# The linker keeps the first copy of a template, so the fully optimised parts go first.
foreach(part IN LISTS library_parts ITEMS pounce_input pounce_report_snails)
  list(APPEND optimised $<TARGET_OBJECTS:${part}>)
endforeach()
pounce_add_program(pounce_program SOURCES main.cpp ${optimised} USES pounce_cli)
set_target_properties(pounce_program PROPERTIES OUTPUT_NAME pounce)
pounce_add_program(pounce-uci SOURCES uci_main.cpp ${optimised} USES pounce_cli)
target_compile_definitions(pounce_cli PUBLIC POUNCE_VERSION="${PROJECT_VERSION}")
