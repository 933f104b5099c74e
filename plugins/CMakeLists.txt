# Every source in these folders is a built-in plugin. Each gets an entry function of its own, and
# builtin_plugins() calls them all: a static library would drop one that registered itself.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
  tokenizers/*.cpp weightings/*.cpp scorers/*.cpp)
foreach(source IN LISTS sources)
  string(MAKE_C_IDENTIFIER "bowline_add_${source}" entry)
  set_property(SOURCE ${source} APPEND PROPERTY COMPILE_DEFINITIONS BOWLINE_BUILTIN_ENTRY=${entry})
  string(APPEND declarations "void ${entry}(bowline::Registry& registry);\n")
  string(APPEND calls "  ${entry}(registry);\n")
endforeach()
configure_file(builtin.cpp.in builtin.cpp @ONLY)

add_library(bowline_plugins STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/builtin.cpp)
set_target_properties(bowline_plugins PROPERTIES EXPORT_NAME plugins POSITION_INDEPENDENT_CODE ON)
target_link_libraries(bowline_plugins PUBLIC bowline_io
  PRIVATE ICU::i18n ICU::uc bowline_external::stemmer)
target_precompile_headers(bowline_plugins PRIVATE <memory> <string> <vector> <functional> <map>)
set_property(SOURCE tokenizers/lemma.cpp APPEND PROPERTY
  COMPILE_DEFINITIONS BOWLINE_WORDNET="${BOWLINE_WORDNET}")
