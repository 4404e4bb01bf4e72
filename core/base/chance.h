#pragma once

namespace rowsmith {

/// The chance of \a hits or more in \a trials, each with the chance \a p. It is 1 for the expected number or
/// fewer.
double binomialTail(double hits, double trials, double p);

/// The logarithm of the number of ways to choose \a k of \a n.
double logChoose(double n, double k);

} // namespace rowsmith
