find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS unit_test_framework)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support
  PUBLIC bowline_report bowline_plugins Boost::unit_test_framework fmt::fmt ICU::uc
         simdjson::simdjson)
set_property(SOURCE support/support.cpp PROPERTY COMPILE_DEFINITIONS
  BOWLINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" BOWLINE_BINARY_DIR="${PROJECT_BINARY_DIR}")
# Tests take far longer to optimize than to run.
target_compile_options(test_support PUBLIC -O0)
target_precompile_headers(test_support PRIVATE ${common_headers} <boost/test/unit_test.hpp>)
set_property(SOURCE support/main.cpp PROPERTY SKIP_PRECOMPILE_HEADERS ON)

# Each folder that has files named *_test.cpp is one test program.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source PARENT_PATH folder)
  if(NOT TARGET test-${folder})
    add_executable(test-${folder})
    target_link_libraries(test-${folder} PRIVATE test_support)
    target_precompile_headers(test-${folder} REUSE_FROM test_support)
    add_test(NAME ${folder} COMMAND test-${folder} --report_level=short)
  endif()
  target_sources(test-${folder} PRIVATE ${source})
endforeach()

# Compiled together, the headers cannot give one name two meanings, which the linker would miss.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lib/bowline/*.hpp)
list(TRANSFORM headers REPLACE "(.+)" "#include \"\\1\"\n")
string(JOIN "" includes ${headers})
file(CONFIGURE OUTPUT all_headers.cpp CONTENT "${includes}")
target_sources(test-core PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/all_headers.cpp)

# The same results from the kernels that run on any processor.
add_test(NAME core-baseline COMMAND test-core --report_level=short)
set_tests_properties(core-baseline PROPERTIES ENVIRONMENT BOWLINE_SIMD=baseline)

# Installed, so that a plugin's author can run it: bowline-contract -- libNAME.so
set_target_properties(test-contract PROPERTIES OUTPUT_NAME bowline-contract EXPORT_NAME contract)
add_executable(bowline::contract ALIAS test-contract)

# Libraries that the loader must refuse.
foreach(name IN ITEMS wrong_abi no_plugin)
  add_library(${name} MODULE loading/${name}.cpp)
  add_dependencies(test-loading ${name})
endforeach()
