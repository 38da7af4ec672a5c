pounce_add_part(base USES Threads::Threads)
