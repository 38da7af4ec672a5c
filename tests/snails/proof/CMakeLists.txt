pounce_add_tests(snails_proof USES
  pounce_snails_rules pounce_snails_tables pounce_snails_proof pounce_snails_verifier
  pounce_reference)
add_dependencies(snails_proof_tests pounce_program)

if(POUNCE_BUILD_TOOLS)
  target_sources(snails_proof_tests PRIVATE tool/placements_test.cpp)
  target_link_libraries(snails_proof_tests PRIVATE pounce_placements)
  target_compile_definitions(snails_proof_tests PRIVATE
    POUNCE_IMPROVE_PLACEMENTS="$<TARGET_FILE:improve_placements>")
  add_dependencies(snails_proof_tests improve_placements)
endif()
