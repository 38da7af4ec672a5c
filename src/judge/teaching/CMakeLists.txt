pounce_add_part(judge_teaching USES
  pounce::pounce pounce_base pounce_json pounce_maze pounce_parallel pounce_process pounce_judge
  pounce_judge_run ${CMAKE_DL_LIBS})
# Only its headers: archive.cpp says why.
target_include_directories(pounce_judge_teaching SYSTEM PRIVATE ${LibArchive_INCLUDE_DIRS})
