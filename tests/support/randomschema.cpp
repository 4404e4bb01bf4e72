#include "tests/support/randomschema.h"

#include "core/key/syntax.h"
#include "core/schema/descriptor.h"
#include "core/schema/refusals.h"
#include "core/schema/validate.h"

namespace rowsmith::test {
namespace {

QString valueFor(const Setting &setting, HBaseVersion target, Random &random)
{
    const QString package = "org.apache.hadoop.hbase.regionserver.";
    if (setting.name.startsWith("compression"))
        return random.pick(target >= HBaseVersion::V26 ? QStringList{"NONE", "GZ", "SNAPPY"}
                                                       : QStringList{"NONE", "GZ"});
    if (setting.name == "split_policy")
        return package + random.pick(QStringList{"Disabled", "ConstantSize"}) + "RegionSplitPolicy";
    if (setting.name == "flush_policy")
        return package + random.pick(QStringList{"FlushAllStoresPolicy", "FlushAllLargeStoresPolicy"});
    if (setting.name == "region_replication")
        return toText(random.below(2) + 1);
    if (setting.type == Setting::Bool)
        return random.oneIn(2) ? "true" : "false";
    if (setting.type == Setting::Word)
        return random.pick(setting.choices).word;
    if (setting.type == Setting::Text)
        return random.pick(QStringList{"ops", "o'brien", "运维"});
    const int64_t least = std::max<int64_t>(setting.least, 0);
    return toText(
        std::min(setting.most,
                 random.pick(std::vector<int64_t>{least, least + 1, least + 2, (least * 3) + 7, INT32_MAX})));
}

void changeEntries(Entries &entries, Random &random)
{
    if (!entries.empty() && random.oneIn(2))
        entries.erase(entries.begin() + qsizetype(random.below(entries.size())));
    else if (!entries.empty() && random.oneIn(2))
        entries.front().value = random.awkwardText();
    else
        setEntry(entries, "k" + random.awkwardText(), random.awkwardText());
}

void changeSettings(Settings &settings, const std::vector<Setting> &known, HBaseVersion target,
                    Random &random)
{
    const Setting setting = random.pick(known);
    if (random.oneIn(6))
        changeEntries(random.oneIn(2) ? settings.metadata : settings.configuration, random);
    else if (!settings.values.empty() && random.oneIn(4))
        settings.values.erase(
            std::next(settings.values.begin(), qsizetype(random.below(settings.values.size()))));
    else if (!unrunnableSettings.contains(setting.name))
        settings.values[setting.name] = valueFor(setting, target, random);
    if (settings.value("bloomfilter") == "ROWPREFIX_FIXED_LENGTH")
        setEntry(settings.configuration, "RowPrefixBloomFilter.prefix_length", "4");
}

/// One that Java can make a folder of in any locale that HBase is run in.
QString familyName(Random &random)
{
    return random.pick(QStringList{"d", "e", "cf 1", "it's", "a\"b", "#{x}", "#@y", "L#0", "0", "{a}",
                                   "x => y", "订单", "é", "😀", "NAME", "coding=x"});
}

Table tableNamed(Random &random)
{
    Table table;
    table.name = random.pick(QStringList{"", "", "app:", "default:", "库:", "A_1:"})
        + random.pick(QStringList{"t", "T2", "a.b-c", "_x", "9", "订单", "café", "ZooKeeper", "coding"});
    table.description = random.awkwardText();
    table.families = {{familyName(random)}};
    if (random.oneIn(2)) {
        table.splits.method = SplitMethod::Keys;
        for (size_t keys = random.below(4) + 1; keys > 0; --keys)
            table.splits.keys.push_back(random.bytes(6));
    } else if (random.oneIn(2)) {
        table.splits = {
            random.pick(std::vector{SplitMethod::Hex, SplitMethod::Decimal, SplitMethod::Uniform}), 3};
    }
    if (random.oneIn(5)) {
        table.fields.emplace_back().name = "at";
        table.fields.back().type = ValueType::Time;
        table.rowkey = parseTemplate("{at}").value();
        table.rollover = {PeriodLength::Day, "at"};
        table.workload.days = 2;
        Index &index = table.indexes.emplace_back();
        index.name = table.name + "_by";
        index.rowkey = table.rowkey;
    }
    return table;
}

void changeLayout(Layout &layout, HBaseVersion target, Random &random)
{
    static const QStringList coprocessors = {
        "|org.apache.hadoop.hbase.coprocessor.MultiRowMutationEndpoint|1001|",
        "|org.apache.hadoop.hbase.constraint.ConstraintProcessor||a=b,c=d"};
    std::vector<Family> &families = layout.families;
    if (families.empty() || random.oneIn(20))
        families.push_back({familyName(random)});
    else if (random.oneIn(30))
        families.erase(families.begin());
    else if (const QString coprocessor = random.pick(coprocessors); random.oneIn(20))
        layout.coprocessors = layout.coprocessors.contains(coprocessor)
            ? layout.coprocessors.mid(1)
            : layout.coprocessors + QStringList{coprocessor};
    else if (random.oneIn(3))
        changeSettings(layout.options, tableSettings(), target, random);
    else
        changeSettings(families[random.below(families.size())].settings, familySettings(), target, random);
}

bool isDeployable(const Design &design)
{
    return !design.tables.empty() && validate(design)
        && std::ranges::all_of(design.layoutIds(),
                               [&](LayoutId id) { return refusalsOf(design, id, {}).empty(); });
}

Design changed(Design design, size_t changes, Random &random)
{
    for (; changes > 0 || design.tables.empty(); changes -= std::min<size_t>(changes, 1)) {
        Design trial = design;
        if (trial.tables.empty() || (trial.tables.size() < 3 && random.oneIn(40))) {
            trial.tables.push_back(tableNamed(random));
        } else if (random.oneIn(80)) {
            trial.tables.pop_back();
        } else if (random.oneIn(20)) {
            trial.namespaces.resize(1, {"app"});
            changeEntries(trial.namespaces.front().properties, random);
        } else {
            changeLayout(trial.layout(random.pick(trial.layoutIds())), trial.cluster.hbase, random);
        }
        if (isDeployable(trial))
            design = std::move(trial);
    }
    return design;
}

} // namespace

Design deployableDesign(Random &random, HBaseVersion target)
{
    Design design;
    design.name = random.awkwardText();
    design.cluster.hbase = target;
    return changed(design, 70, random);
}

Design evolvedDesign(Random &random, const Design &design)
{
    return changed(design, 35, random);
}

} // namespace rowsmith::test
