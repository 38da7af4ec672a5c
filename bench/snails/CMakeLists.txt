pounce_add_program(bench_perft SOURCES perft.cpp USES pounce::pounce pounce_process)
