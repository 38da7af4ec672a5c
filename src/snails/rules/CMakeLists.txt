pounce_add_part(snails_rules IMPLEMENTS notation.hpp snails.hpp USES pounce_base)
