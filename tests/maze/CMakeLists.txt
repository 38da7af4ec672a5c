pounce_add_tests(maze USES pounce_maze pounce_reference)
