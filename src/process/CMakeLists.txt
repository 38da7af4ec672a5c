pounce_add_part(process USES pounce_base Threads::Threads)
