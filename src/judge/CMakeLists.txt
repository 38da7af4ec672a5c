pounce_add_part(judge USES
  pounce_base pounce_snails_rules pounce_maze pounce_report_snails pounce_report_maze
  pounce_process nlohmann_json::nlohmann_json)

# The harnesses are compiled later, on the user's machine, together with the solution.
set_source_files_properties(harness/main.cpp PROPERTIES HEADER_FILE_ONLY ON)
pounce_embed(pounce_judge harnessFiles ${CMAKE_CURRENT_SOURCE_DIR}/harness
  main.cpp harness.hpp harness.py harness.cjs Harness.java Pair.java)
