#include "core/base/language.h"
#include "ui/style/theme.h"
#include "ui/window/mainwindow.h"
#include "ui/window/preferences.h"

#include <QApplication>
#include <QCommandLineParser>

namespace {

QString specFromArguments()
{
    using rowsmith::Tr;
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("A schema designer for Apache HBase.\nExample: rowsmith orders.yaml"));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(QStringLiteral("SPEC"), Tr::tr("A design to open."),
                                 QStringLiteral("[SPEC]"));
    parser.process(QCoreApplication::arguments());
    return parser.positionalArguments().value(0);
}

bool onlyPrints(std::string_view argument)
{
    return argument == "-h" || argument == "--help" || argument == "-v" || argument == "--version";
}

} // namespace

int main(int argc, char *argv[])
{
    QCoreApplication::setOrganizationName(QStringLiteral("Rowsmith"));
    QCoreApplication::setApplicationName(QStringLiteral("Rowsmith"));
    QCoreApplication::setApplicationVersion(QStringLiteral(ROWSMITH_VERSION));
    // Help needs no display.
    if (std::any_of(argv + 1, argv + argc, onlyPrints)) {
        const QCoreApplication application(argc, argv);
        rowsmith::installLanguage(rowsmith::chosenLanguage());
        specFromArguments();
        return 0;
    }

    const QApplication application(argc, argv);
    QGuiApplication::setDesktopFileName(QStringLiteral("org.rowsmith.Rowsmith"));
    rowsmith::installLanguage(rowsmith::chosenLanguage());
    const QString spec = specFromArguments();
    rowsmith::theme::install();
    rowsmith::MainWindow window;
    window.start(spec);
    window.show();
    return QApplication::exec();
}
