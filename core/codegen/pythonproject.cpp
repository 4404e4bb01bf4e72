#include "core/codegen/keycode.h"
#include "core/codegen/library.h"
#include "core/codegen/wrapping.h"

#include <set>

namespace rowsmith {
namespace {

QString docstring(QStringList paragraphs, qsizetype indent)
{
    for (QString &paragraph : paragraphs) {
        std::replace_if(
            paragraph.begin(), paragraph.end(), [](QChar c) { return !c.isPrint() && !c.isSurrogate(); },
            u' ');
        paragraph.replace(u'\\', u"\\\\"_s).replace(u"\"\""_s, u"\"\\\""_s);
    }
    const QString margin(indent, u' ');
    QStringList lines = wrappedProse(paragraphs, pythonStyle.width - indent - 6);
    const bool isShort = lines.size() == 1 && !lines.front().endsWith(u'"');
    for (qsizetype i = 1; i < lines.size(); ++i)
        lines[i] = lines[i].isEmpty() ? lines[i] : margin + lines[i];
    return fill(u"%1\"\"\"%2%3\"\"\"\n"_s, margin, lines.join(u'\n'), isShort ? QString() : u'\n' + margin);
}

QString pythonFunction(const Function &function)
{
    QStringList parameters;
    for (const Variable &parameter : function.parameters)
        parameters << parameter.name.python + u": "_s + parameter.type.python;
    QString text = wrappedCode(fill(u"def %1(%2) -> %3:"_s, function.name.python, parameters.join(u", "),
                                    function.returns.python),
                               0, pythonStyle)
        + docstring(function.doc, 4);
    for (const Code &statement : function.body)
        text += wrappedCode(statement.python, 4, pythonStyle);
    return text;
}

/// Constants, classes, then the rest, as import sorters have it.
bool importsBefore(const QString &a, const QString &b)
{
    const auto rank = [](const QString &name) {
        return std::pair(int(name != name.toUpper()) + int(name[0].isLower()), name.toLower());
    };
    return rank(a) < rank(b);
}

QString importGroup(const std::map<QString, QStringList> &namesByModule)
{
    QString text;
    for (auto [module, names] : namesByModule) {
        std::ranges::sort(names, importsBefore);
        const QString line = fill(u"from %1 import "_s, module);
        if (module.isEmpty())
            text += u"import "_s + names.join(u"\nimport "_s) + u'\n';
        else if (line.size() + names.join(u", ").size() <= pythonStyle.width)
            text += line + names.join(u", ") + u'\n';
        else
            text += fill(u"%1(\n    %2,\n)\n"_s, line, names.join(u",\n    "_s));
    }
    return text.isEmpty() ? text : text + u'\n';
}

class PythonWriter
{
public:
    explicit PythonWriter(const KeyCode &code)
        : m_package(code.package.python)
    { }

    Files files;
    QSet<QString> used;

    /// \a imports give the module that each identifier comes from, or nothing if it is a module itself.
    void add(const QString &name, const QString &head, const QStringList &blocks, Files imports = {})
    {
        const Library &library = Library::python();
        const bool isTest = name.startsWith(u"tests/") || name == u"vectors";
        const QString body = blocks.join(u"\n\n"_s);
        imports.insert(library.imports().begin(), library.imports().end());
        // The future, the standard library, the package from outside, and neighbours.
        std::array<std::map<QString, QStringList>, 4> groups;
        if (body.contains(u" | None"))
            groups[0][u"__future__"_s] << u"annotations"_s;
        for (const QString &identifier : identifiersOf(body)) {
            const QString owner = library.ownerOf(identifier);
            if (const auto from = imports.find(identifier); from != imports.end())
                groups.at(from->second == m_package ? 2 : 1)[from->second] << identifier;
            else if (isTest && !owner.isEmpty() && owner != u"vectors")
                groups[2][m_package + u'.' + owner] << identifier;
            else if (!owner.isEmpty() && owner != name)
                groups[3][u'.' + owner] << identifier;
            used << identifier;
        }
        QString text = fill(u"# %1\n%2\n"_s, generatedNotice, head);
        for (const auto &group : groups)
            text += importGroup(group);
        const bool startsWithDefinition = body.startsWith(u"def ") || body.startsWith(u"class ");
        const QString folder = name == u"vectors" ? u"tests/"_s : m_package + u'/';
        files[(name.contains(u'/') ? name : folder + name) + u".py"_s] =
            text + (startsWithDefinition ? u"\n"_s : QString()) + body;
    }

private:
    QString m_package;
};

QString testCase(const KeyCode::Unit &unit)
{
    QStringList methods;
    for (const VectorTest &test : unit.tests) {
        QString text = fill(u"    def test_%1(self) -> None:\n"_s, test.function.python);
        for (const auto &[actual, expected] : test.vectors)
            text +=
                wrappedCode(fill(u"self.assertEqual(%1, %2)"_s, actual.python, Code::text(expected).python),
                            8, pythonStyle);
        methods << text;
    }
    return fill(u"class %1Test(unittest.TestCase):\n%2"_s, unit.code.javaClass(), methods.join(u'\n'));
}

} // namespace

Files pythonProject(const KeyCode &code)
{
    PythonWriter writer(code);
    for (const KeyCode::Unit &unit : code.units) {
        const Table &table = unit.code.table;
        const QString &module = unit.code.module.python;
        QStringList blocks(unit.code.constants.empty() ? 0 : 1);
        for (const Code &constant : unit.code.constants)
            blocks.front() += constant.python + u'\n';
        std::ranges::transform(unit.code.functions, std::back_inserter(blocks), pythonFunction);
        writer.add(
            module,
            docstring({fill(u"The keys, cells and queries of %1."_s, table.name), table.description}, 0),
            blocks);
        if (!unit.tests.empty()) {
            writer.add(u"tests/test_"_s + module,
                       docstring({u"The expected values are those that Rowsmith simulated."_s}, 0),
                       {testCase(unit)}, {{module, code.package.python}});
        }
    }
    const Files gaps = code.gaps(&Code::python);
    for (const Library::Module &module : Library::python().reachedBy(writer.used, gaps)) {
        QStringList blocks;
        for (const Library::Member &member : module.members)
            blocks << member.text + u'\n';
        writer.add(module.name, module.head + u'\n', blocks, module.imports);
    }
    for (const QString &empty : {code.package.python + u"/__init__.py"_s,
                                 code.package.python + u"/py.typed"_s, u"tests/__init__.py"_s})
        writer.files[empty] = QString();
    writer.files[u"pyproject.toml"_s] = codeResource(u"python/pyproject.toml"_s, gaps);
    return std::move(writer.files);
}

} // namespace rowsmith
