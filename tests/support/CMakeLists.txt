pounce_add_part(test_support USES nlohmann_json::nlohmann_json)
target_compile_options(pounce_test_support PRIVATE -O0)
set(program ${PROJECT_BINARY_DIR}/pounce)
if(CMAKE_CROSSCOMPILING_EMULATOR)
  # The tests start the program by its path, and find it on PATH by its folder.
  set(program ${PROJECT_BINARY_DIR}/emulated/pounce)
  file(WRITE ${program} "#!/bin/sh\nexec ${CMAKE_CROSSCOMPILING_EMULATOR} '${PROJECT_BINARY_DIR}/pounce' \"$@\"\n")
  file(CHMOD ${program} PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
endif()
target_compile_definitions(pounce_test_support PRIVATE
  POUNCE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" POUNCE_PROGRAM="${program}")
