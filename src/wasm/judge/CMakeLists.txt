# The judge as a module of its own, which only Practise fetches.
#
# It waits for a solution in the middle of a call, so Asyncify must be able to unwind its functions.
# Asyncify cannot do that to a function that handles exceptions, so these are compiled without.
get_directory_property(options COMPILE_OPTIONS)
list(TRANSFORM options REPLACE -fwasm-exceptions -fignore-exceptions)
set_directory_properties(PROPERTIES COMPILE_OPTIONS "${options}")

add_subdirectory(../../judge core)
target_compile_options(pounce_judge PRIVATE -Os -Wno-pass-failed)

set(shared exchange.cpp language.cpp language_file.cpp notebook.cpp source_text.cpp)
list(TRANSFORM shared PREPEND ../../judge/run/)
pounce_add_program(pounce_wasm_judge SOURCES main.cpp page_submission.cpp ${shared} USES pounce_judge
                   pounce_problems)
set_target_properties(pounce_wasm_judge PROPERTIES OUTPUT_NAME judge)
target_compile_options(pounce_wasm_judge PRIVATE -Oz -Wno-pass-failed)
target_link_options(pounce_wasm_judge PRIVATE ${worker_options} -sEXPORT_NAME=createJudge -sEXPORT_ES6
  -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,UTF8ToString -sFILESYSTEM=0
  -Wno-emcc -Wno-version-check
  -sASYNCIFY -sASYNCIFY_STACK_SIZE=65536 -sASYNCIFY_ONLY=@${CMAKE_CURRENT_SOURCE_DIR}/waiting.txt)
target_link_libraries(pounce_wasm_judge PRIVATE ${worker_libraries})
