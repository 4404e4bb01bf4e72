#include "core/base/chance.h"

#include <cmath>
#include <numbers>

namespace rowsmith {
namespace {

/// Stirling's series, since std::lgamma writes to a global.
double logFactorial(double n)
{
    return n < 2 ? 0 : (n * std::log(n)) - n + (std::log(2 * std::numbers::pi * n) / 2) + (1 / (12 * n));
}

} // namespace

double logChoose(double n, double k)
{
    return logFactorial(n) - logFactorial(k) - logFactorial(n - k);
}

double binomialTail(double hits, double trials, double p)
{
    if (p >= 1 || hits <= trials * p)
        return 1;
    double term =
        std::exp(logChoose(trials, hits) + (hits * std::log(p)) + ((trials - hits) * std::log1p(-p)));
    double sum = 0;
    while (hits <= trials && term > sum * 1e-9) {
        sum += term;
        term *= (trials - hits) / (hits + 1) * p / (1 - p);
        ++hits;
    }
    return sum;
}

} // namespace rowsmith
