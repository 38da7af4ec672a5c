pounce_add_tests(engine USES pounce::pounce hwy::hwy)

if(POUNCE_BUILD_TOOLS)
  target_sources(engine_tests PRIVATE trainer/trainer_test.cpp)
  target_link_libraries(engine_tests PRIVATE pounce_trainer)
endif()
