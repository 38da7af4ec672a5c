pounce_add_part(snails_batch USES pounce_base)
# Its headers make moves inline.
target_link_libraries(pounce_snails_batch PUBLIC pounce_snails_rules)
# g++ would inline these as "rep" instructions, which take longer to start than a move does to play.
target_compile_options(pounce_snails_batch PRIVATE -fno-builtin-memset -fno-builtin-memcpy)
