#include "core/base/limits.h"
#include "core/schema/propertykit.h"

namespace rowsmith {
namespace {

using namespace codecs;

PropertyInfo::Kind kindOf(const Setting &setting)
{
    if (setting.isNumber())
        return PropertyInfo::Amount;
    if (setting.type == Setting::Text)
        return PropertyInfo::Text;
    return setting.type == Setting::Bool ? PropertyInfo::Flag : PropertyInfo::Choice;
}

/// A setting that is set stays set even at HBase's default, since a site can change its defaults.
Property<Settings> settingProperty(const Setting &setting)
{
    PropertyInfo info{setting.name, setting.label, setting.help, setting.fallback};
    info.kind = kindOf(setting);
    std::ranges::transform(setting.choices, std::back_inserter(info.choices), &Setting::Choice::word);
    info.rare = !setting.common;
    info.setting = &setting;
    const auto get = [&setting](const Settings &settings) {
        const QString stored = settings.value(setting.name);
        return stored.isEmpty() ? Value() : Value{setting.display(stored)};
    };
    const auto set = [&setting](Settings &settings, const Value &value) -> Status {
        if (value.isEmpty()) {
            settings.values.erase(setting.name);
            return {};
        }
        RS_TRY(const QString stored, setting.parse(value.text));
        settings.values[setting.name] = stored;
        return {};
    };
    return {info, get, set};
}

Properties<Settings> settingsProperties(const std::vector<Setting> &settings)
{
    Properties<Settings> all;
    std::ranges::transform(settings, std::back_inserter(all), settingProperty);
    all.push_back(property(rare({u"configuration"_s, Tr::tr("Configuration"),
                                 Tr::tr("Keys of hbase-site.xml, to override here.")}),
                           &Settings::configuration, entries()));
    all.push_back(property(rare({u"metadata"_s, Tr::tr("Metadata"),
                                 Tr::tr("Keys and values that HBase keeps with the schema.")}),
                           &Settings::metadata, entries()));
    return all;
}

Properties<Splits> splitsProperties()
{
    const auto with = [](SplitMethod method) {
        return Condition<Splits>{u"method: "_s + splitMethodNames().at(int(method)),
                                 [method](const Splits &splits) { return splits.method == method; }};
    };
    return {
        property({u"method"_s, Tr::tr("Split by"), Tr::tr("How the split points are chosen.")},
                 &Splits::method, choice<SplitMethod>(splitMethodNames())),
        property({u"start"_s, Tr::tr("First split key"), Tr::tr("Where the range starts. \\xNN is a byte.")},
                 &Splits::start, bytes(), with(SplitMethod::Range)),
        property({u"end"_s, Tr::tr("Last split key"), Tr::tr("Where the range ends.")}, &Splits::end, bytes(),
                 with(SplitMethod::Range)),
        property({u"regions"_s, Tr::tr("Regions"),
                  Tr::tr("How many regions to make. With buckets it may be left out, for one a bucket.")},
                 &Splits::regions, optional(integer(1, limits::regions)),
                 {Tr::tr("a method other than none and keys"), &Splits::takesRegions}),
        property({u"keys"_s, Tr::tr("Split keys"), Tr::tr("Each starts a region. \\xNN is a byte.")},
                 &Splits::keys, bytesList(), with(SplitMethod::Keys)),
    };
}

Properties<Workload> workloadProperties()
{
    return {
        property({u"rows_per_day"_s, Tr::tr("Rows a day"),
                  Tr::tr("The real traffic: writes to the table each day.")},
                 &Workload::rowsPerDay, integer(1, limits::rowsPerDay)),
        property({u"start"_s, Tr::tr("First day"), Tr::tr("When the first row arrives.")}, &Workload::start,
                 text(PropertyInfo::Amount)),
        property({u"days"_s, Tr::tr("Days"), Tr::tr("How long the traffic lasts.")}, &Workload::days,
                 integer(1, limits::days)),
    };
}

Properties<SampleSpec> sampleProperties()
{
    const Condition<SampleSpec> hasFile{u"file"_s,
                                        [](const SampleSpec &sample) { return !sample.file.isEmpty(); }};
    return {
        property({u"file"_s, Tr::tr("Sample file"),
                  Tr::tr("A CSV, TSV or JSON Lines file of real rows, to use instead of generated ones."),
                  Tr::tr("none")},
                 &SampleSpec::file, text()),
        property({u"time"_s, Tr::tr("Arrival order"), Tr::tr("The field by which the file's rows arrive."),
                  Tr::tr("file order")},
                 &SampleSpec::time, text(PropertyInfo::FieldName), hasFile),
        property({u"encoding"_s, Tr::tr("Encoding"),
                  Tr::tr("The file's encoding if it is not Unicode, such as GB18030 or windows-1252."),
                  u"UTF-8"_s},
                 &SampleSpec::encoding, text(), hasFile),
        property({u"rows"_s, Tr::tr("Rows to simulate"),
                  Tr::tr("More rows give finer estimates and take longer. It thins a large file."),
                  Tr::tr("100000, or the whole file")},
                 &SampleSpec::rows, optional(integer(1, limits::sampleRows))),
        property(rare({u"seed"_s, Tr::tr("Seed"), Tr::tr("Another seed gives another sample.")}),
                 &SampleSpec::seed, integer()),
    };
}

Properties<SizingAssumptions> sizingProperties()
{
    return {
        property({u"days"_s, Tr::tr("Days to plan for"),
                  Tr::tr("How long writes add up, if no time to live ends them sooner."),
                  Tr::tr("the TTL, or the workload")},
                 &SizingAssumptions::days, optional(integer(1, limits::days))),
        property({u"compression"_s, Tr::tr("Compression ratio"),
                  Tr::tr("How many times smaller a family with a codec becomes.")},
                 &SizingAssumptions::compression, number(1, 1000)),
        property({u"copies"_s, Tr::tr("HDFS copies"), Tr::tr("How often the file system stores each byte.")},
                 &SizingAssumptions::copies, integer(1, 100)),
    };
}

Properties<Rollover> rolloverProperties()
{
    return {
        property({u"every"_s, Tr::tr("New table every"),
                  Tr::tr("Makes a table for each period, as in orders_202701."), Tr::tr("never")},
                 &Rollover::every, optional(choice<PeriodLength>({u"day"_s, u"month"_s, u"year"_s}))),
        property({u"by"_s, Tr::tr("By"), Tr::tr("The time field that picks a row's period.")}, &Rollover::by,
                 text(PropertyInfo::FieldName),
                 {u"every"_s, [](const Rollover &rollover) { return rollover.every.has_value(); }}),
    };
}

template<typename Item>
Property<Item> acceptProperty()
{
    return property(rare({u"accept"_s, Tr::tr("Accepted findings"),
                          Tr::tr("Rules that are not to fail a check, each with your reason.")}),
                    &Item::accept, entries());
}

template<typename Item>
Properties<Item> inheritedProperties()
{
    Properties<Item> all;
    addPiece(all, {}, std::identity(), layoutProperties());
    return all;
}

} // namespace

const QStringList &splitMethodNames()
{
    static const QStringList names = {u"none"_s,    u"keys"_s,  u"hex"_s,     u"decimal"_s,
                                      u"uniform"_s, u"range"_s, u"buckets"_s, u"sample"_s};
    return names;
}

const Properties<Family> &familyProperties()
{
    static const Properties<Family> all = [] {
        Properties<Family> list = {
            nameProperty<Family>(Tr::tr("It is stored in every cell, so keep it short."))};
        addPiece(list, {}, &Family::settings, settingsProperties(familySettings()));
        list.push_back(descriptionProperty<Family>());
        return list;
    }();
    return all;
}

const Properties<Layout> &layoutProperties()
{
    static const Properties<Layout> all = [] {
        Properties<Layout> list = {
            nameProperty<Layout>(Tr::tr("As in orders, or with a namespace pay:orders.")),
            descriptionProperty<Layout>(),
            property({u"rowkey"_s, Tr::tr("Row key"), Tr::tr("The template that makes each row's key.")},
                     &Layout::rowkey, keyTemplate()),
        };
        addPiece(list, u"options"_s, &Layout::options, settingsProperties(tableSettings()));
        list.push_back(
            property(rare({u"coprocessors"_s, Tr::tr("Coprocessors"),
                           Tr::tr("Each as jar|class|priority|args. The least is |org.example.Observer||")}),
                     &Layout::coprocessors, codecs::list(PropertyInfo::List)));
        addPiece(list, u"splits"_s, &Layout::splits, splitsProperties());
        list.push_back(acceptProperty<Layout>());
        return list;
    }();
    return all;
}

const Properties<Table> &tableProperties()
{
    static const Properties<Table> all = [] {
        Properties<Table> list = inheritedProperties<Table>();
        list.push_back(
            property({u"identity"_s, Tr::tr("Identity"),
                      Tr::tr("The fields that make two rows the same record, so that a repeat is an update."),
                      Tr::tr("every row is a new record")},
                     &Table::identity, codecs::list(PropertyInfo::FieldNames)));
        addPiece(list, u"workload"_s, &Table::workload, workloadProperties());
        addPiece(list, u"sample"_s, &Table::sample, sampleProperties());
        addPiece(list, u"sizing"_s, &Table::sizing, sizingProperties());
        addPiece(list, u"rollover"_s, &Table::rollover, rolloverProperties());
        return list;
    }();
    return all;
}

const Properties<Index> &indexProperties()
{
    static const Properties<Index> all = [] {
        Properties<Index> list = inheritedProperties<Index>();
        list.push_back(
            property({u"include"_s, Tr::tr("Include"),
                      Tr::tr("Fields to copy into the index, beside the data row's key."), Tr::tr("none")},
                     &Index::include, codecs::list(PropertyInfo::FieldNames)));
        return list;
    }();
    return all;
}

const Properties<Query> &queryProperties()
{
    static const Properties<Query> all = {
        nameProperty<Query>(Tr::tr("What the reader wants.")),
        property({u"equals"_s, Tr::tr("Known fields"), Tr::tr("The fields whose values the reader knows.")},
                 &Query::equals, codecs::list(PropertyInfo::FieldNames)),
        property({u"range"_s, Tr::tr("Range"), Tr::tr("The field of which the reader wants a range.")},
                 &Query::range, text(PropertyInfo::FieldName)),
        property({u"span"_s, Tr::tr("Span"),
                  Tr::tr("How wide the range is: a duration for a time, or else a number.")},
                 &Query::span, text(PropertyInfo::Amount),
                 {u"range"_s, [](const Query &query) { return !query.range.isEmpty(); }}),
        property({u"order"_s, Tr::tr("Order"), Tr::tr("The field by which the rows must be sorted.")},
                 &Query::order, text(PropertyInfo::FieldName)),
        property({u"descending"_s, Tr::tr("Descending"), Tr::tr("The greatest comes first.")},
                 &Query::descending, flag()),
        property({u"limit"_s, Tr::tr("Limit"), Tr::tr("The most rows that the reader wants.")}, &Query::limit,
                 optional(integer(1))),
        acceptProperty<Query>(),
        descriptionProperty<Query>(),
    };
    return all;
}

} // namespace rowsmith
