# Every folder with a CMakeLists.txt holds the benchmarks of one part. They are built only on request.
add_custom_target(benchmarks)
file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory(${folder} EXCLUDE_FROM_ALL)
  get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
  add_dependencies(benchmarks ${targets})
endforeach()
