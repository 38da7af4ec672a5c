pounce_add_part(maze IMPLEMENTS maze.hpp maze_analysis.hpp graph.hpp
                USES pounce_base pounce_parallel hwy::hwy)
# Highway compiles these files once for each instruction set, by including each in itself.
set_source_files_properties(frontier/relax.cpp planes/kernels.cpp random/probability_matrix.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
