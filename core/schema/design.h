#pragma once

#include "core/key/program.h"
#include "core/schema/origin.h"

#include <map>
#include <optional>

// A design, as plain values that compare. docs/spec.md says what each member means to users.
namespace rowsmith {

/// A pair of a map, or with no value an item of a list.
struct Entry
{
    QString key;
    QString value = {};
    Aside<Place> place = {};
    bool operator==(const Entry &) const = default;
};
using Entries = std::vector<Entry>;

enum class Generator : uint8_t { Counter, Clock, Uniform, Choice, Pattern, Uuid, Snowflake, Blob, Derived };

struct CellAddress
{
    QString family;
    Template qualifier;
    bool operator==(const CellAddress &) const = default;
};

struct Field
{
    QString name;
    QString description;
    ValueType type = ValueType::Text;
    /// Unset: from the sample file if there is one, or else the type's usual generator.
    std::optional<Generator> values;

    int64_t start = 1;
    int64_t step = 1;
    int64_t lag = 0;
    // These three are kept as written, since what a time means depends on the design's zone.
    QString min;
    QString max;
    Entries choices;
    QString pattern = u"[a-z]{8}"_s;
    int64_t workers = 1;
    int64_t size = 16;
    Template derivation;

    std::optional<int64_t> pool;
    double skew = 0;
    bool inTurn = false;
    QString per;
    QString seed;

    QString header;
    QString format;
    std::optional<CellAddress> column;
    Template store;

    Aside<Origin> origin;
    bool operator==(const Field &) const = default;

    Generator generator() const;
    const QString &seedOrName() const { return seed.isEmpty() ? name : seed; }
    /// The fields that its generated values are made from.
    QStringList inputs() const;
    /// The template of its cell's bytes.
    Template storedAs() const;
};

struct Settings
{
    /// By the setting's name in the spec, as HBase stores them: seconds, bytes, upper-case words.
    std::map<QString, QString> values;
    Entries configuration;
    Entries metadata;
    bool operator==(const Settings &) const = default;

    /// Empty if it is not set.
    QString value(const QString &name) const;
};

struct Family
{
    QString name;
    QString description = {};
    Settings settings = {};
    Aside<Origin> origin = {};
    bool operator==(const Family &) const = default;
};

enum class SplitMethod : uint8_t { None, Keys, Hex, Decimal, Uniform, Range, Buckets, Sample };

struct Splits
{
    SplitMethod method = SplitMethod::None;
    std::optional<int64_t> regions = {};
    std::vector<Bytes> keys = {};
    Bytes start = {};
    Bytes end = {};
    bool operator==(const Splits &) const = default;

    bool takesRegions() const { return method != SplitMethod::None && method != SplitMethod::Keys; }
    bool followsKey() const { return method == SplitMethod::Buckets || method == SplitMethod::Sample; }
};

/// What HBase is told to create: the part that tables and their indexes have in common.
struct Layout
{
    QString name;
    QString description;
    Template rowkey;
    std::vector<Family> families;
    Settings options;
    QStringList coprocessors;
    Splits splits;
    Entries accept;
    Aside<Origin> origin;
    bool operator==(const Layout &) const = default;
};

struct Index : Layout
{
    QStringList include;
    bool operator==(const Index &) const = default;
};

struct Workload
{
    int64_t rowsPerDay = 10'000'000;
    QString start = u"2027-01-01"_s;
    int64_t days = 30;
    bool operator==(const Workload &) const = default;
};

struct SampleSpec
{
    static constexpr int64_t usualRows = 100'000;

    /// Unset: usualRows of a workload, or the whole of a file.
    std::optional<int64_t> rows;
    int64_t seed = 1;
    QString file;
    QString time;
    QString encoding;
    bool operator==(const SampleSpec &) const = default;
};

struct SizingAssumptions
{
    /// Unset: a family's TTL, or else the workload's days.
    std::optional<int64_t> days;
    double compression = 3;
    int64_t copies = 3;
    bool operator==(const SizingAssumptions &) const = default;
};

enum class PeriodLength : uint8_t { Day, Month, Year };

struct Rollover
{
    std::optional<PeriodLength> every;
    QString by;
    bool operator==(const Rollover &) const = default;
};

struct Query
{
    QString name;
    QString description;
    QStringList equals;
    QString range;
    QString span;
    QString order;
    bool descending = false;
    std::optional<int64_t> limit;
    Entries accept;
    Aside<Origin> origin;
    bool operator==(const Query &) const = default;

    /// Those that a reader gives values for: the known ones, then the range's.
    QStringList givenFields() const;
};

struct Table : Layout
{
    std::vector<Field> fields;
    QStringList identity;
    Workload workload;
    SampleSpec sample;
    SizingAssumptions sizing;
    Rollover rollover;
    std::vector<Index> indexes;
    std::vector<Query> queries;
    bool operator==(const Table &) const = default;

    /// The field's place in \c fields, which is also its number in a Scope.
    std::optional<size_t> findField(const QString &fieldName) const;
    bool readsFromFile(const Field &field) const { return !sample.file.isEmpty() && !field.values; }
};

struct Namespace
{
    QString name;
    Entries properties = {};
    Aside<Origin> origin = {};
    bool operator==(const Namespace &) const = default;
};

enum class HBaseVersion : uint8_t { V14, V24, V25, V26, V30 };

struct Cluster
{
    HBaseVersion hbase = HBaseVersion::V26;
    int64_t regionServers = 5;
    int64_t heap = int64_t(16) << 30;
    bool operator==(const Cluster &) const = default;
};

/// A table of a design, or one of its indexes.
struct LayoutId
{
    size_t table = 0;
    std::optional<size_t> index = {};
    bool operator==(const LayoutId &) const = default;
};

struct Design
{
    QString name;
    QString timeZone = u"UTC"_s;
    Cluster cluster;
    std::vector<Namespace> namespaces;
    std::vector<Table> tables;
    /// The folder that sample paths start from. Empty for a design that was not read from a file.
    Aside<QString> folder;
    Aside<Origin> origin;
    bool operator==(const Design &) const = default;

    bool contains(LayoutId id) const;
    const Layout &layout(LayoutId id) const;
    Layout &layout(LayoutId id);
    /// Each table, followed by its indexes.
    std::vector<LayoutId> layoutIds() const;
    /// The families that HBase is given: for an index that names none, the usual one.
    std::vector<Family> familiesOf(LayoutId id) const;
    /// Those that are listed, then those that only table names mention.
    std::vector<Namespace> allNamespaces() const;
    bool hasRollover() const;
    QString samplePath(const Table &table) const;
    Result<Scope> scopeOf(const Table &table) const;
};

/// "pay:orders" as its namespace and its qualifier.
struct TableName
{
    explicit TableName(const QString &name);
    QString space;
    QString qualifier;

    QString full() const { return space + u':' + qualifier; }
};

/// The rules that a table or query can accept.
const QStringList &ruleNames();

inline const QString defaultNamespace = u"default"_s;

template<typename Items>
QStringList namesOf(const Items &items)
{
    QStringList names;
    for (const auto &item : items)
        names << item.name;
    return names;
}

} // namespace rowsmith
