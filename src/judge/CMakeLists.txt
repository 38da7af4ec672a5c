# Cases, shrinking and diagnosis. They meet a solution only through submission.hpp, and use no
# process or file. The folders that do are parts of their own.
file(GLOB_RECURSE other_parts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     run/*.cpp teaching/*.cpp)
# The harnesses and Kattis's programs are data here: they are compiled on the user's machine.
file(GLOB_RECURSE data CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/data data/*)
list(TRANSFORM data PREPEND data/ OUTPUT_VARIABLE data_paths)

pounce_add_part(judge EXCEPT ${other_parts} ${data_paths} USES
  pounce::pounce pounce_base pounce_snails_rules pounce_maze pounce_report_snails pounce_report_maze
  pounce_json)
pounce_embed(pounce_judge judgeDataFiles ${CMAKE_CURRENT_SOURCE_DIR}/data ${data})
