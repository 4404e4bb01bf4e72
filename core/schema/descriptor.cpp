#include "core/schema/descriptor.h"

namespace rowsmith {
namespace {

const QString coprocessorPrefix = u"coprocessor$"_s;

} // namespace

QString someOf(const QStringList &names)
{
    constexpr qsizetype most = 3;
    return names.mid(0, most).join(u", ")
        + (names.size() > most ? u", ... ("_s + toText(names.size()) + u')' : QString());
}

bool isAddedByHBase(const Entry &entry)
{
    static const Entries usual = {{fileTrackerKey, u"DEFAULT"_s},
                                  {u"INDEX_BLOCK_ENCODING"_s, u"NONE"_s},
                                  {u"IS_META"_s, u"false"_s},
                                  {u"IS_ROOT"_s, u"false"_s}};
    return entry.key == u"SPLITS_FILE" || entry.key == u"ENCODE_ON_DISK"
        || std::ranges::count(usual, entry) > 0;
}

QString coprocessorKey(qsizetype number)
{
    return coprocessorPrefix + toText(number);
}

int coprocessorNumber(const QString &key)
{
    return key.startsWith(coprocessorPrefix)
        ? std::max(QStringView(key).mid(coprocessorPrefix.size()).toInt(), 0)
        : 0;
}

Settings storedOptions(const Layout &layout)
{
    Settings stored = layout.options;
    Entries coprocessors;
    for (const QString &coprocessor : layout.coprocessors)
        coprocessors.push_back({coprocessorKey(std::ssize(coprocessors) + 1), coprocessor});
    stored.metadata.insert(stored.metadata.begin(), coprocessors.begin(), coprocessors.end());
    return stored;
}

QString lookUp(const Entries &entries, QStringView key)
{
    const auto found = std::ranges::find(entries, key, &Entry::key);
    return found == entries.end() ? QString() : found->value;
}

void setEntry(Entries &entries, const QString &key, const QString &value)
{
    const auto found = std::ranges::find(entries, key, &Entry::key);
    if (found == entries.end()) {
        if (!value.isEmpty())
            entries.push_back({key, value});
    } else if (value.isEmpty()) {
        entries.erase(found);
    } else {
        found->value = value;
    }
}

} // namespace rowsmith
