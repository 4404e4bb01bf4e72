add_library(rowsmith_ui STATIC
    charts/barchart.cpp
    charts/figuretiles.cpp
    charts/heatmap.cpp
    charts/heatpanel.cpp
    charts/picture.cpp
    charts/regionpanel.cpp
    charts/splitbar.cpp
    charts/splitkeysdialog.cpp
    compare/comparepanel.cpp
    compare/compareside.cpp
    compare/suggestdialog.cpp
    document/advisor.cpp
    document/commands.cpp
    document/document.cpp
    document/drafts.cpp
    document/simulation.cpp
    document/specfile.cpp
    document/worker.cpp
    export/changespanel.cpp
    export/codepanel.cpp
    export/exporter.cpp
    export/highlighter.cpp
    export/scriptbar.cpp
    export/scriptchoices.cpp
    findings/findingcard.cpp
    findings/findingspanel.cpp
    forms/entrytable.cpp
    forms/itemlistpage.cpp
    forms/pages.cpp
    forms/propertyform.cpp
    forms/samplefiledialog.cpp
    forms/valueeditor.cpp
    import/foundview.cpp
    import/importdialog.cpp
    import/sourcetabs.cpp
    keyeditor/card.cpp
    keyeditor/cardstrip.cpp
    keyeditor/chiprow.cpp
    keyeditor/dragbutton.cpp
    keyeditor/keyeditor.cpp
    keyeditor/keymodel.cpp
    keyeditor/stepbar.cpp
    keyeditor/templateedit.cpp
    lessons/lessonpanel.cpp
    outline/outline.cpp
    outline/tableactions.cpp
    queries/planpanel.cpp
    samplekeys/keysmodel.cpp
    samplekeys/keysview.cpp
    samplekeys/samplekeyspanel.cpp
    sizing/sizingpage.cpp
    stage/stage.cpp
    style/icons.cpp
    style/theme.cpp
    widgets/controls.cpp
    widgets/dialogs.cpp
    widgets/notice.cpp
    widgets/taborder.cpp
    window/editorarea.cpp
    window/examples.cpp
    window/fileactions.cpp
    window/gallery.cpp
    window/help.cpp
    window/mainwindow.cpp
    window/menus.cpp
    window/preferences.cpp
    window/statusbar.cpp
    window/teaching.cpp
)
target_sources(rowsmith_ui PRIVATE ${PROJECT_SOURCE_DIR}/resources/rowsmith.qrc)
set_target_properties(rowsmith_ui PROPERTIES AUTOMOC ON AUTORCC ON)
target_link_libraries(rowsmith_ui PUBLIC rowsmith_core Qt6::Widgets Qt6::Charts PRIVATE Qt6::Svg)
target_precompile_headers(rowsmith_ui PRIVATE
    <QApplication> <QBoxLayout> <QComboBox> <QLabel> <QLineEdit> <QMenu> <QPainter> <QToolButton> <QUndoStack>
    <functional> <map> <optional> <span> <stop_token> <variant> <tl/expected.hpp>)
rowsmith_unite_folders(rowsmith_ui)
