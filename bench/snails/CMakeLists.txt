pounce_add_program(bench_perft SOURCES perft.cpp USES pounce::pounce pounce_process)
pounce_add_program(bench_threads SOURCES threads.cpp USES pounce::pounce pounce_snails_match)
pounce_add_program(bench_perfect SOURCES perfect.cpp USES pounce::pounce pounce_snails_match)
