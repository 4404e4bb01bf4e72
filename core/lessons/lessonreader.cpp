#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/units.h"
#include "core/formats/spec.h"
#include "core/lessons/lesson.h"

#include <QFileInfo>

namespace rowsmith {
namespace {

Status checkKeys(const YamlNode &map, const QStringList &known)
{
    if (map.kind != YamlNode::Map)
        return failAt(map.place, Tr::tr("Expected keys with values here, such as %1."), known.front());
    for (const YamlNode &child : map.children) {
        if (!known.contains(child.key, Qt::CaseInsensitive))
            return failAt(child.keyPlace, Tr::tr("There is no key %1 here.%2"), quoted(child.key),
                          didYouMean(child.key, known));
        if (map.find(child.key) != &child)
            return failAt(child.keyPlace, Tr::tr("The key %1 is given twice."), quoted(child.key));
    }
    return {};
}

Result<const YamlNode *> required(const YamlNode &root, const QString &key)
{
    const YamlNode *node = root.find(key);
    if (!node || node->isBlank())
        return failAt(root.place, Tr::tr("A lesson needs the key %1."), key);
    return node;
}

Status readTexts(const YamlNode &root, Lesson &lesson)
{
    for (const auto &[key, text] : {std::pair(u"title"_s, &lesson.title),
                                    {u"text"_s, &lesson.text},
                                    {u"goal"_s, &lesson.goal},
                                    {u"hint"_s, &lesson.hint},
                                    {u"moral"_s, &lesson.moral}}) {
        if (key == u"moral" && !root.find(key))
            continue;
        RS_TRY(const YamlNode *node, required(root, key));
        if (node->kind != YamlNode::Scalar)
            return failAt(node->place, Tr::tr("%1 takes one value."), key);
        *text = node->text.trimmed();
    }
    return {};
}

Status readBounds(const YamlNode &map, bool isUpper, Lesson &lesson)
{
    QStringList keys;
    std::ranges::transform(measures(), std::back_inserter(keys), &Measure::key);
    RS_CHECK(checkKeys(map, keys));
    for (const YamlNode &child : map.children) {
        const Result<double> limit = parseNumber(child.text);
        if (!limit)
            return failAt(child.place, u"%1"_s, limit.error().message);
        lesson.bounds.push_back({&measures()[size_t(keys.indexOf(child.key.toLower()))], isUpper, *limit});
    }
    return {};
}

Status readConditions(const YamlNode &root, Lesson &lesson)
{
    for (const QString &key : {u"at_most"_s, u"at_least"_s}) {
        if (const YamlNode *bounds = root.find(key))
            RS_CHECK(readBounds(*bounds, key == u"at_most", lesson));
    }
    const YamlNode *rules = root.find(u"without"_s);
    if (!rules)
        return {};
    for (const YamlNode &rule :
         rules->kind == YamlNode::Scalar ? std::span(rules, 1) : std::span(rules->children)) {
        if (!ruleNames().contains(lesson.without.emplace_back(rule.text.toLower())))
            return failAt(rule.place, Tr::tr("There is no rule %1.%2"), quoted(rule.text),
                          didYouMean(rule.text, ruleNames()));
    }
    return {};
}

/// \a design with the keys of \a solution in place of those of its first table.
YamlNode solved(YamlNode design, const YamlNode &solution)
{
    const auto isTables = [](const YamlNode &child) { return sameWord(child.key, u"tables"); };
    std::vector<YamlNode> &keys = std::ranges::find_if(design.children, isTables)->children.front().children;
    std::erase_if(keys, [&](const YamlNode &key) { return solution.find(key.key) != nullptr; });
    std::ranges::copy(solution.children, std::back_inserter(keys));
    return design;
}

Result<Lesson> readLesson(const QString &text, const QString &folder)
{
    RS_TRY(const YamlDocument document, readYaml(text));
    const YamlNode &root = document.root;
    if (const YamlNode *format = root.find(u"lesson"_s); !format || format->text != u"1")
        return failAt(
            {1, 1},
            Tr::tr("This is not a lesson that this Rowsmith reads, which starts with \"lesson: 1\"."));
    RS_CHECK(checkKeys(
        root, u"lesson title text goal hint moral without at_most at_least design solution"_s.split(u' ')));
    Lesson lesson;
    RS_CHECK(readTexts(root, lesson));
    RS_CHECK(readConditions(root, lesson));
    RS_TRY(const YamlNode *design, required(root, u"design"_s));
    RS_TRY(const YamlNode *solution, required(root, u"solution"_s));
    RS_TRY(lesson.design, readSpec(YamlDocument{*design}));
    if (lesson.design.tables.empty())
        return failAt(design->keyPlace, Tr::tr("The design has no tables."));
    if (solution->kind != YamlNode::Map)
        return failAt(solution->place, Tr::tr("Expected keys with values here, such as %1."), u"rowkey"_s);
    RS_TRY(lesson.solution, readSpec(YamlDocument{solved(*design, *solution)}));
    lesson.design.folder = lesson.solution.folder = folder;
    return lesson;
}

} // namespace

Result<Lesson> loadLesson(const QString &path)
{
    return inFile(path,
                  readFile(path, limits::specBytes).and_then(decodeText).and_then([&](const QString &text) {
                      return readLesson(text, realFolder(QFileInfo(path).absolutePath()));
                  }));
}

} // namespace rowsmith
