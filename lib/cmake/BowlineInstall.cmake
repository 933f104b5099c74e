# What `cmake --install` puts where, and the Debian package of it.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/bowline)
install(TARGETS bowline bowline_core bowline_io bowline_embed bowline_search bowline_learn
                bowline_evaluate bowline_report bowline_plugins bowline_tool
        EXPORT BowlineTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
if(BOWLINE_TESTS)
  install(TARGETS test-contract EXPORT BowlineTargets)
endif()
install(DIRECTORY lib/bowline TYPE INCLUDE FILES_MATCHING PATTERN "*.hpp"
        PATTERN cli EXCLUDE PATTERN engine EXCLUDE)
install(EXPORT BowlineTargets NAMESPACE bowline:: DESTINATION ${package_folder})
write_basic_package_version_file(bowline-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES lib/cmake/bowline-config.cmake lib/cmake/BowlineDependencies.cmake
              lib/cmake/BowlinePlugin.cmake ${PROJECT_BINARY_DIR}/bowline-config-version.cmake
        DESTINATION ${package_folder})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/bowline RENAME copyright)

# The tool writes these itself, from the declarations of its options.
function(bowline_install_manual format destination name)
  set(file ${PROJECT_BINARY_DIR}/manual.${format})
  add_custom_command(OUTPUT ${file} DEPENDS bowline_tool
    COMMAND bowline_tool manual --format ${format} > ${file})
  add_custom_target(manual-${format} ALL DEPENDS ${file})
  install(FILES ${file} DESTINATION ${destination} RENAME ${name})
endfunction()
bowline_install_manual(man ${CMAKE_INSTALL_MANDIR}/man1 bowline.1)
bowline_install_manual(bash ${CMAKE_INSTALL_DATADIR}/bash-completion/completions bowline)
bowline_install_manual(zsh ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions _bowline)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME bowline)
set(CPACK_PACKAGE_CONTACT "The Bowline authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION text)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Vectorizes, searches and classifies text, and explains each number.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "dict-gcide, wordnet-base")
# Only a program that links the library needs these.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS
  libarchive-dev libboost-filesystem-dev libboost-iostreams-dev libboost-program-options-dev
  libfmt-dev libhwy-dev libicu-dev liblinear-dev libsimdjson-dev libstemmer-dev libtbb-dev
  libxxhash-dev)
include(CPack)
