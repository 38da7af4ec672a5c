pounce_add_part(maze USES pounce_base TBB::tbb hwy::hwy)
