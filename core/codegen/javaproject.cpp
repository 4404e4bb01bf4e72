#include "core/codegen/keycode.h"
#include "core/codegen/library.h"
#include "core/codegen/wrapping.h"

#include <set>

namespace rowsmith {
namespace {

QString javadoc(QStringList paragraphs, qsizetype indent)
{
    // Java reads \u even in a comment, and Javadoc reads tags and HTML.
    for (QString &paragraph : paragraphs) {
        paragraph = paragraph.simplified();
        paragraph.replace(u'&', u"&amp;"_s).replace(u'<', u"&lt;"_s).replace(u'>', u"&gt;"_s);
        paragraph.replace(u'\\', u"&#92;"_s).replace(u'@', u"&#64;"_s).replace(u"*/"_s, u"*&#47;"_s);
    }
    paragraphs.removeAll(QString());
    for (qsizetype i = 0; i < paragraphs.size(); ++i)
        paragraphs[i] = (i > 0 ? u"<p>"_s : QString()) + javaEscaped(paragraphs[i]);
    const QString margin(indent, u' ');
    const QStringList lines = wrappedProse(paragraphs, javaStyle.width - indent - 7);
    if (lines.size() == 1)
        return fill(u"%1/** %2 */\n"_s, margin, lines.front());
    QString comment = margin + u"/**\n"_s;
    for (const QString &line : lines)
        comment += margin + (line.isEmpty() ? u" *"_s : u" * "_s + line) + u'\n';
    return comment + margin + u" */\n"_s;
}

QString javaMethod(const Function &function)
{
    QStringList parameters;
    for (const Variable &parameter : function.parameters)
        parameters << parameter.type.java + u' ' + parameter.name.java;
    QString text = javadoc(function.doc, 2)
        + wrappedCode(fill(u"public static %1 %2(%3) {"_s, function.returns.java, function.name.java,
                           parameters.join(u", ")),
                      2, javaStyle);
    for (const Code &statement : function.body)
        text += wrappedCode(statement.java, 4, javaStyle);
    return text + u"  }\n"_s;
}

QString keysClass(const TableCode &code)
{
    QString text =
        javadoc({fill(u"The keys, cells and queries of %1."_s, code.table.name), code.table.description}, 0)
        + fill(u"public final class %1 {\n"_s, code.javaClass());
    for (const Code &constant : code.constants)
        text += wrappedCode(constant.java, 2, javaStyle);
    text += (code.constants.empty() ? QString() : u"\n"_s) + fill(u"  private %1() {}\n"_s, code.javaClass());
    for (const Function &function : code.functions)
        text += u'\n' + javaMethod(function);
    return text + u"}\n"_s;
}

QString testClass(const KeyCode::Unit &unit)
{
    QStringList methods;
    for (const VectorTest &test : unit.tests) {
        QString text = fill(u"  @Test\n  public void %1() {\n"_s, test.function.java);
        for (const auto &[actual, expected] : test.vectors)
            text += wrappedCode(fill(u"assertEquals(%1, %2);"_s, Code::text(expected).java, actual.java), 4,
                                javaStyle);
        methods << text + u"  }\n"_s;
    }
    return fill(
        u"/** The expected values are those that Rowsmith simulated. */\npublic class %1Test {\n%2}\n"_s,
        unit.code.javaClass(), methods.join(u'\n'));
}

} // namespace

std::pair<QString, QString> javaFile(const KeyCode &code, const QString &name, const QString &body,
                                     Files imports)
{
    const Library &library = Library::java();
    imports.insert(library.imports().begin(), library.imports().end());
    std::set<QString> statics;
    std::set<QString> types;
    for (const QString &identifier : identifiersOf(body)) {
        const QString owner = library.ownerOf(identifier);
        const bool isType = identifier[0].isUpper() && identifier != identifier.toUpper();
        if (const auto line = imports.find(identifier); line != imports.end())
            (line->second.startsWith(u"import static") ? statics : types).insert(line->second);
        else if (!owner.isEmpty() && owner != name)
            (isType ? types : statics)
                .insert(fill(u"import %1%2.%3.%4;"_s, isType ? QString() : u"static "_s, code.package.java,
                             owner, identifier));
    }
    QString text = fill(u"// %1\npackage %2;\n\n"_s, generatedNotice, code.package.java);
    for (const std::set<QString> &group : {statics, types}) {
        if (!group.empty())
            text += QStringList(group.begin(), group.end()).join(u'\n') + u"\n\n"_s;
    }
    const bool isTest = name.endsWith(u"KeysTest") || name == u"Vectors";
    return {fill(u"src/%1/java/%2/%3.java"_s, isTest ? u"test"_s : u"main"_s,
                 QString(code.package.java).replace(u'.', u'/'), name),
            text + body};
}

std::pair<QString, QString> javaResource(const KeyCode &code, const QString &path, const Files &gaps)
{
    std::pair<QString, QString> file = javaFile(code, path.section(u'/', -1), {});
    file.second += codeResource(path + u".java"_s, gaps);
    return file;
}

Files javaProject(const KeyCode &code, const Files &gaps)
{
    Files files;
    QSet<QString> used;
    const auto add = [&](const QString &name, const QString &body, const Files &imports = {}) {
        files.insert(javaFile(code, name, body, imports));
        used += identifiersOf(body);
    };
    for (const KeyCode::Unit &unit : code.units) {
        add(unit.code.javaClass(), keysClass(unit.code));
        if (!unit.tests.empty())
            add(unit.code.javaClass() + u"Test"_s, testClass(unit));
    }
    Files values = code.gaps(&Code::java);
    for (const Library::Module &module : Library::java().reachedBy(used, values)) {
        QString body = module.head + u'\n';
        for (const Library::Member &member : module.members)
            body += u"\n  "_s + member.text + u'\n';
        add(module.name, body + module.tail, module.imports);
    }
    for (const QString &name : {u"Column"_s, u"KeyRange"_s}) {
        if (used.contains(name))
            files.insert(javaResource(code, u"java/"_s + name, values));
    }
    values.insert(gaps.begin(), gaps.end());
    files[u"pom.xml"_s] = codeResource(u"java/pom.xml"_s, values);
    return files;
}

} // namespace rowsmith
