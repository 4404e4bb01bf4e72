#include "core/advice/remedies.h"

#include "core/advice/keycraft.h"
#include "core/base/limits.h"
#include "core/key/syntax.h"
#include "core/schema/edits.h"
#include <cmath>

namespace rowsmith {
namespace {

class Remedies
{
public:
    Remedies(const Design &design, LayoutId id, const Review &review, int64_t regions)
        : m_design(design)
        , m_id(id)
        , m_table(design.tables[id.table])
        , m_layout(design.layout(id))
        , m_review(review)
        , m_domains(m_table, review.analysis.sample->source, double(m_table.workload.days))
        , m_craft(m_domains, design.cluster.regionServers,
                  std::min(regions, limits::regions - design.cluster.regionServers))
        , m_style(m_craft.styleOf(m_layout.rowkey))
    { }

    std::vector<Remedy> all;

    void fitSplits()
    {
        for (const Splits &splits : m_craft.splitsFor(key()))
            add(Tr::tr("Split to fit the key")).splits = splits;
    }

    void resize()
    {
        const int64_t regions = m_review.sizing.recommendedRegions;
        const QString title =
            regions == 1 ? Tr::tr("Use 1 region") : fill(Tr::tr("Use %1 regions"), grouped(regions));
        if (m_layout.splits.takesRegions())
            add(title).splits.regions = regions;
        for (const SplitMethod method : {SplitMethod::Buckets, SplitMethod::Sample})
            add(title).splits = {method, regions};
    }

    void salt()
    {
        Template bare = key();
        const bool isSalted = m_domains.traitsOf(bare.parts.front()).order == Order::Scrambles;
        // A salt that fails to spread has nothing to offer a new one.
        if (const Part &lead = bare.parts.front(); bare.parts.size() > 1
            && (lead.source == Source::Random || lead.source == Source::Rest
                || (m_domains.traitsOf(lead).order == Order::Scrambles
                    && m_domains.traitsOf(lead).collision > 1e-6)))
            bare.parts.erase(bare.parts.begin());
        QStringList fields = m_craft.saltFields(bare).mid(0, 2);
        fields.removeIf([&](const QString &field) { return !bare.fields().contains(field); });
        for (const QString &field : fields << u"@rest"_s) {
            for (Template salted : {bare, key()}) {
                salted.parts.insert(salted.parts.begin(),
                                    KeyCraft::bucketOf(field, m_craft.buckets(), m_style));
                Layout &layout = rekey(field == u"@rest" ? Tr::tr("Salt by the whole key")
                                                         : fill(Tr::tr("Salt by %1"), field),
                                       salted);
                layout.splits = {SplitMethod::Buckets};
                all.back().isFallback = field == u"@rest"
                    || (isSalted && m_review.heat.pattern != Heat::Moving
                        && m_review.heat.pattern != Heat::HotValue);
            }
        }
    }

    void useMod(size_t at)
    {
        Part part = key().parts[at];
        for (Step &step : part.steps)
            step.name = step.name == u"rem" ? u"mod"_s : step.name;
        replace(Tr::tr("Use mod"), at, part);
    }

    void tellApart()
    {
        const std::vector<double> collisions = m_domains.collisionsOf(key().parts);
        QStringList told = key().fields();
        // A short hash of a field with few values tells them apart too.
        told.removeIf([&](const QString &field) {
            const double collision = collisions[m_domains.numberOf(field)];
            return !tellsApart(collision)
                && collision * std::pow(m_domains.oddsOf(partsOf({field})).values, 2) > 0.01;
        });
        QStringList others = namesOf(m_table.fields);
        others.removeIf([&](const QString &field) {
            return told.contains(field) || !m_table.readsFromFile(m_table.fields[m_domains.numberOf(field)]);
        });
        constexpr qsizetype mostFields = 4;
        std::vector<QStringList> additions = {m_craft.completing(told)};
        for (const QString &field : others.mid(0, mostFields))
            additions.push_back({field});
        additions.push_back(others);
        for (const QStringList &fields : additions) {
            const auto isPayload = [&](const QString &field) {
                return m_domains.traitsOf(m_craft.encoded(field, m_style)).isHashed;
            };
            if (fields.isEmpty() || fields.size() > mostFields || std::ranges::any_of(fields, isPayload))
                continue;
            Template longer = key();
            for (const QString &field : fields)
                m_craft.append(longer, m_craft.encoded(field, m_style));
            rekey(fill(Tr::tr("Add %1 to the key"), fields.join(u", ")), longer);
        }
        if (!m_table.identity.isEmpty() || m_id.index)
            return;
        Field id = newField(m_table);
        id.name = uniqueName(u"uid"_s, namesOf(m_table.fields));
        id.values = Generator::Uuid;
        Template longer = key();
        m_craft.append(
            longer, parsedPart(fill(m_style == KeyCraft::Compact ? u"{%1 | unhex}"_s : u"{%1}"_s, id.name)));
        add(Tr::tr("Add a unique id to the key")).rowkey = longer;
        all.back().table.fields.push_back(id);
    }

