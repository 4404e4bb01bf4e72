#include "core/advice/candidates.h"

namespace rowsmith {
namespace {

/// The fields that a key might start with, in order.
QList<QStringList> headsOf(const Domains &domains)
{
    const Table &table = domains.table();
    const QStringList steady =
        table.identity.isEmpty() ? namesOf(table.fields) : domains.determinedBy(table.identity, false);
    const auto knownBy = [&](const QString &field) { return queriesKnowing(table, field); };
    QList<QStringList> heads;
    const auto add = [&](QStringList head) {
        head.removeIf([&](const QString &field) { return !steady.contains(field); });
        head.removeDuplicates();
        if (!heads.contains(head))
            heads << head;
    };
    for (const Query &query : table.queries) {
        // With the fields that most queries know first, one key serves several of them.
        QStringList known = query.equals;
        std::ranges::stable_sort(known, std::greater(), knownBy);
        constexpr qsizetype mostLeads = 3;
        for (qsizetype lead = 0; lead < std::clamp<qsizetype>(known.size(), 1, mostLeads); ++lead) {
            QStringList head = known;
            if (lead > 0)
                head.move(lead, 0);
            add(head << query.range << query.order);
        }
    }
    add(table.rowkey.fields());
    for (const QString &field : table.identity.mid(0, 4))
        add({field});
    add({});
    return heads;
}

QList<QStringList> ordersOf(const KeyCraft &craft)
{
    const Domains &domains = craft.domains();
    const Table &table = domains.table();
    QStringList inQualifiers;
    for (const Field &field : table.fields)
        inQualifiers << (field.column ? field.column->qualifier.fields() : QStringList());
    QList<QStringList> orders;
    const auto add = [&](QStringList order) {
        order.removeDuplicates();
        if (!order.isEmpty() && !orders.contains(order))
            orders << order;
    };
    for (const QStringList &head : headsOf(domains)) {
        // A wide row tells its records apart by their qualifiers.
        if (!inQualifiers.isEmpty())
            add(head + craft.completing(head + inQualifiers));
        add(head + craft.completing(head));
        // The odds take a file's columns as independent, which they seldom are.
        if (domains.source().file() && table.identity.isEmpty() && table.fields.size() <= 8)
            add(head + craft.completing(head) + namesOf(table.fields));
    }
    return orders;
}

} // namespace

Template Candidate::rowkey(const KeyCraft &craft) const
{
    const std::vector<Query> &queries = craft.domains().table().queries;
    Template key;
    if (kind == Hashed)
        key.parts = {KeyCraft::hashOf(fields.front(), style)};
    else if (kind == Bucketed)
        key.parts = {KeyCraft::bucketOf(saltField, buckets, style)};
    for (const QString &field : fields) {
        const bool isDescending = std::ranges::any_of(
            queries, [&](const Query &query) { return query.order == field && query.descending; });
        Part part = craft.encoded(field, style, isDescending);
        if (kind == Reversed && key.isEmpty())
            part.steps.push_back({u"reverse"_s});
        craft.append(key, part);
    }
    return key;
}

std::vector<Candidate> candidatesFor(const KeyCraft &craft, int64_t servers)
{
    std::vector<Candidate> all;
    for (const QStringList &fields : ordersOf(craft)) {
        all.push_back({Candidate::Natural, fields});
        all.push_back({Candidate::Hashed, fields});
        all.push_back({.kind = Candidate::Reversed, .fields = fields, .style = KeyCraft::Readable});
        QStringList salts = craft.saltFields({partsOf(fields)});
        salts.removeIf([&](const QString &field) { return !fields.contains(field); });
        for (const QString &salt : salts.mid(0, 2) + QStringList{u"@rest"_s}) {
            all.push_back({Candidate::Bucketed, fields, salt, craft.buckets()});
            if (servers > 1 && servers < craft.buckets())
                all.push_back({Candidate::Bucketed, fields, salt, servers});
        }
    }
    return all;
}

} // namespace rowsmith
