pounce_add_tests(maze_cli USES PNG::PNG)
add_dependencies(maze_cli_tests pounce_program)
