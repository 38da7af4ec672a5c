pounce_add_tests(process USES pounce_process)
