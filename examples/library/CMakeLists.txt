# A project that uses Pounce: an installed one, or one fetched from -DPOUNCE_GIT_URL=...
cmake_minimum_required(VERSION 3.25)
project(example LANGUAGES CXX)

if(POUNCE_GIT_URL)
  set(POUNCE_GIT_TAG main CACHE STRING "The branch, tag or commit to fetch")
  include(FetchContent)
  FetchContent_Declare(pounce GIT_REPOSITORY ${POUNCE_GIT_URL} GIT_TAG ${POUNCE_GIT_TAG})
  FetchContent_MakeAvailable(pounce)
else()
  find_package(pounce REQUIRED)
endif()

add_executable(example main.cpp)
target_link_libraries(example PRIVATE pounce::pounce)
