#include "core/base/md5lanes.h"

#include <QtEndian>

#include <array>
#include <bit>
#include <cmath>

// RFC 1321, for messages of one block.
namespace rowsmith {
namespace {

constexpr size_t laneCount = 32;
using Lanes = std::array<uint32_t, laneCount>;
using Words = std::array<Lanes, 16>;
using Registers = std::array<Lanes, 4>;

constexpr std::array<uint32_t, 4> initialState = {0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476};

template<size_t Step>
Q_ALWAYS_INLINE void md5Step(Registers &state, const Words &words, uint32_t sine)
{
    constexpr size_t round = Step / 16;
    constexpr std::array shifts = {7, 12, 17, 22, 5, 9, 14, 20, 4, 11, 16, 23, 6, 10, 15, 21};
    constexpr size_t word = std::array{Step, (5 * Step) + 1, (3 * Step) + 5, 7 * Step}[round] % 16;
    for (size_t lane = 0; lane < laneCount; ++lane) {
        uint32_t &a = state[(64 - Step) % 4][lane];
        const uint32_t b = state[(65 - Step) % 4][lane];
        const uint32_t c = state[(66 - Step) % 4][lane];
        const uint32_t d = state[(67 - Step) % 4][lane];
        const uint32_t mixed =
            std::array{d ^ (b & (c ^ d)), c ^ (d & (b ^ c)), b ^ c ^ d, c ^ (b | ~d)}[round];
        a = b + std::rotl(a + mixed + sine + words[word][lane], shifts[(round * 4) + (Step % 4)]);
    }
}

template<size_t... Steps>
Registers md5Block(const Words &words, std::index_sequence<Steps...> /*steps*/)
{
    static const std::array sines = {uint32_t(std::ldexp(std::abs(std::sin(double(Steps + 1))), 32))...};
    Registers state{};
    for (size_t i = 0; i < state.size(); ++i)
        state[i].fill(initialState[i]);
    (md5Step<Steps>(state, words, sines[Steps]), ...);
    return state;
}

} // namespace

void md5OfShortValues(const Strings &values, Strings &out)
{
    for (size_t first = 0; first < values.size(); first += laneCount) {
        const size_t count = std::min(laneCount, values.size() - first);
        Words words{};
        for (size_t lane = 0; lane < count; ++lane) {
            const BytesView value = values[first + lane];
            const size_t last = value.size() / 4;
            // The last word reaches past the value, as Strings allows.
            for (size_t word = 0; word <= last; ++word)
                words[word][lane] = qFromLittleEndian<quint32>(value.data() + (4 * word));
            const size_t bits = 8 * (value.size() % 4);
            words[last][lane] = (words[last][lane] & ((1U << bits) - 1)) | (0x80U << bits);
            words[14][lane] = uint32_t(8 * value.size());
        }
        const Registers state = md5Block(words, std::make_index_sequence<64>());
        for (size_t lane = 0; lane < count; ++lane) {
            char *digest = out.claim(16);
            for (size_t i = 0; i < state.size(); ++i)
                qToLittleEndian<quint32>(state[i][lane] + initialState[i], digest + (4 * i));
            out.commit(digest + 16);
        }
    }
}

} // namespace rowsmith
