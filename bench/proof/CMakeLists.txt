pounce_add_program(proof_bench SOURCES main.cpp USES
  pounce_base pounce_process pounce_snails_proof nlohmann_json::nlohmann_json)
target_compile_definitions(proof_bench PRIVATE
  POUNCE_PROGRAM="$<TARGET_FILE:pounce_program>"
  POUNCE_RECORDS="${PROJECT_SOURCE_DIR}/docs/endings.jsonl")
add_dependencies(proof_bench pounce_program)
