#pragma once

#include "core/ruby/parser.h"

#include <QHash>

namespace rowsmith::ruby {

/// Works out expressions that have no effects: literals, variables, arithmetic and a few methods.
class Evaluator
{
public:
    /// The value of a constant that the script did not set.
    using Constants = std::function<Result<Object>(const QString &name)>;

    explicit Evaluator(Constants constants = {})
        : m_constants(std::move(constants))
    { }

    Result<Object> evaluate(const Node &node);
    Result<std::vector<Object>> evaluateAll(std::span<const Node> nodes);
    Budget &budget() { return m_budget; }

    void assign(const QString &name, const Object &value) { m_variables.insert(name, value); }
    /// What \a line did to the variable is not known, so using it is an error from now on.
    void forget(const QString &name, int64_t line);
    /// The two may hold the same string, array or hash, or parts of one.
    void link(const QString &name, const QString &other);
    /// \a line may have changed the value in place, so the variables that are linked to it go too.
    void forgetValue(const QString &name, int64_t line);
    bool knows(const QString &name) const { return m_variables.contains(name); }
    /// It is set, and not forgotten.
    bool holdsValue(const QString &name) const { return knows(name) && m_variables[name].has_value(); }

    /// Keys that were given twice in a hash, and lost their first value. The caller reports and clears them.
    std::vector<Object> repeatedKeys;

private:
    Result<Object> valueOf(const Node &node);
    Result<Object> lookUp(const QString &name);
    Result<Object> joined(const Node &node);
    Result<Object> hashOf(const Node &node);
    Result<Object> mapped(const Node &node);

    Constants m_constants;
    QHash<QString, Result<Object>> m_variables;
    QHash<QString, QStringList> m_links;
    Budget m_budget;
};

} // namespace rowsmith::ruby
