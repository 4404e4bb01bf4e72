#include "ui/import/foundview.h"

#include "ui/style/icons.h"
#include "ui/widgets/controls.h"

#include <QFileInfo>

namespace rowsmith {
namespace {

QStringList describeSettings(const Settings &settings, const std::vector<Setting> &known)
{
    QStringList all;
    for (const Setting &setting : known) {
        if (settings.values.contains(setting.name))
            all << setting.name + u' ' + setting.display(settings.value(setting.name));
    }
    for (const Entries *map : {&settings.configuration, &settings.metadata}) {
        for (const Entry &entry : *map)
            all << entry.key + u' ' + quoted(entry.value);
    }
    return all;
}

QString describeSplits(const Splits &splits)
{
    const int64_t regions = splits.regions.value_or(std::ssize(splits.keys) + 1);
    if (splits.keys.empty())
        return regions == 1 ? Tr::tr("1 region") : fill(Tr::tr("%1 regions"), grouped(regions));
    QStringList keys;
    for (size_t i = 0; i < std::min<size_t>(splits.keys.size(), 3); ++i)
        keys << displayBytes(splits.keys[i]).left(24);
    return fill(Tr::tr("%1 regions, split at %2"), grouped(regions),
                keys.join(u", ") + (splits.keys.size() > 3 ? u", …"_s : QString()));
}

QString describeTable(const Design &design, const Adopted &adopted)
{
    const Layout &table = design.layout(adopted.id);
    QStringList lines = {table.name + u"  ·  "_s + describeSplits(table.splits)};
    if (!adopted.gotSplitsOnly) {
        for (const Family &family : table.families) {
            const QStringList settings = describeSettings(family.settings, familySettings());
            lines << fill(Tr::tr("Family %1"), family.name)
                    + (settings.isEmpty() ? QString() : u": "_s + settings.join(u", "));
        }
        lines << describeSettings(storedOptions(table), tableSettings()).join(u", ");
    }
    if (const Table &whole = design.tables[adopted.id.table]; !adopted.gotSplitsOnly && !whole.fields.empty())
        lines << fill(Tr::tr("Fields: %1"), namesOf(whole.fields).join(u", "))
              << fill(Tr::tr("Queries: %1"), namesOf(whole.queries).join(u", "));
    lines << adopted.note;
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace

FoundView::FoundView(QWidget *parent)
    : QListWidget(parent)
{
    setRole(this, "flat");
    setWordWrap(true);
    setIconSize({16, 16});
    setTextElideMode(Qt::ElideNone);
    setResizeMode(Adjust);
    setLayoutMode(Batched);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void FoundView::showTables(const Design &design, const std::vector<Namespace> &namespaces,
                           const std::vector<Adopted> &adopted)
{
    clear();
    for (const Namespace &space : namespaces)
        add("folder",
            (QStringList{fill(tr("Namespace %1"), space.name)}
             + describeSettings({.metadata = space.properties}, {}))
                .join(u'\n'));
    for (const Adopted &table : adopted)
        add("table", describeTable(design, table));
}

void FoundView::showRemarks(const std::vector<Remark> &remarks, bool namesFiles)
{
    clear();
    for (const Remark &remark : remarks) {
        const Error &what = remark.what;
        const QString place = namesFiles && !what.file.isEmpty()
            ? fill(tr("%1, line %2"), QFileInfo(what.file).fileName(), what.place.line)
            : fill(tr("Line %1"), what.place.line);
        add(remark.isLeftOut ? "exclamation-triangle" : "info-circle", place + u": "_s + what.message);
    }
}

void FoundView::add(const char *icon, const QString &text)
{
    constexpr qsizetype longest = 2000;
    addItem(new QListWidgetItem(themedIcon(icon), text.left(longest)));
}

} // namespace rowsmith
