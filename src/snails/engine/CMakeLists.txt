pounce_add_part(snails_engine USES pounce_base pounce_snails_rules hwy::hwy Threads::Threads)
