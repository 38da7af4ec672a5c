# Each of the folders linux and posix answers platform.hpp, and a build takes one of them.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  set(other_platform posix)
else()
  set(other_platform linux)
endif()
file(GLOB unused CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${other_platform}/*.cpp)
pounce_add_part(process EXCEPT ${unused} USES pounce_base Threads::Threads)
