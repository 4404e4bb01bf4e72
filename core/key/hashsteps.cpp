#include "core/base/hashing.h"
#include "core/base/md5lanes.h"
#include "core/key/stepkit.h"

#include <QCryptographicHash>

#include <murmurhash.h>
#include <zlib.h>

#include <array>
#include <cmath>

// A hash reaches its whole range whatever goes in: real values will not be those of the sample.
namespace rowsmith {
namespace {

template<QCryptographicHash::Algorithm Algorithm>
void digest(const StepCall &call)
{
    // A salted field often has few values, and finding an earlier row with this one is far cheaper than a
    // digest. Each slot holds the last row, plus one, whose value hashed to it.
    std::array<uint32_t, 2048> lastRow{};
    const Strings &in = call.in.strings;
    Strings &out = call.out.strings;
    const auto length = size_t(QCryptographicHash::hashLength(Algorithm));
    QCryptographicHash hash(Algorithm);
    for (size_t row = 0; row < in.size(); ++row) {
        const BytesView value = in[row];
        uint64_t quickHash = 0;
        for (const char byte : value.substr(value.size() - std::min<size_t>(value.size(), 8)))
            quickHash = (quickHash << 8) | uint8_t(byte);
        uint32_t &earlier = lastRow[below(lastRow.size(), scramble(quickHash))];
        char *target = out.claim(length);
        if (earlier > 0 && in[earlier - 1] == value) {
            Strings::copyHeld(out[earlier - 1], target);
        } else {
            hash.reset();
            hash.addData(QByteArrayView(value.data(), qsizetype(value.size())));
            std::memcpy(target, hash.resultView().data(), length);
        }
        out.commit(target + length);
        earlier = uint32_t(row + 1);
    }
}

void md5(const StepCall &call)
{
    // Some rows are enough to tell: if they hold few values, remembering those is quicker still.
    constexpr size_t probes = 128;
    const Strings &in = call.in.strings;
    std::bitset<1024> seen;
    size_t longest = 0;
    for (size_t row = 0; row < in.size(); ++row)
        longest = std::max(longest, in[row].size());
    for (size_t row = 0; row < std::min(probes, in.size()); ++row)
        seen.set(hashBytes(in[row]) % seen.size());
    if (longest <= longestOneBlockValue && seen.count() > probes * 3 / 4)
        md5OfShortValues(in, call.out.strings);
    else
        digest<QCryptographicHash::Md5>(call);
}

void scrambleInto(Traits &traits, int bits, int64_t low = smallestInt, int64_t high = largestInt)
{
    traits = {.low = low,
              .high = high,
              .order = Order::Scrambles,
              .collision = traits.collision,
              .isHashed = true,
              .outgrownStep = traits.outgrownStep};
    traits.narrowTo(std::ldexp(1, bits));
}

template<QCryptographicHash::Algorithm Algorithm>
void digestTraits(const TraitsCall & /*call*/, Traits &traits)
{
    const int length = QCryptographicHash::hashLength(Algorithm);
    scrambleInto(traits, 8 * length);
    traits.becomeStrings(size_t(length), size_t(length), ByteSet().set());
}

void int32Traits(const TraitsCall & /*call*/, Traits &traits)
{
    scrambleInto(traits, 32, INT32_MIN, INT32_MAX);
}

void uint32Traits(const TraitsCall & /*call*/, Traits &traits)
{
    scrambleInto(traits, 32, 0, UINT32_MAX);
}

template<QCryptographicHash::Algorithm Algorithm>
Reach digestReach(const Step & /*step*/, const Reach & /*in*/)
{
    return Shape::fixed(std::vector(size_t(QCryptographicHash::hashLength(Algorithm)), ByteSet().set()));
}

template<QCryptographicHash::Algorithm Algorithm>
StepType digestStep(const QString &name, const QString &javaName)
{
    return {name,
            name,
            fill(Tr::tr("The %1 digest: %2 bytes."), javaName, QCryptographicHash::hashLength(Algorithm)),
            {},
            {{ValueType::Bytes, ValueType::Bytes,
              Code::call(u"digest"_s, {Code::text(javaName), Code::same(u"%1"_s)}),
              Algorithm == QCryptographicHash::Md5 ? md5 : digest<Algorithm>, digestTraits<Algorithm>,
              digestReach<Algorithm>}}};
}

/// String.hashCode(), which works on UTF-16 units.
void textHashCode(const StepCall &call)
{
    forEachString(call, [&](BytesView text) {
        uint32_t hash = 0;
        for (size_t at = 0; at < text.size();) {
            const int extra = std::max(std::countl_one(uint8_t(text[at])) - 1, 0);
            char32_t c = uint8_t(text[at++]) & (extra == 0 ? 0x7FU : 0x3FU >> extra);
            for (int i = 0; i < extra && at < text.size(); ++i)
                c = (c << 6) | (uint8_t(text[at++]) & 0x3FU);
            if (QChar::requiresSurrogates(c)) {
                hash = (hash * 31) + QChar::highSurrogate(c);
                c = QChar::lowSurrogate(c);
            }
            hash = (hash * 31) + c;
        }
        call.out.numbers.push_back(int32_t(hash));
    });
}

void bytesHashCode(const StepCall &call)
{
    forEachString(call, [&](BytesView value) {
        uint32_t hash = 1;
        for (const char byte : value)
            hash = (hash * 31) + uint32_t(int8_t(byte));
        call.out.numbers.push_back(int32_t(hash));
    });
}

void murmur3(const StepCall &call)
{
    forEachString(call, [&, seed = uint32_t(call.numberOr(0))](BytesView value) {
        uint32_t hash = 0;
        lmmh_x86_32(value.data(), unsigned(value.size()), seed, &hash);
        call.out.numbers.push_back(int32_t(hash));
    });
}

Reach anyInt32(const Step & /*step*/, const Reach & /*in*/)
{
    return NumberRange{INT32_MIN, INT32_MAX};
}

void crc(const StepCall &call)
{
    forEachString(call, [&](BytesView value) {
        call.out.numbers.push_back(
            int64_t(crc32_z(0, reinterpret_cast<const Bytef *>(value.data()), value.size())));
    });
}

Reach anyUInt32(const Step & /*step*/, const Reach & /*in*/)
{
    return NumberRange{0, UINT32_MAX};
}

} // namespace

std::vector<StepType> hashSteps()
{
    using enum ValueType;
    return {
        digestStep<QCryptographicHash::Md5>(u"md5"_s, u"MD5"_s),
        digestStep<QCryptographicHash::Sha1>(u"sha1"_s, u"SHA-1"_s),
        digestStep<QCryptographicHash::Sha256>(u"sha256"_s, u"SHA-256"_s),
        {.name = u"hashcode"_s,
         .example = u"hashcode"_s,
         .help = Tr::tr("Java's hash code of text, or HBase's of bytes. It can be negative."),
         .forms = {{Text,
                    Int,
                    {u"textHashCode(%1)"_s, u"text_hash_code(%1)"_s},
                    textHashCode,
                    int32Traits,
                    anyInt32},
                   {Bytes,
                    Int,
                    {u"bytesHashCode(%1)"_s, u"bytes_hash_code(%1)"_s},
                    bytesHashCode,
                    int32Traits,
                    anyInt32}}},
        {.name = u"murmur3"_s,
         .example = u"murmur3"_s,
         .help = Tr::tr("MurmurHash3, x86 32-bit and signed, with seed 0 or a seed given."),
         .parameters = {{.least = INT32_MIN, .most = UINT32_MAX, .optional = true}},
         .forms =
             {{Bytes, Int, {u"murmur3(%1, %2)"_s, u"murmur3(%1, %2)"_s}, murmur3, int32Traits, anyInt32}}},
        {.name = u"crc32"_s,
         .example = u"crc32"_s,
         .help = Tr::tr("The CRC-32 checksum, never negative."),
         .forms = {{Bytes, Int, {u"crc32(%1)"_s, u"zlib.crc32(%1)"_s}, crc, uint32Traits, anyUInt32}}},
    };
}

} // namespace rowsmith
