# The book: `weave` turns each chapter and each Markdown file into a page, and Doxygen binds them.

file(GLOB sources CONFIGURE_DEPENDS book/weave/*.cpp)
add_executable(weave ${sources})
target_link_libraries(weave PRIVATE bowline_report bowline_plugins fmt::fmt)
# It takes far longer to optimize than to run.
target_compile_options(weave PRIVATE -O0)
set_target_properties(weave PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} EXCLUDE_FROM_ALL $<NOT:$<BOOL:${BOWLINE_TESTS}>>)
set_property(SOURCE book/weave/shell.cpp PROPERTY COMPILE_DEFINITIONS
  BOWLINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" BOWLINE_BINARY_DIR="${PROJECT_BINARY_DIR}")

# The pages in reading order, each with its id and its source.
set(ids mainpage)
set(sources ${CMAKE_CURRENT_SOURCE_DIR}/book/index.md)
file(GLOB programs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/chapters/[0-9][0-9]-*/main.cpp)
foreach(program IN LISTS programs)
  string(REGEX MATCH "(([0-9][0-9])-[^/]+)/main.cpp$" _ ${program})
  list(APPEND ids chapter${CMAKE_MATCH_2})
  list(APPEND sources ${program})
  list(APPEND chapters ch${CMAKE_MATCH_1})
endforeach()
foreach(id IN ITEMS glossary plugins commands manual)
  list(APPEND ids ${id})
  list(APPEND sources ${CMAKE_CURRENT_SOURCE_DIR}/book/${id}.md)
endforeach()
file(GLOB topics CONFIGURE_DEPENDS *.md)
foreach(topic IN LISTS topics)
  cmake_path(GET topic STEM name)
  list(APPEND ids manual-${name})
  list(APPEND sources ${topic})
endforeach()

file(GLOB_RECURSE inputs CONFIGURE_DEPENDS samples/* *.svg ${PROJECT_SOURCE_DIR}/data/*)
foreach(id source IN ZIP_LISTS ids sources)
  set(page ${CMAKE_CURRENT_BINARY_DIR}/pages/${id}.md)
  list(APPEND pages ${page})
  add_custom_command(OUTPUT ${page} COMMAND weave ${source} ${page} ${ids}
    DEPENDS weave bowline_tool ${chapters} ${source} ${inputs} COMMENT "Weaving ${id}" VERBATIM)
  # Weaving runs a page's commands and checks what it says of them, with or without Doxygen.
  if(BOWLINE_TESTS AND NOT id MATCHES "^(manual|glossary|commands)")
    add_test(NAME book-${id} COMMAND weave ${source} tested/${id}.md ${ids})
  endif()
endforeach()

find_program(BOWLINE_DOXYGEN doxygen)
find_path(BOWLINE_DOXYGEN_AWESOME doxygen-awesome.css PATHS /usr/share/doxygen-awesome-css)
find_path(BOWLINE_MATHJAX MathJax.js PATHS /usr/share/javascript/mathjax)
if(NOT (BOWLINE_DOXYGEN AND BOWLINE_DOXYGEN_AWESOME AND BOWLINE_MATHJAX))
  add_custom_target(book
    COMMAND ${CMAKE_COMMAND} -E echo
      "The book needs doxygen, doxygen-awesome-css and libjs-mathjax. Install them and rerun cmake."
    COMMAND ${CMAKE_COMMAND} -E false VERBATIM)
  return()
endif()

set(book ${PROJECT_BINARY_DIR}/book)
list(JOIN pages "\" \"" quoted_pages)
configure_file(book/Doxyfile.in Doxyfile @ONLY)

# Without its own copy of MathJax, a page would fetch one from the network.
foreach(part IN ITEMS extensions jax/element jax/input/TeX jax/output/SVG)
  list(APPEND copy_mathjax
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${BOWLINE_MATHJAX}/${part} ${book}/mathjax/${part})
endforeach()
add_custom_target(book
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${book}
  COMMAND ${BOWLINE_DOXYGEN} Doxyfile
  ${copy_mathjax}
  COMMAND ${CMAKE_COMMAND} -E copy ${BOWLINE_MATHJAX}/MathJax.js ${book}/mathjax
  DEPENDS ${pages} COMMENT "Writing ${book}/index.html" VERBATIM)
