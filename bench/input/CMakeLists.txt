pounce_add_program(bench_input SOURCES reading.cpp USES pounce_process pounce_base)
target_compile_definitions(bench_input PRIVATE POUNCE_PROGRAM="$<TARGET_FILE:pounce_program>")
