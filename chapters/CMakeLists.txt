file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(chapter_support STATIC ${support})
target_include_directories(chapter_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(chapter_support PUBLIC bowline_cli bowline_plugins fmt::fmt)
target_precompile_headers(chapter_support PRIVATE ${common_headers})
set_property(SOURCE support/corpora.cpp PROPERTY COMPILE_DEFINITIONS
  BOWLINE_WORDNET="${BOWLINE_WORDNET}" BOWLINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# 05-dot-product/main.cpp becomes the program ch05-dot-product.
add_custom_target(chapters)
file(GLOB programs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} [0-9][0-9]-*/main.cpp)
foreach(program IN LISTS programs)
  cmake_path(GET program PARENT_PATH folder)
  add_executable(ch${folder} ${program})
  target_link_libraries(ch${folder} PRIVATE chapter_support)
  target_precompile_headers(ch${folder} REUSE_FROM chapter_support)
  add_dependencies(chapters ch${folder})
  install(TARGETS ch${folder})
endforeach()

# Chapter 15 loads its plugins from lib/bowline, beside bin, both here and once installed.
foreach(name IN ITEMS soundex rarity coverage)
  bowline_add_plugin(${name} 15-your-own-plugin/plugins/${name}.cpp)
  set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/bowline)
  add_dependencies(ch15-your-own-plugin ${name})
  install(TARGETS ${name} DESTINATION lib/bowline)
endforeach()
