pounce_add_part(snails_proof IMPLEMENTS proof.hpp USES
  pounce_base pounce_parallel pounce_snails_rules pounce_snails_tables)
pounce_embed(pounce_snails_proof shippedPlacements ${CMAKE_CURRENT_SOURCE_DIR}
             placements.txt.zst)
pounce_embed(pounce_snails_proof recordedOpening ${CMAKE_CURRENT_SOURCE_DIR} opening.txt)
