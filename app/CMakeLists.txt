add_executable(rowsmith-cli
    cli/check.cpp cli/console.cpp cli/diff.cpp cli/export.cpp cli/import.cpp cli/keys.cpp cli/main.cpp cli/plan.cpp cli/suggest.cpp
    cli/scriptoptions.cpp)
target_link_libraries(rowsmith-cli PRIVATE rowsmith_core)
install(TARGETS rowsmith-cli)

if(ROWSMITH_WINDOW)
    add_executable(rowsmith window/main.cpp)
    target_link_libraries(rowsmith PRIVATE rowsmith_ui)
    install(TARGETS rowsmith)
endif()
