#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/base/language.h"

namespace rowsmith::cli {
namespace {

Result<ExitCode> show(const QString &text)
{
    return printOut(text.toUtf8()).map([] { return Success; });
}

QString overview(const std::vector<Command> &commands)
{
    QString text = Tr::tr("Usage: rowsmith-cli COMMAND [options]\n\nChecks and exports HBase schemas "
                          "designed with Rowsmith.\n\nCommands:\n");
    for (const Command &command : commands)
        text += u"  "_s + command.name.leftJustified(9) + command.summary + u'\n';
    return text
        + fill(Tr::tr("\nExample:\n  %1\n\n\"rowsmith-cli COMMAND --help\" tells more. The exit status is 0 "
                      "for success, 1 for\n"
                      "findings, bad rows or lines left out, and 2 for input that cannot be used.\n"),
               commands.front().example);
}

Result<ExitCode> runCommand(const Command &command, const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    const QCommandLineOption help({u"h"_s, u"help"_s}, Tr::tr("Show this help."));
    parser.addOptions(command.options + QList{help});
    QStringList names;
    for (const auto &[name, description] : command.arguments) {
        parser.addPositionalArgument(name, description);
        names << name;
    }
    if (!parser.parse(arguments))
        return fail(Tr::tr("%1 See \"rowsmith-cli %2 --help\"."), parser.errorText(), command.name);
    if (parser.isSet(help)) {
        const QString usage =
            fill(Tr::tr("Usage: rowsmith-cli %1 %2 [options]\n"), command.name, names.join(u' '));
        return show(usage + parser.helpText().section(u'\n', 1)
                    + fill(Tr::tr("\nExample:\n  %1\n"), command.example));
    }
    const qsizetype given = parser.positionalArguments().size();
    if (given < names.size() - (names.back().startsWith(u'[') ? 1 : 0)
        || (given > names.size() && !names.back().contains(u"...")))
        return fail(Tr::tr("%1 takes %2, as in: %3"), command.name, names.join(u' '), command.example);
    return command.run(parser);
}

Result<ExitCode> run(QStringList arguments)
{
    const std::vector<Command> commands = {checkCommand(), keysCommand(), exportCommand(), importCommand(),
                                           diffCommand(),  planCommand(), suggestCommand()};
    if (arguments.size() < 2)
        return fail(overview(commands).trimmed());
    const QString name = arguments.takeAt(1);
    if (name == u"--help" || name == u"-h" || name == u"help")
        return show(overview(commands));
    if (name == u"--version" || name == u"-v")
        return show(u"rowsmith-cli " ROWSMITH_VERSION "\n"_s);
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command == commands.end())
        return fail(Tr::tr("There is no command %1.%2"), quoted(name), didYouMean(name, namesOf(commands)));
    return runCommand(*command, arguments);
}

} // namespace
} // namespace rowsmith::cli

int main(int argc, char *argv[])
{
    using namespace rowsmith;
    const QCoreApplication application(argc, argv);
    installLanguage(languageFor());
    const Result<cli::ExitCode> code =
        unlessOutOfMemory([] { return cli::run(QCoreApplication::arguments()); });
    if (!code)
        cli::printError(code.error().toString());
    return code.value_or(cli::Unusable);
}