    void hashInsteadOfRandom(const QStringList &known)
    {
        const auto random = std::ranges::find(key().parts, Source::Random, &Part::source);
        for (const QString &field : random == key().parts.end() ? QStringList() : m_craft.saltFields(key())) {
            if (!known.contains(field))
                continue;
            Part part = parsedPart(fill(u"{%1 | crc32 | mod %2}"_s, field, random->bound));
            std::ranges::copy(random->steps, std::back_inserter(part.steps));
            replace(fill(Tr::tr("Salt by %1"), field), size_t(random - key().parts.begin()), part);
        }
    }

    void steady()
    {
        hashInsteadOfRandom(m_table.identity);
        const QStringList fields = m_domains.determinedBy(m_table.identity, false);
        Template kept;
        for (const Part &part : key().parts) {
            if (part.source == Source::Rest || fields.contains(part.field))
                m_craft.append(kept, part);
        }
        for (const QString &field : m_craft.completing(kept.fields()))
            m_craft.append(kept, m_craft.encoded(field, m_style));
        rekey(Tr::tr("Key by the identity alone"), kept);
    }

    void widen(size_t at)
    {
        const Part &part = key().parts[at];
        const Domains &later = m_craft.later();
        const size_t place = later.traitsOf(part).outgrownStep.value_or(0);
        if (place >= part.steps.size())
            return;
        Part wider = part;
        Step &step = wider.steps[place];
        constexpr int64_t widest = 256;
        if (step.name == u"invert")
            step.numbers.clear();
        while (!step.numbers.empty() && step.numbers[0] < (step.name == u"binary" ? 8 : widest)
               && later.traitsOf(wider).outgrownStep == place)
            ++step.numbers[0];
        replace(fill(Tr::tr("Use %1"), printStep(step)), at, wider);
    }

    void makeSort(size_t at)
    {
        const Part &part = key().parts[at];
        if (m_domains.traitsOf(part).outgrownStep) {
            widen(at);
            return;
        }
        const bool isDescending = std::ranges::any_of(
            part.steps, [](const Step &step) { return step.name == u"invert" || step.name == u"desc"; });
        const auto date = std::ranges::find(part.steps, u"date"_s, &Step::name);
        std::vector<Part> forms;
        if (date != part.steps.end()) {
            Bytes pattern;
            for (const BytesView unit : {"yyyy", "MM", "dd", "HH", "mm", "ss", "SSS"}) {
                if (date->text.find_first_of(
                        BytesView("yMdDHmsS").substr(BytesView("yMdDHmsS").find(unit.front())))
                    != Bytes::npos)
                    pattern += unit;
            }
            forms.push_back(part);
            forms.back().steps[size_t(date - part.steps.begin())].text = pattern;
        }
        if (isNumeric(m_table.fields[m_domains.numberOf(part.field)].type))
            forms.push_back(m_craft.encoded(part.field, m_style, isDescending));
        else
            forms.push_back(parsedPart(
                fill(isDescending ? u"{%1 | ordered | desc}"_s : u"{%1 | ordered}"_s, part.field)));
        for (const Part &form : forms)
            replace(fill(Tr::tr("Use %1"), printPart(form)), at, form);
    }

    void separate()
    {
        const std::vector<Traits> traits = traitsOf(key(), m_domains);
        Template separated;
        Template fixed;
        for (size_t at = 0; at < key().parts.size(); ++at) {
            Part part = key().parts[at];
            separated.parts.push_back(part);
            const bool isOpen = !traits[at].endsItself() && at + 1 < traits.size()
                && (!key().parts[at + 1].isLiteral() || !endsClearly(traits, at));
            if (isOpen)
                separated.parts.push_back(Part::ofLiteral(m_craft.separatorAfter(part)));
            if (isOpen && traits[at].isDecimal && !part.steps.empty() && part.steps.back().name != u"pad")
                part.steps.push_back(
                    {u"pad"_s, {int64_t(m_domains.over(2 * fiveYears).traitsOf(part).longest)}});
            else if (isOpen && part.source == Source::Field)
                part = m_craft.encoded(part.field, m_style);
            fixed.parts.push_back(part);
        }
        separated.normalise();
        rekey(Tr::tr("Add a separator"), separated);
        rekey(Tr::tr("Use a fixed width"), fixed);
    }

    void addIndex(const Query &query)
    {
        all.push_back({Tr::tr("Add an index for this query"), m_table});
        all.back().table.indexes.push_back(m_craft.indexFor(m_design, query, key(), m_style));
    }

    void makeTall()
    {
        Template longer = key();
        Table table = m_table;
        for (Field &field : table.fields) {
            if (!field.column || field.column->qualifier.isConstant() || m_id.index)
                continue;
            for (const QString &name : field.column->qualifier.fields()) {
                if (!tellsApart(m_domains.collisionsOf(longer.parts)[m_domains.numberOf(name)]))
                    m_craft.append(longer, m_craft.encoded(name, m_style));
            }
            field.column = cellNamed({field.column->family}, field.name);
        }
        table.rowkey = longer;
        all.push_back({Tr::tr("Make it tall"), table});
    }

