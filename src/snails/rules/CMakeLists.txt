pounce_add_part(snails_rules USES pounce_base TBB::tbb)
