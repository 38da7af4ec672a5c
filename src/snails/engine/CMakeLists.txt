pounce_add_part(snails_engine IMPLEMENTS elo.hpp engine.hpp review.hpp USES
  pounce_base pounce_snails_rules pounce_snails_tables pounce_snails_proof hwy::hwy Threads::Threads)
pounce_embed(pounce_snails_engine engineWeights ${CMAKE_CURRENT_SOURCE_DIR} weights.bin)
set_source_files_properties(network.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
