#include "core/base/limits.h"
#include "core/schema/propertykit.h"

namespace rowsmith {

using namespace codecs;

const Properties<Design> &designProperties()
{
    static const Properties<Design> all = [] {
        Properties<Design> list = {
            nameProperty<Design>(Tr::tr("What the design is called.")),
            property({u"time_zone"_s, Tr::tr("Time zone"),
                      Tr::tr("An IANA name, such as Asia/Shanghai: for dates in keys, rollover, and times "
                             "with no offset.")},
                     &Design::timeZone, text()),
        };
        const Properties<Cluster> cluster = {
            property({u"hbase"_s, Tr::tr("HBase version"), Tr::tr("Decides which settings exist.")},
                     &Cluster::hbase, choice<HBaseVersion>(versionNames())),
            property({u"region_servers"_s, Tr::tr("Region servers"),
                      Tr::tr("The servers that share the regions.")},
                     &Cluster::regionServers, integer(1, limits::regionServers)),
            property({u"heap"_s, Tr::tr("Heap"), Tr::tr("The Java heap of each region server.")},
                     &Cluster::heap, size(1 << 20)),
        };
        addPiece(list, u"cluster"_s, &Design::cluster, cluster);
        return list;
    }();
    return all;
}

const Properties<Namespace> &namespaceProperties()
{
    static const Properties<Namespace> all = {
        nameProperty<Namespace>(Tr::tr("Letters, digits and _.")),
        property({u"properties"_s, Tr::tr("Properties"), Tr::tr("Such as hbase.namespace.quota.maxtables.")},
                 &Namespace::properties, entries()),
    };
    return all;
}

} // namespace rowsmith
