pounce_add_part(problems IMPLEMENTS pounce.hpp USES
  pounce_base pounce_snails_rules pounce_snails_tables pounce_snails_proof
  pounce_snails_engine pounce_maze)
