# The library: what the headers under include/pounce declare.
pounce_add_landed(base snails/rules snails/tables snails/engine maze)

add_library(pounce INTERFACE)
add_library(pounce::pounce ALIAS pounce)
foreach(part base snails_rules snails_tables snails_engine maze)
  if(TARGET pounce_${part})
    target_link_libraries(pounce INTERFACE pounce_${part})
  endif()
endforeach()

if(POUNCE_BUILD_PROGRAM)
  pounce_add_landed(input report/snails report/maze report/engine report/tables process snails/uci
                    snails/match judge server cli manual)
endif()
