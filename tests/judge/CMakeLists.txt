pounce_add_tests(judge USES pounce_judge pounce_maze pounce_snails_rules pounce_reference)
add_dependencies(judge_tests pounce_program)
# The longest suite, so it starts first.
set_tests_properties(judge PROPERTIES COST 100)
