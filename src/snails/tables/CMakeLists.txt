pounce_add_part(snails_tables USES pounce_base pounce_snails_rules TBB::tbb zstd::libzstd_shared)
