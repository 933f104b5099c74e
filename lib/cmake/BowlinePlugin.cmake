# bowline_add_plugin(NAME SOURCE...) builds libNAME.so, which `--plugin` loads.
# After enable_testing(), ctest holds it to the contract that the built-in plugins keep.
function(bowline_add_plugin name)
  add_library(${name} MODULE ${ARGN})
  target_link_libraries(${name} PRIVATE bowline::core)
  set_target_properties(${name} PROPERTIES CXX_VISIBILITY_PRESET hidden)
  # The plugin keeps its copy of the library to itself.
  target_link_options(${name} PRIVATE LINKER:--exclude-libs,ALL LINKER:--as-needed)
  if(TARGET bowline::contract)
    add_test(NAME ${name}-contract COMMAND bowline::contract -- $<TARGET_FILE:${name}>)
  endif()
endfunction()
