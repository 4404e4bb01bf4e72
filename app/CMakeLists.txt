add_executable(rowsmith-cli cli/check.cpp cli/console.cpp cli/export.cpp cli/keys.cpp cli/main.cpp)
target_link_libraries(rowsmith-cli PRIVATE rowsmith_core)
install(TARGETS rowsmith-cli)
