# cmake --install, the package for find_package, and the .deb.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/pounce)
get_target_property(parts pounce POUNCE_PARTS)
install(TARGETS pounce ${parts} EXPORT pounceTargets)
install(DIRECTORY include/pounce TYPE INCLUDE)
install(EXPORT pounceTargets NAMESPACE pounce:: DESTINATION ${package_folder})
write_basic_package_version_file(pounceConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/pounceConfig.cmake cmake/LibraryDependencies.cmake
              ${PROJECT_BINARY_DIR}/pounceConfigVersion.cmake
        DESTINATION ${package_folder})
install(FILES README.md CONTRIBUTING.md LICENSE TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)

if(POUNCE_BUILD_PROGRAM)
  install(TARGETS pounce_program pounce-uci)
  install(FILES ${PROJECT_BINARY_DIR}/pounce.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${PROJECT_BINARY_DIR}/pounce.bash RENAME pounce
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Pounce authors")
set(CPACK_PACKAGE_DESCRIPTION
  "Referees and plays Cats, Rabbits and Snails, and solves Cat and Mouse exactly.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The program loads this only when it meets an archive, so dpkg-shlibdeps does not see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libarchive13)
# The program runs without these; linking the static library takes them.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libfmt-dev, libhwy-dev, libtbb-dev, libzstd-dev, pkg-config")
include(CPack)
