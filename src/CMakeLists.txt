# The library: what the headers under include/pounce declare.
set(library_folders base parallel snails/rules snails/perft snails/retrograde snails/tables snails/proof
                    snails/verifier snails/engine maze problems)
foreach(folder IN LISTS library_folders)
  add_subdirectory(${folder})
  string(REPLACE / _ part ${folder})
  list(APPEND library_parts pounce_${part})
endforeach()
add_library(pounce INTERFACE)
add_library(pounce::pounce ALIAS pounce)
target_compile_features(pounce INTERFACE cxx_std_20)
target_include_directories(pounce INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
# Its users link the parts, and see none of their private headers.
foreach(part IN LISTS library_parts)
  target_link_libraries(pounce INTERFACE $<LINK_ONLY:${part}>)
endforeach()
set_target_properties(pounce PROPERTIES POUNCE_PARTS "${library_parts}")

if(NOT POUNCE_BUILD_PROGRAM)
  return()
endif()
# Ninja compiles in this order, so the largest come first, and no core idles at the end.
foreach(folder json judge cli input api judge/run judge/teaching report/maze report/engine
               report/snails report/tables server snails/match snails/uci
               snails/puzzles report/proof process manual)
  add_subdirectory(${folder})
endforeach()

if(POUNCE_BUILD_MPI)
  add_subdirectory(mpi)
endif()

# These wait on people and on the library, so they are compiled for build time.
# With g++, -Og takes 30% less than -O1, and less than -O0 too.
set(quick_to_build $<$<NOT:$<CONFIG:Debug>>:-Og>)
target_compile_options(pounce_judge PRIVATE ${quick_to_build})
if(POUNCE_SANITIZE)
  set(quick_to_build -O0)
endif()
foreach(part report_maze report_engine report_tables report_proof process judge_run judge_teaching
             snails_uci snails_match api server cli)
  target_compile_options(pounce_${part} PRIVATE ${quick_to_build})
endforeach()
# These two have work to do for each case of a batch.
foreach(part report_tables cli)
  target_compile_options(pounce_${part} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
# At -Og, g++ 12 takes the constructor of std::stop_source for a read.
target_compile_options(pounce_snails_uci PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
