find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
  return()
endif()

add_library(bench_support STATIC EXCLUDE_FROM_ALL support.cpp)
target_link_libraries(bench_support PUBLIC bowline_cli bowline_plugins benchmark::benchmark fmt::fmt)
target_compile_definitions(bench_support PRIVATE BOWLINE_CORPORA="${PROJECT_BINARY_DIR}/corpora")

# Each NAME_bench.cpp is the program bench-NAME.
add_custom_target(benchmarks)
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_bench.cpp)
foreach(source IN LISTS sources)
  string(REGEX REPLACE "(.*)_bench.cpp" "bench-\\1" program ${source})
  add_executable(${program} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${program} PRIVATE bench_support)
  add_dependencies(benchmarks ${program})
endforeach()
