# What is installed beside the two programs, and the .deb of it all.
set(app_id org.rowsmith.Rowsmith)
set(ROWSMITH_MAINTAINER "The Rowsmith developers <noreply@rowsmith.invalid>" CACHE STRING "Who answers for the package")
set(release_day 2027-01-04)
set(release_time "Mon, 04 Jan 2027 12:00:00 +0000")
set(doc_dir ${CMAKE_INSTALL_DATAROOTDIR}/doc/rowsmith)

install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${doc_dir})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/examples ${PROJECT_SOURCE_DIR}/resources/lessons
    DESTINATION ${CMAKE_INSTALL_DATADIR}/rowsmith)
install(FILES copyright DESTINATION ${doc_dir})
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/LICENSE DESTINATION ${doc_dir} RENAME icons-license)

if(NOT UNIX OR APPLE)
    return()
endif()

function(rowsmith_install_gzipped source name destination)
    execute_process(COMMAND gzip -9n INPUT_FILE ${source} OUTPUT_FILE ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz
        COMMAND_ERROR_IS_FATAL ANY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz DESTINATION ${destination})
endfunction()

file(CONFIGURE OUTPUT changelog CONTENT
    "rowsmith (@PROJECT_VERSION@) stable; urgency=medium\n\n  * See changelog.md.\n\n -- @ROWSMITH_MAINTAINER@  @release_time@\n")
rowsmith_install_gzipped(${CMAKE_CURRENT_BINARY_DIR}/changelog changelog ${doc_dir})
rowsmith_install_gzipped(${CMAKE_CURRENT_SOURCE_DIR}/rowsmith-cli.1 rowsmith-cli.1 ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES rowsmith-cli.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME rowsmith-cli)

if(NOT ROWSMITH_WINDOW)
    return()
endif()

rowsmith_install_gzipped(${CMAKE_CURRENT_SOURCE_DIR}/rowsmith.1 rowsmith.1 ${CMAKE_INSTALL_MANDIR}/man1)
configure_file(${app_id}.metainfo.xml.in ${app_id}.metainfo.xml)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${app_id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${app_id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${PROJECT_SOURCE_DIR}/resources/rowsmith.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME ${app_id}.svg)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME rowsmith)
set(CPACK_PACKAGE_CONTACT ${ROWSMITH_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "schema designer for Apache HBase")
set(CPACK_PACKAGE_DESCRIPTION "Rowsmith simulates row keys and presplits, and shows hotspots before any data
is loaded. It exports shell scripts, key code and a loader, and has lessons
for teaching. The package holds the window and the command line.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION database)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, tzdata")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, fonts-wqy-microhei | fonts-noto-cjk")
set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};ALL;/")
include(CPack)
