# The library: what the headers under include/pounce declare.
foreach(folder base snails/rules snails/tables snails/engine maze)
  add_subdirectory(${folder})
endforeach()
add_library(pounce INTERFACE)
add_library(pounce::pounce ALIAS pounce)
target_link_libraries(pounce INTERFACE
  pounce_base pounce_snails_rules pounce_snails_tables pounce_snails_engine pounce_maze)

if(NOT POUNCE_BUILD_PROGRAM)
  return()
endif()
foreach(folder input report/snails report/maze report/engine report/tables process snails/uci
               snails/match judge server cli manual)
  add_subdirectory(${folder})
endforeach()

# These wait on people and on the library, so they are compiled for build time.
foreach(part report_engine report_tables snails_uci snails_match judge server cli)
  target_compile_options(pounce_${part} PRIVATE -O1)
endforeach()
