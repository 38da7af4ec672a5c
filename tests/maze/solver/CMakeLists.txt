pounce_add_tests(maze_solver USES pounce_maze pounce_input pounce_reference hwy::hwy)
