pounce_add_tests(cli)
