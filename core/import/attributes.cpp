#include "core/import/attributes.h"

#include "core/base/units.h"
#include "core/schema/descriptor.h"
#include "core/schema/validate.h"

#include <QRegularExpression>

namespace rowsmith {
namespace {

/// The sum of "2 DAYS 3 HOURS" or "1GB 5MB". \a form has a group for each of \a units.
std::optional<double> sumOf(const QString &text, const QRegularExpression &form,
                            std::span<const double> units)
{
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch() || text.trimmed().isEmpty())
        return {};
    double sum = 0;
    for (size_t i = 0; i < units.size(); ++i)
        sum += match.capturedView(int(i) + 1).toDouble() * units[i];
    return sum;
}

std::optional<double> amountOf(Setting::Type type, const QString &text)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression duration(
        uR"(^(?:(\d+) DAYS?)? ?(?:(\d+) HOURS?)? ?(?:(\d+) MINUTES?)? ?(?:(\d+) SECONDS?)?$)"_s, anyCase);
    static const QRegularExpression size(
        uR"(^(?:(\d+) ?TB?)? ?(?:(\d+) ?GB?)? ?(?:(\d+) ?MB?)? ?(?:(\d+) ?KB?)? ?(?:(\d+) ?B)?$)"_s, anyCase);
    if (type == Setting::Ttl && sameWord(text, u"FOREVER"))
        return double(forever);
    // As describe prints it, the amount is said twice, and the shell wants the two to agree.
    if (const qsizetype bracket = text.indexOf(u" (");
        bracket > 0 && text.endsWith(u')') && text.count(u'(') == 1) {
        const std::optional<double> amount = amountOf(type, text.left(bracket));
        return amount == amountOf(type, text.mid(bracket + 2).chopped(1)) ? amount : std::nullopt;
    }
    return type == Setting::Ttl ? sumOf(text, duration, std::array{86400.0, 3600.0, 60.0, 1.0})
                                : sumOf(text, size, std::array{0x1p40, 0x1p30, 0x1p20, 0x1p10, 1.0});
}

Result<QString> numberFor(const Setting &setting, const ruby::Object &value, HBaseVersion target)
{
    constexpr double largest = 0x1p63;
    if (value.kind == ruby::Object::Integer && value.integer >= smallestInt && value.integer <= largestInt)
        return toText(int64_t(value.integer));
    if (value.kind == ruby::Object::Float && std::abs(value.real) < largest)
        return toText(int64_t(value.real));
    if (value.kind == ruby::Object::String) {
        const QString text = value.toJava();
        bool isPlain = false;
        if (const int64_t number = text.toLongLong(&isPlain); isPlain && text == text.trimmed())
            return toText(number);
        const bool takesUnits = setting.type == Setting::Ttl
            || (setting.type == Setting::Size && setting.name != u"mob_threshold"
                && target > HBaseVersion::V24);
        if (const std::optional<double> amount = amountOf(setting.type, text);
            takesUnits && amount && *amount < largest)
            return toText(int64_t(*amount));
    }
    return fail(setting.type == Setting::Ttl
                    ? Tr::tr("%1 takes seconds, FOREVER, or text such as '2 DAYS 3 HOURS'.")
                    : Tr::tr("%1 takes a whole number."),
                setting.shellName());
}

} // namespace

const Setting *Attributes::findSetting(const QString &key) const
{
    const auto found = std::ranges::find(known(), key.toLower(), &Setting::name);
    return found != known().end() && found->shellName() == key ? &*found : nullptr;
}

bool Attributes::has(const QString &key) const
{
    const Setting *setting = findSetting(key);
    return !(setting ? m_settings.value(setting->name)
                     : lookUp(m_settings.metadata, key) + lookUp(m_settings.configuration, key))
                .isEmpty();
}

Status Attributes::store(bool isConfiguration, const QString &key, const QString &value)
{
    if (sameWord(key, u"encryption_key"))
        return value.isEmpty() ? Status() : fail(secretRefusal());
    const bool sharesMap = !m_isFamily || !isConfiguration;
    if (const Setting *setting = sharesMap ? findSetting(key) : nullptr) {
        m_settings.values.erase(setting->name);
        if (value.isEmpty())
            return {};
        // Here HBase converts no units.
        const Result<QString> stored = setting->isNumber()
            ? parseInteger(value).map([](int64_t n) { return toText(n); })
            : setting->parse(value);
        if (!stored)
            return fail(u"%1: %2"_s, key, stored.error().message);
        m_settings.values[setting->name] = *stored;
        return {};
    }
    isConfiguration = isConfiguration && (m_isFamily || coprocessorNumber(key) == 0);
    if (!m_isFamily)
        setEntry(isConfiguration ? m_settings.metadata : m_settings.configuration, key, {});
    setEntry(isConfiguration ? m_settings.configuration : m_settings.metadata, key, value);
    return {};
}

Result<QString> shellValue(const Setting &setting, const ruby::Object &value, HBaseVersion target)
{
    if (setting.isNumber())
        return numberFor(setting, value, target);
    const bool takesBool = setting.type == Setting::Bool || setting.name == u"keep_deleted_cells";
    if (value.kind != ruby::Object::String && (!takesBool || value.kind != ruby::Object::Bool))
        return fail(takesBool ? Tr::tr("%1 takes true or false, not %2.")
                              : Tr::tr("%1 takes a string, not %2."),
                    setting.shellName(), value.kindName());
    RS_TRY(const ruby::Object string, value.toS());
    const QString text = string.toJava();
    if (setting.type == Setting::Bool)
        return sameWord(text, u"true") ? u"true"_s : u"false"_s;
    const bool needsUpperCase = setting.name == u"data_block_encoding"
        || setting.name == u"in_memory_compaction" || setting.name == u"durability";
    if (needsUpperCase && text != text.toUpper())
        return fail(Tr::tr("The shell takes %1 in upper case only: %2."), setting.shellName(),
                    quoted(text.toUpper()));
    if (setting.type == Setting::Word && text.isEmpty())
        return fail(Tr::tr("%1 cannot be empty."), setting.shellName());
    return setting.name == u"encryption" ? text.toUpper() : text;
}

QString describedValue(const Setting &setting, const QString &text)
{
    static const QRegularExpression leadingNumber(uR"(^-?\d+)"_s);
    if (setting.type == Setting::Text)
        return text;
    const QString plain = QString(text).remove(u' ').remove(u'\n');
    if (setting.type == Setting::Ttl && plain == u"FOREVER")
        return toText(forever);
    return setting.isNumber() && plain.contains(leadingNumber) ? leadingNumber.match(plain).captured()
                                                               : plain;
}

} // namespace rowsmith
