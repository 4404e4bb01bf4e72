#pragma once

#include "core/key/steps.h"

// What the files that define steps share. Nothing else includes this.
namespace rowsmith {

std::vector<StepType> timeSteps();
std::vector<StepType> numberSteps();
std::vector<StepType> textSteps();
std::vector<StepType> byteSteps();
std::vector<StepType> hashSteps();

constexpr Parameter anyNumber{};
constexpr Parameter positiveNumber{.least = 1};
constexpr Parameter keyWidth{.least = 1, .most = longestRowKey};

/// What div does to traits, and the steps that round a time.
void divideBy(Traits &traits, int64_t divisor);

/// Steps that also undo those of other files.
void readDecimal(const StepCall &call);
void readUnsigned(const StepCall &call);

/// Also undoes a step whose output tells its input, or as much of it as is left.
inline void passThrough(const StepCall &call)
{
    call.out.append(call.in, 0, call.in.size());
}

template<typename Function>
void mapNumbers(const StepCall &call, Function function)
{
    call.out.numbers.resize(call.in.numbers.size());
    std::ranges::transform(call.in.numbers, call.out.numbers.begin(), function);
}

template<typename Function>
void forEachString(const StepCall &call, Function function)
{
    const size_t rows = call.in.strings.size();
    for (size_t row = 0; row < rows; ++row)
        function(call.in.strings[row]);
}

/// Replaces each byte of each string.
template<typename Function>
void mapBytes(const StepCall &call, Function function)
{
    forEachString(call, [&](BytesView value) {
        char *out = call.out.strings.claim(value.size());
        call.out.strings.commit(std::transform(value.begin(), value.end(), out, function));
    });
}

/// Adds \a value to \a out as a whole number of \a length bytes, big-endian.
inline char *writeBigEndian(uint64_t value, size_t length, char *out)
{
    for (size_t i = 0; i < length; ++i)
        out[i] = char(value >> (8 * (length - 1 - i)));
    return out + length;
}

} // namespace rowsmith