    void rollOver()
    {
        const auto clock = std::ranges::find_if(m_table.fields, [&](const Field &field) {
            return field.type == ValueType::Time && m_domains.grows(Part::ofField(field.name));
        });
        if (clock == m_table.fields.end())
            return;
        const bool isDaily = m_review.sizing.days < 14;
        all.push_back({isDaily ? Tr::tr("Roll over each day") : Tr::tr("Roll over each month"), m_table});
        all.back().table.rollover = {isDaily ? PeriodLength::Day : PeriodLength::Month, clock->name};
    }

    void shorten(size_t at)
    {
        if (Part part = key().parts[at]; part.source == Source::Field) {
            part.steps.push_back({u"md5"_s});
            replace(fill(Tr::tr("Hash %1"), part.field), at, part);
        }
    }

    void tidyFamily(size_t number)
    {
        const Family &family = m_layout.families[number];
        const QString name = uniqueName(family.name.front().isLetter() ? family.name.left(1) : u"d"_s,
                                        namesOf(m_layout.families));
        Design renamed;
        renamed.tables = {m_table};
        renameFamily(renamed, {0, m_id.index}, number, name);
        all.push_back({fill(Tr::tr("Rename it to %1"), name), renamed.tables.front()});
        for (const QString &bloom : {u"ROW"_s, u"NONE"_s})
            add(fill(Tr::tr("Use %1"), bloom)).families[number].settings.values[u"bloomfilter"_s] = bloom;
    }

private:
    const Template &key() const { return m_layout.rowkey; }

    Layout &add(const QString &title)
    {
        Table &table = all.emplace_back(Remedy{title, m_table}).table;
        return m_id.index ? static_cast<Layout &>(table.indexes[*m_id.index]) : table;
    }

    Layout &rekey(const QString &title, const Template &rowkey)
    {
        Layout &layout = add(title);
        layout.rowkey = rowkey;
        if (!m_id.index && KeyProgram::compile(rowkey, m_domains.source().scope()))
            keepStored(all.back().table, key(), m_domains);
        return layout;
    }

    /// With its splits as they are, and then with ones that fit, since the key may now start otherwise.
    void replace(const QString &title, size_t at, const Part &part)
    {
        Template changed = key();
        changed.parts[at] = part;
        if (!KeyProgram::compile(changed, m_domains.source().scope()))
            return;
        rekey(title, changed);
        if (at <= 1)
            rekey(title, changed).splits = m_craft.splitsFor(changed).front();
    }

    const Design &m_design;
    LayoutId m_id;
    const Table &m_table;
    const Layout &m_layout;
    const Review &m_review;
    Domains m_domains;
    KeyCraft m_craft;
    KeyCraft::Style m_style;
};

} // namespace

std::vector<Remedy> remediesFor(const Design &design, LayoutId id, const Review &review,
                                const Finding &finding)
{
    const int64_t regions = std::ssize(review.analysis.distribution.rows);
    const bool isOwn = finding.rule == Rule::CostlyQuery || !finding.index;
    Remedies remedies(design, isOwn ? id : LayoutId{id.table, finding.index}, review,
                      regions < design.cluster.regionServers ? review.sizing.recommendedRegions : regions);
    const size_t part = finding.part.value_or(0);
    switch (finding.rule) {
    case Rule::NoPresplit:
    case Rule::EmptyRegions:
    case Rule::StorageSkew:
    case Rule::WriteHotspot:
        remedies.fitSplits();
        remedies.salt();
        break;
    case Rule::NegativeBucket:
        remedies.useMod(part);
        break;
    case Rule::DuplicateKeys:
        remedies.tellApart();
        break;
    case Rule::UnstableKey:
        remedies.steady();
        break;
    case Rule::Overflow:
        remedies.widen(part);
        break;
    case Rule::SortOrder:
        remedies.makeSort(part);
        break;
    case Rule::AmbiguousKey:
        remedies.separate();
        break;
    case Rule::CostlyQuery:
        if (const Query &query = design.tables[id.table].queries[finding.query.value_or(0)];
            finding.severity != Severity::Advice) {
            remedies.hashInsteadOfRandom(query.equals);
            remedies.addIndex(query);
        }
        break;
    case Rule::WideRow:
        remedies.makeTall();
        break;
    case Rule::DeadRegions:
        remedies.rollOver();
        break;
    case Rule::LongKey:
        remedies.shorten(part);
        break;
    case Rule::Sizing:
        remedies.resize();
        break;
    case Rule::Families:
        if (finding.family)
            remedies.tidyFamily(*finding.family);
        break;
    case Rule::HBaseRefuses:
    case Rule::BadRows:
        break;
    }
    return std::move(remedies.all);
}

std::vector<Remedy> resizings(const Design &design, LayoutId id, const Review &review)
{
    Remedies remedies(design, id, review, review.sizing.recommendedRegions);
    remedies.resize();
    return std::move(remedies.all);
}

} // namespace rowsmith
