pounce_add_program(proof_bench SOURCES main.cpp USES
  pounce_base pounce_process pounce_snails_proof)
target_compile_definitions(proof_bench PRIVATE
  POUNCE_PROGRAM="$<TARGET_FILE:pounce_program>")
add_dependencies(proof_bench pounce_program)
