<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Data</name>
    <message>
        <source>How keys sort</source>
        <translation>行键如何排序</translation>
    </message>
    <message>
        <source>HBase keeps rows sorted by the bytes of their keys, and a scan reads them in that order. Bytes know nothing of numbers, so 10 sorts before 9. Set the sample keys to sorted order, and look.</source>
        <translation>HBase 按行键的字节顺序存放各行，Scan 也按这个顺序读取。字节比较不看数值大小，所以 10 排在 9 前面。把“样本行键”切换为“已排序”看一看。</translation>
    </message>
    <message>
        <source>Make invoices sort by number, so that a range of them is one scan.</source>
        <translation>让发票按编号排序，一次 Scan 就能读出一段连续编号。</translation>
    </message>
    <message>
        <source>Give every number the same width. Select the card and add the step pad 8, or type {invoice_no | pad 8}.</source>
        <translation>把所有数字补成相同宽度。选中卡片并添加步骤 pad 8，或直接输入 {invoice_no | pad 8}。</translation>
    </message>
    <message>
        <source>Numbers sort as bytes only at a fixed width, padded or binary. Leave room for the years to come.</source>
        <translation>数字只有定长（补零或二进制）时，字节顺序才与数值顺序一致。位数要为今后几年留足余量。</translation>
    </message>
    <message>
        <source>One region, and presplitting</source>
        <translation>单个 Region 与预分区</translation>
    </message>
    <message>
        <source>A table is cut by key into regions, and one server holds each. A new table has a single region, so one server takes every write while four stand idle. Presplitting makes the regions before the data comes.</source>
        <translation>表按行键切分成多个 Region，每个 Region 由一台服务器负责。新表只有一个 Region，所以一台服务器承担全部写入，另外四台却闲着。预分区就是在数据到来之前先把 Region 建好。</translation>
    </message>
    <message>
        <source>Put all five servers to work.</source>
        <translation>让五台服务器都用起来。</translation>
    </message>
    <message>
        <source>This key starts with hex digits. Above the chart, choose the hex method and at least 5 regions.</source>
        <translation>这个行键以十六进制字符开头。在图表上方把分区方式选为“十六进制文本”，并至少设 5 个 Region。</translation>
    </message>
    <message>
        <source>Split points are chosen when a table is made, and must suit its key.</source>
        <translation>分区点在建表时选定，必须与行键相匹配。</translation>
    </message>
    <message>
        <source>The sequential hotspot</source>
        <translation>顺序写入的热点</translation>
    </message>
    <message>
        <source>This table has ten regions, yet one takes everything. Order numbers count up, so each new key sorts right after the last. The digits that change fastest are at the end of the key, where they spread nothing.</source>
        <translation>这张表有十个 Region，写入却全落在一个上。订单号是递增的，每个新行键都紧跟在上一个后面。变化最快的几位在行键末尾，起不到打散的作用。</translation>
    </message>
    <message>
        <source>Spread the writes, and keep one order to a single get.</source>
        <translation>打散写入，同时查一个订单仍只需一次 Get。</translation>
    </message>
    <message>
        <source>Bring the fast digits to the front: add the step reverse.</source>
        <translation>把变化快的几位挪到最前面：添加步骤 reverse。</translation>
    </message>
    <message>
        <source>A reversed id spreads writes and is still easy to get. The price is that a range of ids can no longer be scanned.</source>
        <translation>反转 ID 能打散写入，Get 起来也照样方便。代价是不能再按 ID 范围扫描。</translation>
    </message>
    <message>
        <source>Even bars that hide a hotspot</source>
        <translation>均匀的柱状图下藏着热点</translation>
    </message>
    <message>
        <source>The bars are perfectly even, but they show a whole month. Writes over time shows each moment: all sensors write to one region, then to the next. Press F5 and Play to watch it move.</source>
        <translation>柱状图非常均匀，但它显示的是一整个月的总量。“写入随时间的分布”显示的才是每个时刻：所有传感器先写同一个 Region，再一起写下一个。按 F5，再点“播放”，看看热点如何移动。</translation>
    </message>
    <message>
        <source>Keep every server busy at every moment.</source>
        <translation>让每台服务器在每个时刻都分担写入。</translation>
    </message>
    <message>
        <source>Start the key with what differs between the writes of one moment. Drag the sensor card in front of the time.</source>
        <translation>同一时刻的各次写入哪个字段不同，就用它作行键的开头。把 sensor 卡片拖到时间前面。</translation>
    </message>
    <message>
        <source>Even storage is not even load. A key that starts with time is hot however the table is split.</source>
        <translation>存储均匀不等于负载均匀。行键以时间开头，无论怎么分区都会有热点。</translation>
    </message>
    <message>
        <source>Random salt or hash bucket</source>
        <translation>随机盐值还是哈希分桶</translation>
    </message>
    <message>
        <source>A random salt spreads writes perfectly. But a reader cannot know which salt an order got, so it must ask for all ten. The Plan tab shows those requests.</source>
        <translation>随机盐值能把写入完全打散。但读取方不知道订单分到了哪个盐值，只好把十个都查一遍。在“查询计划”标签页可以看到这些请求。</translation>
    </message>
    <message>
        <source>Keep the writes spread, and read one order with one get.</source>
        <translation>保持写入分散，并且一次 Get 就能读出一个订单。</translation>
    </message>
    <message>
        <source>Work the bucket out from what the reader knows: replace the salt with {order_no | hashcode | mod 10}.</source>
        <translation>用读取方已知的信息算出桶号：把盐值换成 {order_no | hashcode | mod 10}。</translation>
    </message>
    <message>
        <source>A hash bucket spreads as well as a random salt, and a reader can compute it. A scan across orders still visits every bucket.</source>
        <translation>哈希分桶的打散效果不输随机盐值，而且读取方能自己算出桶号。不过，跨订单的 Scan 仍要访问每个桶。</translation>
    </message>
    <message>
        <source>Splits that miss the key</source>
        <translation>分区点与行键对不上</translation>
    </message>
    <message>
        <source>The hash is sound, and still most regions are empty. These split points divide all 256 values of a byte, but hex text uses only sixteen of them: 0 to 9, and a to f. Hover over the bars to see their bounds.</source>
        <translation>哈希没有问题，大多数 Region 却是空的。这些分区点均分的是一个字节的全部 256 个取值，而十六进制文本只用到其中 16 个：0 到 9 和 a 到 f。把鼠标停在柱子上，看看各自的边界。</translation>
    </message>
    <message>
        <source>Fill at least ten regions evenly.</source>
        <translation>让数据均匀分布到至少十个 Region。</translation>
    </message>
    <message>
        <source>Make the two agree: split by hex, or take the hex step out of the key.</source>
        <translation>让两者一致：把分区方式改为“十六进制文本”，或者从行键中去掉 hex 步骤。</translation>
    </message>
    <message>
        <source>Split points are bytes. They must be in the same alphabet as the start of the key.</source>
        <translation>分区点就是字节，它的取值范围必须与行键开头的一致。</translation>
    </message>
    <message>
        <source>Sampled splits</source>
        <translation>按样本分区</translation>
    </message>
    <message>
        <source>Readers scan the parcels of a city, so the key must start with the city. One region for each city looks tidy, but real data is lumpy: one city has half the parcels.</source>
        <translation>读取方要按城市扫描包裹，所以行键必须以城市开头。每个城市一个 Region 看着整齐，但真实数据是倾斜的：一个城市就占了一半的包裹。</translation>
    </message>
    <message>
        <source>Even out the regions, and keep a city to one scan.</source>
        <translation>让各 Region 均衡，同时查一个城市仍只需一次 Scan。</translation>
    </message>
    <message>
        <source>Leave the key alone. Split by sample quantiles, which put the points where the rows are.</source>
        <translation>不用改行键。把分区方式改为“样本分位数”，数据在哪里，分区点就落在哪里。</translation>
    </message>
    <message>
        <source>Sampled splits follow lumpy data, as long as the future looks like the sample. They cannot cure a key that runs on in order.</source>
        <translation>只要今后的数据与样本相似，按样本分区就能适应数据倾斜。但它解决不了行键单调递增的问题。</translation>
    </message>
    <message>
        <source>Every record needs its own key</source>
        <translation>每条记录都要有自己的行键</translation>
    </message>
    <message>
        <source>HBase has no duplicate-key error. A put to a key that exists replaces it without a word. Here a user who clicks twice in one second loses a click, and the finding names two such rows.</source>
        <translation>HBase 不会因行键重复而报错。对已有的行键执行 Put，会悄悄覆盖原来的数据。在这里，用户一秒内点击两次就会丢掉一次，诊断中指出了这样的两行。</translation>
    </message>
    <message>
        <source>Lose no click, and keep the clicks of a user to one scan.</source>
        <translation>一次点击也不丢，同时查一个用户的点击仍只需一次 Scan。</translation>
    </message>
    <message>
        <source>Milliseconds only make it rarer. End the key with something that is unique: click_id.</source>
        <translation>精确到毫秒只能降低冲突的概率。在行键末尾加上唯一的字段：click_id。</translation>
    </message>
    <message>
        <source>Time is not an identity. End a key with the id of its record.</source>
        <translation>时间不能当唯一标识。行键要以记录的 ID 结尾。</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>最新在前</translation>
    </message>
    <message>
        <source>An inbox shows the latest twenty messages, but these keys put the oldest first. The Plan tab shows a reversed scan, which is slower than a forward one, since HBase&apos;s files are laid out to be read forwards.</source>
        <translation>收件箱显示最新的二十条消息，这些行键却把最旧的排在最前面。“查询计划”标签页显示的是反向 Scan，它比正向的慢，因为 HBase 的文件是为正向读取而组织的。</translation>
    </message>
    <message>
        <source>Make the newest message of a user the first row of a forward scan.</source>
        <translation>让用户的最新消息成为正向 Scan 的第一行。</translation>
    </message>
    <message>
        <source>Subtract the time from the largest long: put the step invert before binary 8.</source>
        <translation>用 long 的最大值减去时间：在 binary 8 前面加上步骤 invert。</translation>
    </message>
    <message>
        <source>Store rows in the order in which they are read most.</source>
        <translation>最常按什么顺序读，就按什么顺序存。</translation>
    </message>
    <message>
        <source>An index table</source>
        <translation>索引表</translation>
    </message>
    <message>
        <source>HBase finds rows only by the start of their key. This key finds an order by its number, but the orders of a phone take a scan of the whole table. A second way in needs a second table, whose rows point to the first.</source>
        <translation>HBase 只能按行键前缀定位行。这个行键能按订单号找到订单，但要查某个手机号的订单，就得全表扫描。想多一个查询入口，就要再建一张表，让它的行指向原表。</translation>
    </message>
    <message>
        <source>Serve both queries without a full scan.</source>
        <translation>让两个查询都不需要全表扫描。</translation>
    </message>
    <message>
        <source>An index is a table like any other. It needs its own key and splits, and your writer must keep it up to date.</source>
        <translation>索引也是一张普通的表。它需要自己的行键和预分区，还得由你的写入程序同步更新。</translation>
    </message>
    <message>
        <source>Monthly tables</source>
        <translation>按月分表</translation>
    </message>
    <message>
        <source>Within each bucket these keys run on in time, and a TTL removes the old rows. Regions split as they fill, then empty out, and never go away. A table for each month can be dropped whole instead.</source>
        <translation>在每个桶内，这些行键随时间递增，旧行由 TTL 清除。Region 写满就拆分，之后逐渐变空，却永远不会消失。改成每月一张表，就可以整表删除。</translation>
    </message>
    <message>
        <source>Leave no dead regions, and no more than a month in one table.</source>
        <translation>不留下废弃的空 Region，且每张表最多存一个月的数据。</translation>
    </message>
    <message>
        <source>Under Workload, set the rollover to every month, by logged_at.</source>
        <translation>在“负载”的“按时间分表”中，把“分表周期”设为 month，“依据”设为 logged_at。</translation>
    </message>
    <message>
        <source>With a table for each period, old data goes with one drop. Readers must then work out which tables to visit.</source>
        <translation>每个周期一张表，一次 drop 就能清掉旧数据。代价是读取方要自己算出该查哪些表。</translation>
    </message>
    <message>
        <source>Wide or tall</source>
        <translation>宽表还是高表</translation>
    </message>
    <message>
        <source>Each meter has one row, and each reading adds a column to it. Select a sample key to see its cells. A row is never split between regions, so one that grows for ever ends up too large to read or to move.</source>
        <translation>每个电表占一行，每次读数给这一行添加一列。选中一个样本行键，看看它的单元格。一行永远不会被拆到多个 Region，所以无限增长的行最终会大到读不动、也迁不动。</translation>
    </message>
    <message>
        <source>Keep rows small, and the readings of a meter to one scan.</source>
        <translation>让每行保持较小，同时查一个电表的读数仍只需一次 Scan。</translation>
    </message>
    <message>
        <source>Wide rows suit a bounded set that is read whole. Whatever grows without end belongs in the key.</source>
        <translation>宽行适合数量有限、整体读取的数据。会无限增长的维度应该放进行键。</translation>
    </message>
    <message>
        <source>Families, TTL and key length</source>
        <translation>列族、TTL 与行键长度</translation>
    </message>
    <message>
        <source>Every cell repeats its row key and the name of its family, and every family has its own memstore in every region. This table also keeps its sessions for ever. The Sizing tab shows what that costs.</source>
        <translation>每个单元格都会重复存一份行键和列族名，每个列族在每个 Region 中都有自己的 MemStore。这张表还会永久保留会话。在“容量估算”标签页可以看到这些开销。</translation>
    </message>
    <message>
        <source>Use one family, keep sessions for 30 days, and get the key down to 16 bytes.</source>
        <translation>只用一个列族，会话保留 30 天，并把行键缩短到 16 字节。</translation>
    </message>
    <message>
        <source>Point all columns at one family, delete the others, and give it a TTL of 30d. A UUID is random already: {session_id | unhex} is 16 bytes, and suits uniform splits.</source>
        <translation>把所有列归入一个列族，将它的“存活时间”（TTL）设为 30d，并删除其余列族。UUID 本身就是随机的：{session_id | unhex} 正好 16 字节，适合用“均匀字节”分区。</translation>
    </message>
    <message>
        <source>Few families, short names, short keys and a TTL. Each is cheap to choose now, and dear to change later.</source>
        <translation>列族要少，名称要短，行键要短，还要设 TTL。这些现在定下来很容易，日后再改代价就大了。</translation>
    </message>
    <message>
        <source>Flights from a CSV file</source>
        <translation>来自 CSV 文件的航班数据</translation>
    </message>
    <message>
        <source>Data of the U.S. Bureau of Transportation Statistics, sampled by the vega-datasets project.</source>
        <translation>数据来自美国交通统计局，由 vega-datasets 项目抽样。</translation>
    </message>
    <message>
        <source>Time comes first, so all sensors write to the end of the table.</source>
        <translation>时间在最前面，所以所有传感器都往表的末尾写。</translation>
    </message>
    <message>
        <source>Messages, newest first</source>
        <translation>消息，最新在前</translation>
    </message>
    <message>
        <source>A hash of the conversation spreads the writes and keeps its messages together. Inverted time puts the newest first, so the latest page is one short scan.</source>
        <translation>对会话取哈希，既打散写入，又让同一会话的消息相邻。倒序时间让最新的消息排在最前，所以读最新一页只需一次短 Scan。</translation>
    </message>
    <message>
        <source>Orders, with an index and monthly tables</source>
        <translation>订单：索引与按月分表</translation>
    </message>
    <message>
        <source>Orders arrive in the order of their numbers, so the last two digits pick a bucket. Time comes next, for scans of an hour. An index finds one order, and an old month is dropped as a whole table.</source>
        <translation>订单按编号顺序到达，所以用末两位分桶。其后是时间，便于扫描某个小时的数据。单个订单通过索引查找，过期的月份整表删除。</translation>
    </message>
    <message>
        <source>Orders in buckets</source>
        <translation>分桶存放的订单</translation>
    </message>
    <message>
        <source>One row for each payment. The last two digits of its number pick one of 100 buckets.</source>
        <translation>每笔支付一行。编号的末两位决定它落入 100 个桶中的哪一个。</translation>
    </message>
    <message>
        <source>A salted table, as in Phoenix</source>
        <translation>Phoenix 式加盐表</translation>
    </message>
    <message>
        <source>The first byte is a hash of the rest of the key, as with SALT_BUCKETS = 10 in Phoenix. Writes spread over ten buckets, and a range of time takes a scan in each.</source>
        <translation>首字节是行键其余部分的哈希，与 Phoenix 的 SALT_BUCKETS = 10 相同。写入分散到十个桶，查一段时间要在每个桶各做一次 Scan。</translation>
    </message>
    <message>
        <source>Time series, a row for each hour</source>
        <translation>时间序列，每小时一行</translation>
    </message>
    <message>
        <source>Each sensor gets one row an hour, with a column for each reading, as in OpenTSDB. The sensor comes before the time, so that writes spread and a day of one sensor is one scan.</source>
        <translation>与 OpenTSDB 一样，每个传感器每小时一行，每次读数一列。传感器排在时间前面，因此写入是分散的，查一个传感器一天的数据也只需一次 Scan。</translation>
    </message>
    <message>
        <source>A wide row of cards</source>
        <translation>用宽行存银行卡</translation>
    </message>
    <message>
        <source>One wide row for each user, with a column for each card, so that one get returns them all.</source>
        <translation>每个用户一个宽行，每张卡一列，一次 Get 就能全部取回。</translation>
    </message>
    <message>
        <source>User profiles</source>
        <translation>用户资料</translation>
    </message>
    <message>
        <source>One row for each user, updated in place and read by one get. A hash prefix spreads ids that were given out in order. An index finds a user by phone.</source>
        <translation>每个用户一行，原地更新，一次 Get 即可读取。哈希前缀把顺序分配的 ID 打散。按手机号查用户则通过索引。</translation>
    </message>
    <message>
        <source>Choose Table &gt; Add Index. Then look at its key: it starts with what the reader knows, and ends with what makes an order unique.</source>
        <translation>选择“表 &gt; 添加索引”，再看看索引的行键：开头是读取方已知的值，末尾是能唯一确定订单的值。</translation>
    </message>
    <message>
        <source>Move the time from the qualifier into the key: end the key with {at | binary 8}, and under Fields give watts the column d:w.</source>
        <translation>把时间从列限定符移到行键里：在行键末尾加上 {at | binary 8}，再在“字段”中把 watts 的列改为 d:w。</translation>
    </message>
</context>
<context>
    <name>Rowsmith</name>
    <message>
        <source>Print JSON, for scripts.</source>
        <translation>输出 JSON，供脚本使用。</translation>
    </message>
    <message>
        <source>The design has no tables.</source>
        <translation>设计中没有表。</translation>
    </message>
    <message>
        <source>Simulate each table, and print its figures, findings and fixes.</source>
        <translation>模拟每张表，输出其指标、诊断和修复方法。</translation>
    </message>
    <message>
        <source>The design&apos;s YAML file.</source>
        <translation>设计的 YAML 文件。</translation>
    </message>
    <message>
        <source>Write here instead of to standard output.</source>
        <translation>写到这里，而不是标准输出。</translation>
    </message>
    <message>
        <source>The table or index, where the design has several.</source>
        <translation>设计中有多个表或索引时，指定其中一个。</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translation>无法写入标准输出：%1。</translation>
    </message>
    <message>
        <source>Cannot read standard input: %1.</source>
        <translation>无法读取标准输入：%1。</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>注意：%1</translation>
    </message>
    <message>
        <source>Do not comment out the commands that delete data.</source>
        <translation>不注释掉会删除数据的命令。</translation>
    </message>
    <message>
        <source>Write the shell commands that take one design to another.</source>
        <translation>生成把一个设计变更为另一个设计的 shell 命令。</translation>
    </message>
    <message>
        <source>What the cluster has: a spec, shell DDL or describe output.</source>
        <translation>集群的现状：设计文件、shell DDL 或 describe 输出。</translation>
    </message>
    <message>
        <source>What it is to have, in any of those forms.</source>
        <translation>集群的目标状态，可用上述任一形式。</translation>
    </message>
    <message>
        <source>The format %1 holds the whole design, so it takes no --table.</source>
        <translation>格式 %1 包含整个设计，因此不接受 --table。</translation>
    </message>
    <message>
        <source>The format %1 is no script, so it takes no --from, --to or --skip-existing.</source>
        <translation>格式 %1 不是脚本，因此不接受 --from、--to 或 --skip-existing。</translation>
    </message>
    <message>
        <source>The format %1 is a folder of files. Name it with -o.</source>
        <translation>格式 %1 导出的是一个文件夹。请用 -o 指定。</translation>
    </message>
    <message>
        <source>Write the design as shell DDL, YAML, a splits file, a review sheet, key code or a loader.</source>
        <translation>将设计输出为 Shell DDL、YAML、分区点文件、评审单、行键代码或加载程序。</translation>
    </message>
    <message>
        <source>The target version: %1.</source>
        <translation>目标版本：%1。</translation>
    </message>
    <message>
        <source>No table, namespace or split key was found, so no spec is written.</source>
        <translation>未找到表、命名空间或分区点，因此未生成设计文件。</translation>
    </message>
    <message>
        <source>note: %1: %2</source>
        <translation>注意：%1：%2</translation>
    </message>
    <message>
        <source>Make a spec from shell DDL, describe output, split keys, MySQL DDL or sample rows.</source>
        <translation>根据 shell DDL、describe 输出、分区点、MySQL DDL 或样本行生成设计文件。</translation>
    </message>
    <message>
        <source>The files, read in turn as one; - is standard input.</source>
        <translation>输入文件，依次读取并视为一个整体；- 表示标准输入。</translation>
    </message>
    <message>
        <source>Only the first so many rows.</source>
        <translation>只取前若干行。</translation>
    </message>
    <message>
        <source>Two hex digits a byte, instead of text with \xNN escapes.</source>
        <translation>每字节输出两位十六进制数，而不是带 \xNN 转义的文本。</translation>
    </message>
    <message>
        <source>--rows takes a number from 0 to %1.</source>
        <translation>--rows 应为 0 到 %1 之间的数。</translation>
    </message>
    <message>
        <source>%1 has no rowkey.</source>
        <translation>%1 没有 rowkey。</translation>
    </message>
    <message>
        <source>Print the sample&apos;s row keys in order of arrival, one a line.</source>
        <translation>按到达顺序输出样本的行键，每行一个。</translation>
    </message>
    <message>
        <source>Usage: rowsmith-cli COMMAND [options]

Checks and exports HBase schemas designed with Rowsmith.

Commands:
</source>
        <translation>用法：rowsmith-cli COMMAND [选项]

检查并导出用 Rowsmith 设计的 HBase 表结构。

命令：
</translation>
    </message>
    <message>
        <source>
Example:
  %1

&quot;rowsmith-cli COMMAND --help&quot; tells more. The exit status is 0 for success, 1 for
findings, bad rows or lines left out, and 2 for input that cannot be used.
</source>
        <translation>
示例：
  %1

详见“rowsmith-cli COMMAND --help”。退出状态：0 表示成功，1 表示
有诊断、无效行或被略过的行，2 表示输入无法使用。
</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>%1 See &quot;rowsmith-cli %2 --help&quot;.</source>
        <translation>%1 参见“rowsmith-cli %2 --help”。</translation>
    </message>
    <message>
        <source>Usage: rowsmith-cli %1 %2 [options]
</source>
        <translation>用法：rowsmith-cli %1 %2 [选项]
</translation>
    </message>
    <message>
        <source>
Example:
  %1
</source>
        <translation>
示例：
  %1
</translation>
    </message>
    <message>
        <source>%1 takes %2, as in: %3</source>
        <translation>%1 的参数是 %2，例如：%3</translation>
    </message>
    <message>
        <source>There is no command %1.%2</source>
        <translation>没有命令 %1。%2</translation>
    </message>
    <message>
        <source>There is no query %1.%2</source>
        <translation>没有查询 %1。%2</translation>
    </message>
    <message>
        <source>Several tables have a query %1. Name one with --table.</source>
        <translation>多张表都有查询 %1。请用 --table 指定一张。</translation>
    </message>
    <message>
        <source>Give each field once, as field=value or field=FROM..TO, unlike %1.</source>
        <translation>每个字段只能给出一次，写成 field=value 或 field=FROM..TO，%1 不符合要求。</translation>
    </message>
    <message>
        <source>note: %1 was not given, so the example %2 is used.</source>
        <translation>注意：未给出 %1，因此使用示例值 %2。</translation>
    </message>
    <message>
        <source>Print what a query costs, and its get and scan commands.</source>
        <translation>输出查询的开销及其 get 和 scan 命令。</translation>
    </message>
    <message>
        <source>The name of one of its queries.</source>
        <translation>其中一个查询的名称。</translation>
    </message>
    <message>
        <source>field=value, or field=FROM..TO, where TO is not included.</source>
        <translation>field=value，或 field=FROM..TO（不含 TO）。</translation>
    </message>
    <message>
        <source>Of a rollover, the periods from this day on.</source>
        <translation>按时间分表时，取从这一天起的周期。</translation>
    </message>
    <message>
        <source>Of a rollover, the periods up to this day.</source>
        <translation>按时间分表时，取到这一天为止的周期。</translation>
    </message>
    <message>
        <source>Pass over tables that exist, so that the script can be run again.</source>
        <translation>跳过已存在的表，使脚本可以重复运行。</translation>
    </message>
    <message>
        <source>That is an index. Name its table: suggestions include indexes.</source>
        <translation>这是索引。请指定它所属的表：推荐方案中会包含索引。</translation>
    </message>
    <message>
        <source>Search for row keys, splits and indexes. -o writes the spec with the best.</source>
        <translation>搜索行键、预分区和索引方案。-o 写出采用最佳方案的设计文件。</translation>
    </message>
    <message>
        <source>A schema designer for Apache HBase.
Example: rowsmith orders.yaml</source>
        <translation>Apache HBase 表结构设计工具。
示例：rowsmith orders.yaml</translation>
    </message>
    <message>
        <source>A design to open.</source>
        <translation>要打开的设计。</translation>
    </message>
    <message>
        <source>%1 of writes</source>
        <translation>写入占比 %1</translation>
    </message>
    <message>
        <source>%1 × fair</source>
        <translation>平均份额的 %1 倍</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>丢失 %1 条</translation>
    </message>
    <message>
        <source>%1 rows read</source>
        <translation>读取 %1 行</translation>
    </message>
    <message>
        <source>%1 requests</source>
        <translation>%1 次请求</translation>
    </message>
    <message>
        <source>%1 a row</source>
        <translation>每行 %1</translation>
    </message>
    <message>
        <source>kept for ever → dropped after %1</source>
        <translation>永久保留 → %1后删除</translation>
    </message>
    <message>
        <source>%1 a region</source>
        <translation>每个 Region %1</translation>
    </message>
    <message>
        <source>%1 bytes a record</source>
        <translation>每条记录 %1 字节</translation>
    </message>
    <message>
        <source>%1 bytes a key</source>
        <translation>每个键 %1 字节</translation>
    </message>
    <message>
        <source>Trying fixes</source>
        <translation>正在尝试修复方法</translation>
    </message>
    <message>
        <source>The key starts in too few ways to fill them.</source>
        <translation>行键开头的取值太少，填不满这些 Region。</translation>
    </message>
    <message>
        <source>%1 regions do not suit this key. %2</source>
        <translation>%1 个 Region 不适合此行键。%2</translation>
    </message>
    <message>
        <source>Split to fit the key</source>
        <translation>按行键调整预分区</translation>
    </message>
    <message>
        <source>Use 1 region</source>
        <translation>使用 1 个 Region</translation>
    </message>
    <message>
        <source>Use %1 regions</source>
        <translation>使用 %1 个 Region</translation>
    </message>
    <message>
        <source>Salt by the whole key</source>
        <translation>按整个行键加盐</translation>
    </message>
    <message>
        <source>Salt by %1</source>
        <translation>按 %1 加盐</translation>
    </message>
    <message>
        <source>Use mod</source>
        <translation>改用 mod</translation>
    </message>
    <message>
        <source>Add %1 to the key</source>
        <translation>把 %1 加入行键</translation>
    </message>
    <message>
        <source>Add a unique id to the key</source>
        <translation>在行键中加入唯一 ID</translation>
    </message>
    <message>
        <source>Key by the identity alone</source>
        <translation>只用唯一标识作行键</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>改用 %1</translation>
    </message>
    <message>
        <source>Add a separator</source>
        <translation>添加分隔符</translation>
    </message>
    <message>
        <source>Use a fixed width</source>
        <translation>改用定长</translation>
    </message>
    <message>
        <source>Add an index for this query</source>
        <translation>为此查询添加索引</translation>
    </message>
    <message>
        <source>Make it tall</source>
        <translation>改为高表</translation>
    </message>
    <message>
        <source>Roll over each day</source>
        <translation>按天分表</translation>
    </message>
    <message>
        <source>Roll over each month</source>
        <translation>按月分表</translation>
    </message>
    <message>
        <source>Hash %1</source>
        <translation>对 %1 取哈希</translation>
    </message>
    <message>
        <source>Rename it to %1</source>
        <translation>重命名为 %1</translation>
    </message>
    <message>
        <source>%1 first, with no prefix</source>
        <translation>%1 在前，不加前缀</translation>
    </message>
    <message>
        <source>Rows stay in order of %1 with no prefix to compute, but the split points hold only while real values are like the sample&apos;s.</source>
        <translation>各行保持按 %1 排序，也无需计算前缀，但只有真实取值与样本相近时，分区点才有效。</translation>
    </message>
    <message>
        <source>A hash of %1 first</source>
        <translation>%1 的哈希在前</translation>
    </message>
    <message>
        <source>Whoever knows %1 goes straight to its rows, but no scan can cover a range of it.</source>
        <translation>知道 %1 就能直接定位到它的行，但无法按它做范围扫描。</translation>
    </message>
    <message>
        <source>%1 buckets of the whole key</source>
        <translation>按整个行键分 %1 个桶</translation>
    </message>
    <message>
        <source>%1 buckets of %2</source>
        <translation>按 %2 分 %1 个桶</translation>
    </message>
    <message>
        <source>Rows stay in order of %1 within each bucket, but a reader who cannot compute the bucket must ask all %2.</source>
        <translation>每个桶内各行保持按 %1 排序，但读取方若算不出桶号，就得查询全部 %2 个桶。</translation>
    </message>
    <message>
        <source>%1 reversed</source>
        <translation>反转 %1</translation>
    </message>
    <message>
        <source>It spreads without a hash and stays legible, but loses the order of %1.</source>
        <translation>不用哈希就能打散，且仍然可读，但会失去 %1 的顺序。</translation>
    </message>
    <message>
        <source>%1, as text</source>
        <translation>%1（文本形式）</translation>
    </message>
    <message>
        <source>The same plan in a key that people can read and type in the shell, at the price of its length.</source>
        <translation>方案相同，但行键便于阅读和在 shell 中输入，代价是更长。</translation>
    </message>
    <message>
        <source>New columns hold: %1.</source>
        <translation>新增的列存放：%1。</translation>
    </message>
    <message>
        <source>Each write also goes to: %1.</source>
        <translation>每次写入还会写到：%1。</translation>
    </message>
    <message>
        <source>%1 has no fields to make a key from. Add some, and the queries that it must serve.</source>
        <translation>%1 没有可用来构成行键的字段。请添加字段，以及它需要支持的查询。</translation>
    </message>
    <message>
        <source>Trying keys</source>
        <translation>正在尝试行键</translation>
    </message>
    <message>
        <source>No key could be made from the fields of %1.</source>
        <translation>无法用 %1 的字段构成行键。</translation>
    </message>
    <message>
        <source>These split points differ from period to period, so one list of keys cannot stand for them.</source>
        <translation>这些分区点随周期而变，无法用一份键列表表示。</translation>
    </message>
    <message>
        <source>The sample file %1 does not exist.</source>
        <translation>样本文件 %1 不存在。</translation>
    </message>
    <message>
        <source>The periods of the older design cannot be told. %1</source>
        <translation>无法确定旧设计的周期。%1</translation>
    </message>
    <message>
        <source>%1 is too far from its workload to fit splits for.</source>
        <translation>%1 与其负载的时间相距太远，无法算出合适的分区点。</translation>
    </message>
    <message>
        <source>The sample has no rows for %1, and splits for a key that starts with the time cannot be taken from another period.</source>
        <translation>样本中没有 %1 的行，而行键以时间开头时，不能借用其他周期的分区点。</translation>
    </message>
    <message>
        <source>HBase would refuse this design, so there is nothing to export.</source>
        <translation>HBase 会拒绝此设计，因此没有可导出的内容。</translation>
    </message>
    <message>
        <source>%1 is not a day such as 2027-04-01.</source>
        <translation>%1 不是形如 2027-04-01 的日期。</translation>
    </message>
    <message>
        <source>The first day is after the last.</source>
        <translation>起始日期晚于结束日期。</translation>
    </message>
    <message>
        <source>No table has a rollover, so there are no periods to choose from.</source>
        <translation>没有按时间分表的表，因此没有周期可选。</translation>
    </message>
    <message>
        <source>The keys of %1 are too long to start a region.</source>
        <translation>%1 的行键太长，不能用作 Region 的起始键。</translation>
    </message>
    <message>
        <source>One region takes every write</source>
        <translation>所有写入都落在一个 Region</translation>
    </message>
    <message>
        <source>Servers stand idle: only %1 regions take writes at a time</source>
        <translation>有服务器闲置：同一时刻只有 %1 个 Region 在写入</translation>
    </message>
    <message>
        <source>A moving hotspot: one region of %1 takes %2 of writes</source>
        <translation>移动热点：%1 个 Region 中的一个承担 %2 的写入</translation>
    </message>
    <message>
        <source>A fixed hotspot: region %1 takes %2 of writes</source>
        <translation>固定热点：Region %1 承担 %2 的写入</translation>
    </message>
    <message>
        <source>One hot value of %1: its region takes %2 of writes</source>
        <translation>%1 有一个热点值：其所在 Region 承担 %2 的写入</translation>
    </message>
    <message>
        <source>No hotspot: the busiest region takes %1 of writes</source>
        <translation>无热点：最忙的 Region 承担 %1 的写入</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>the key is empty</source>
        <translation>行键为空</translation>
    </message>
    <message>
        <source>the key is over %1 bytes</source>
        <translation>行键超过 %1 字节</translation>
    </message>
    <message>
        <source>row %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Sorting keys</source>
        <translation>正在排序行键</translation>
    </message>
    <message>
        <source>Building keys</source>
        <translation>正在生成行键</translation>
    </message>
    <message>
        <source>The sample&apos;s keys are over the limit of %1. Simulate fewer rows.</source>
        <translation>样本的行键总量超过 %1 的上限。请减少模拟的行数。</translation>
    </message>
    <message>
        <source>Splitting by range makes at least 3 regions: both ends are split keys.</source>
        <translation>按范围分区至少产生 3 个 Region：两端都是分区点。</translation>
    </message>
    <message>
        <source>The start of the range must sort before its end.</source>
        <translation>范围的起点必须排在终点之前。</translation>
    </message>
    <message>
        <source>The ends of the range differ only by trailing zero bytes, so nothing lies between them.</source>
        <translation>范围的两端只差末尾的零字节，中间没有任何键。</translation>
    </message>
    <message>
        <source>These split keys would be over the limit of %1.</source>
        <translation>这些分区点会超过 %1 的上限。</translation>
    </message>
    <message>
        <source>The first part&apos;s values cannot be told from its steps. Split by sample instead.</source>
        <translation>无法从第一个片段的步骤推断其取值。请改为按样本分区。</translation>
    </message>
    <message>
        <source>The key&apos;s first part takes too many values for each to have a region. Give a number of regions.</source>
        <translation>行键第一个片段的取值太多，无法每个值一个 Region。请指定 Region 数。</translation>
    </message>
    <message>
        <source>\x needs two hex digits, as in \x00.</source>
        <translation>\x 后面需要两位十六进制数，如 \x00。</translation>
    </message>
    <message>
        <source>A backslash starts an escape. Write \\ for a backslash, or \xNN for a byte.</source>
        <translation>反斜杠表示转义的开始。反斜杠本身写作 \\，字节写作 \xNN。</translation>
    </message>
    <message>
        <source>3</source>
        <comment>digits in a group</comment>
        <extracomment>English counts in thousands, and Chinese in ten thousands. This is the digits from one word to the next.</extracomment>
        <translation>4</translation>
    </message>
    <message>
        <source>%1 trillion</source>
        <extracomment>The three words are for 10^6, 10^9 and 10^12 with groups of 3, and for 10^4, 10^8 and 10^12 with 4.</extracomment>
        <translation>%1 万亿</translation>
    </message>
    <message>
        <source>%1 billion</source>
        <translation>%1 亿</translation>
    </message>
    <message>
        <source>%1 million</source>
        <translation>%1 万</translation>
    </message>
    <message>
        <source>1 day</source>
        <translation>1 天</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>Cannot read the file: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>The file is over the limit of %1.</source>
        <translation>文件超过 %1 的上限。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>这不是 UTF-8 文本。请将文件保存为 UTF-8 编码。</translation>
    </message>
    <message>
        <source>Cannot save the file: %1. Nothing was changed.</source>
        <translation>无法保存文件：%1。未做任何更改。</translation>
    </message>
    <message>
        <source>This is a file, and the export is a folder.</source>
        <translation>这是文件，而导出的是文件夹。</translation>
    </message>
    <message>
        <source>This file was edited, or is not from an export, so nothing was written. Move it away, or choose another folder.</source>
        <translation>此文件被编辑过，或不是导出生成的，因此未写入任何内容。请将它移走，或另选文件夹。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>%1, line %2, column %3: %4</source>
        <translation>%1，第 %2 行，第 %3 列：%4</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>你是不是想写 %1？</translation>
    </message>
    <message>
        <source>%1 would be milliseconds since 1970. For the date, write %2.</source>
        <translation>%1 会被当作自 1970 年起的毫秒数。若指日期，请写 %2。</translation>
    </message>
    <message>
        <source>%1 could have the day or the month first. Write it as year-month-day.</source>
        <translation>%1 分不清是日在前还是月在前。请按年-月-日书写。</translation>
    </message>
    <message>
        <source>%1 is not a time such as 2027-01-31 or 2027-01-31 08:30:00.</source>
        <translation>%1 不是形如 2027-01-31 或 2027-01-31 08:30:00 的时间。</translation>
    </message>
    <message>
        <source>%1 is not an IANA time zone.%2</source>
        <translation>%1 不是 IANA 时区。%2</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 不是整数。</translation>
    </message>
    <message>
        <source>%1 is not a number that fits in 64 bits.</source>
        <translation>%1 不是 64 位能表示的数。</translation>
    </message>
    <message>
        <source>%1 is not a number such as 1 or 0.5.</source>
        <translation>%1 不是形如 1 或 0.5 的数。</translation>
    </message>
    <message>
        <source>%1 is neither true nor false.</source>
        <translation>%1 既不是 true 也不是 false。</translation>
    </message>
    <message>
        <source>%1 is not one of %2.%3</source>
        <translation>%1 不是 %2 之一。%3</translation>
    </message>
    <message>
        <source>%1 is not a duration such as 90s, 15m, 12h, 180d or forever.</source>
        <translation>%1 不是形如 90s、15m、12h、180d 或 forever 的时长。</translation>
    </message>
    <message>
        <source>%1 could be minutes or months. Write m for minutes, or count days, as in 180d.</source>
        <translation>%1 可能指分钟，也可能指月。分钟请写 m，月请换算成天数，如 180d。</translation>
    </message>
    <message>
        <source>%1 is not a size such as 512, 64 KiB or 10GB.</source>
        <translation>%1 不是形如 512、64 KiB 或 10GB 的大小。</translation>
    </message>
    <message>
        <source>A template or query of %1 has over %2 fields, which is too many to export as code.</source>
        <translation>%1 的某个模板或查询超过 %2 个字段，无法导出为代码。</translation>
    </message>
    <message>
        <source>No table has a row key yet, so there is no code to write.</source>
        <translation>所有表都还没有行键，因此没有可生成的代码。</translation>
    </message>
    <message>
        <source>%1, but then: %2</source>
        <translation>%1，但代价是：%2</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Key length</source>
        <translation>行键长度</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Region 数</translation>
    </message>
    <message>
        <source>%1, of which %2 hold rows</source>
        <translation>%1 个，其中 %2 个有数据</translation>
    </message>
    <message>
        <source>Fullest region</source>
        <translation>最满的 Region</translation>
    </message>
    <message>
        <source>%1 times its fair share</source>
        <translation>平均份额的 %1 倍</translation>
    </message>
    <message>
        <source>Busiest region</source>
        <translation>最忙的 Region</translation>
    </message>
    <message>
        <source>%1% of the writes at a time</source>
        <translation>同一时刻写入的 %1%</translation>
    </message>
    <message>
        <source>Duplicate keys</source>
        <translation>重复行键</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>%1 after %2; a record is %3, of which %4 is keys</source>
        <translation>%2后为 %1；每条记录 %3，其中键占 %4</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>%1 regions</source>
        <translation>%1 个 Region</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>起始键</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Each line shows the fullest of its regions; --json lists them all.</source>
        <translation>每行显示该组中最满的 Region；--json 会列出全部。</translation>
    </message>
    <message>
        <source>No row key, so nothing is simulated. Regions: %1.</source>
        <translation>没有行键，因此未做模拟。Region 数：%1。</translation>
    </message>
    <message>
        <source>Accepted: %1</source>
        <translation>已接受：%1</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>修复：%1</translation>
    </message>
    <message>
        <source>%1; %2 regions, split by %3; the busiest takes %4 of writes</source>
        <translation>%1；%2 个 Region，按 %3 分区；最忙的承担 %4 的写入</translation>
    </message>
    <message>
        <source>Index %1: %2</source>
        <translation>索引 %1：%2</translation>
    </message>
    <message>
        <source>Still, in %1: %2</source>
        <translation>%1 中仍存在：%2</translation>
    </message>
    <message>
        <source>by %1, %2</source>
        <translation>通过 %1，%2</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Each server</source>
        <translation>每台服务器</translation>
    </message>
    <message>
        <source>Busiest server</source>
        <translation>最忙的服务器</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>%1 after %2, and %3 on disk with its copies</source>
        <translation>%2后为 %1，连同副本占用磁盘 %3</translation>
    </message>
    <message>
        <source>%1 a period; %2 periods take %3 on disk with their copies</source>
        <translation>每周期 %1；%2 个周期连同副本占用磁盘 %3</translation>
    </message>
    <message>
        <source>within the guideline of 16</source>
        <translation>未超过建议的 16 字节</translation>
    </message>
    <message>
        <source>over the guideline of 16</source>
        <translation>超过建议的 16 字节</translation>
    </message>
    <message>
        <source>%1 now, the fullest growing to %2. Recommended: %3.</source>
        <translation>当前 %1 个，最满的将增长到 %2。建议：%3 个。</translation>
    </message>
    <message>
        <source>Regions: %1. Active memstores: %2, of %3 that the heap has room for.</source>
        <translation>Region：%1 个。活跃 MemStore：%2 个，堆内存可容纳 %3 个。</translation>
    </message>
    <message>
        <source>%1 of %2 writes a second</source>
        <translation>每秒 %2 次写入中承担 %1 次</translation>
    </message>
    <message>
        <source>%1 bytes, %2. Keys are %3 of the data, and one byte less saves %4 on disk.</source>
        <translation>%1 字节，%2。行键占数据的 %3，每缩短一个字节可节省磁盘 %4。</translation>
    </message>
    <message>
        <source>%1 on average. Each record writes %2.</source>
        <translation>平均 %1。每条记录写入 %2。</translation>
    </message>
    <message>
        <source>all %1 rows, so counts are exact</source>
        <translation>全部 %1 行，因此计数是精确值</translation>
    </message>
    <message>
        <source>%1 of %2 rows, so counts are estimates</source>
        <translation>%2 行中的 %1 行，因此计数是估计值</translation>
    </message>
    <message>
        <source>%1–%2 bytes</source>
        <translation>%1–%2 字节</translation>
    </message>
    <message>
        <source>1 byte</source>
        <translation>1 字节</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 字节</translation>
    </message>
    <message>
        <source>Name one period&apos;s table, from %1 to %2.</source>
        <translation>请指定某一个周期的表，范围从 %1 到 %2。</translation>
    </message>
    <message>
        <source>The loader needs HBase 2.4 or later, and the design is for 1.4.</source>
        <translation>加载程序需要 HBase 2.4 或更高版本，而此设计针对的是 1.4。</translation>
    </message>
    <message>
        <source>Shell DDL</source>
        <translation>Shell DDL</translation>
    </message>
    <message>
        <source>YAML spec</source>
        <translation>YAML 设计文件</translation>
    </message>
    <message>
        <source>Splits file</source>
        <translation>分区点文件</translation>
    </message>
    <message>
        <source>Review sheet</source>
        <translation>评审单</translation>
    </message>
    <message>
        <source>Java key code</source>
        <translation>Java 行键代码</translation>
    </message>
    <message>
        <source>Python key code</source>
        <translation>Python 行键代码</translation>
    </message>
    <message>
        <source>Bulk loader and Canal writer</source>
        <translation>批量加载程序和 Canal 写入程序</translation>
    </message>
    <message>
        <source>There is no format %1. Choose from %2.</source>
        <translation>没有格式 %1。可选：%2。</translation>
    </message>
    <message>
        <source>The design has several tables. Name one, as in --table %1.</source>
        <translation>设计中有多张表。请指定一张，如 --table %1。</translation>
    </message>
    <message>
        <source>There is no table %1.%2</source>
        <translation>没有表 %1。%2</translation>
    </message>
    <message>
        <source>This is the design&apos;s own spec or sample file, or another input. Choose another name.</source>
        <translation>这是此设计自身的设计文件、样本文件或其他输入文件。请换一个名称。</translation>
    </message>
    <message>
        <source>By the index %1: %2.</source>
        <translation>通过索引 %1：%2。</translation>
    </message>
    <message>
        <source>By the table %1: %2.</source>
        <translation>通过表 %1：%2。</translation>
    </message>
    <message>
        <source>It touches %1 of %2 regions, and %3. Rows returned: about %4.</source>
        <translation>涉及 %2 个 Region 中的 %1 个，%3。返回行数：约 %4。</translation>
    </message>
    <message>
        <source>It visits %1 to %2.</source>
        <translation>会访问 %1 至 %2。</translation>
    </message>
    <message>
        <source>It visits %1.</source>
        <translation>会访问 %1。</translation>
    </message>
    <message>
        <source>Other rows can come back too, so the reader must filter them.</source>
        <translation>可能还会返回其他行，读取方需要自行过滤。</translation>
    </message>
    <message>
        <source>The reader must sort them by %1.</source>
        <translation>读取方需要按 %1 排序。</translation>
    </message>
    <message>
        <source>The reader must merge the results, and only then apply any limit.</source>
        <translation>读取方需要先合并结果，然后才能限制条数。</translation>
    </message>
    <message>
        <source>%1 has no row key yet, so there is nothing to plan.</source>
        <translation>%1 还没有行键，无法生成查询计划。</translation>
    </message>
    <message>
        <source>In double quotes, YAML turns \xNN into a character instead of a byte. Use single quotes.</source>
        <translation>在双引号中，YAML 会把 \xNN 转成字符而不是字节。请用单引号。</translation>
    </message>
    <message>
        <source>After | or &gt;, YAML adds a line break to the value. Put it in single quotes.</source>
        <translation>在 | 或 &gt; 之后，YAML 会给值加上换行符。请把值放在单引号中。</translation>
    </message>
    <message>
        <source>YAML takes the rest of this line, from &quot; #&quot;, for a comment. Put the value in single quotes.</source>
        <translation>YAML 会把本行从“ #”起的内容当作注释。请把值放在单引号中。</translation>
    </message>
    <message>
        <source>%1 takes pairs, as in {key: value}.</source>
        <translation>%1 应为键值对，如 {key: value}。</translation>
    </message>
    <message>
        <source>%1 takes a list, as in [a, b].</source>
        <translation>%1 应为列表，如 [a, b]。</translation>
    </message>
    <message>
        <source>%1 holds plain values. If this is one, put it in single quotes.</source>
        <translation>%1 只能包含简单值。如果这就是一个简单值，请把它放在单引号中。</translation>
    </message>
    <message>
        <source>YAML reads { and [ as the start of a collection. Put the value of %1 in single quotes.</source>
        <translation>YAML 会把 { 和 [ 当作集合的开始。请把 %1 的值放在单引号中。</translation>
    </message>
    <message>
        <source>%1 takes one value.</source>
        <translation>%1 只接受一个值。</translation>
    </message>
    <message>
        <source>Expected keys with values here, such as %1.</source>
        <translation>此处应为带值的键，如 %1。</translation>
    </message>
    <message>
        <source>The key %1 is given twice.</source>
        <translation>键 %1 出现了两次。</translation>
    </message>
    <message>
        <source>There is no key %1 here.%2</source>
        <translation>此处不支持键 %1。%2</translation>
    </message>
    <message>
        <source>%1 would have no effect: it goes with %2.</source>
        <translation>%1 不会生效：它需要与 %2 一起使用。</translation>
    </message>
    <message>
        <source>%1 takes a list, each item starting with &quot;- &quot;.</source>
        <translation>%1 应为列表，每项以“- ”开头。</translation>
    </message>
    <message>
        <source>This is not a Rowsmith spec, which starts with &quot;format: %1&quot;.</source>
        <translation>这不是 Rowsmith 设计文件，设计文件以“format: %1”开头。</translation>
    </message>
    <message>
        <source>This spec is in format %1, from a newer Rowsmith. This one reads format %2: upgrade to open it.</source>
        <translation>此设计文件的格式为 %1，来自更新版本的 Rowsmith。当前版本读取格式 %2，请升级后再打开。</translation>
    </message>
    <message>
        <source>There is no format %1. Write &quot;format: %2&quot;.</source>
        <translation>没有格式 %1。请写“format: %2”。</translation>
    </message>
    <message>
        <source>An alias cannot stand within what it names.</source>
        <translation>别名不能出现在它所引用的内容之中。</translation>
    </message>
    <message>
        <source>YAML takes text that starts with ! for a tag. Put it in single quotes.</source>
        <translation>YAML 会把以 ! 开头的文本当作标签。请把它放在单引号中。</translation>
    </message>
    <message>
        <source>This escape gives no character. Put the text in single quotes.</source>
        <translation>此转义不对应任何字符。请把文本放在单引号中。</translation>
    </message>
    <message>
        <source>With its aliases, the file holds more than the limit of %1 values.</source>
        <translation>展开别名后，文件超过 %1 个值的上限。</translation>
    </message>
    <message>
        <source>The file nests deeper than the limit of %1 levels.</source>
        <translation>文件的嵌套超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>A key must be text. If this is a template, put it in single quotes.</source>
        <translation>键必须是文本。如果这是模板，请把它放在单引号中。</translation>
    </message>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation>这不是有效的 YAML：%1。</translation>
    </message>
    <message>
        <source>Put a template or a key in single quotes.</source>
        <translation>请把模板或键放在单引号中。</translation>
    </message>
    <message>
        <source>The line has a no-break space, which YAML does not take for a space.</source>
        <translation>此行含有不换行空格，YAML 不把它当作空格。</translation>
    </message>
    <message>
        <source>Indent with spaces, not tabs.</source>
        <translation>请用空格缩进，不要用制表符。</translation>
    </message>
    <message>
        <source>This is not a text file. Save it as UTF-8.</source>
        <translation>这不是文本文件。请保存为 UTF-8 编码。</translation>
    </message>
    <message>
        <source>The design ends before this, and a file holds only one.</source>
        <translation>设计在此之前已结束，而一个文件只能包含一个设计。</translation>
    </message>
    <message>
        <source>The design has a table %1 already, so this one gets another name.</source>
        <translation>设计中已有表 %1，因此这张表改用其他名称。</translation>
    </message>
    <message>
        <source>It has no row key yet. Set its workload, and let Rowsmith suggest one.</source>
        <translation>它还没有行键。请设置负载，再让 Rowsmith 推荐一个。</translation>
    </message>
    <message>
        <source>Its split keys are not known. Import the output of get_splits too, to have them.</source>
        <translation>它的分区点未知。如有需要，请一并导入 get_splits 的输出。</translation>
    </message>
    <message>
        <source>These keys replace its splits. The rest of it stays.</source>
        <translation>这些键会替换它的分区点，其余不变。</translation>
    </message>
    <message>
        <source>Only its split keys were given, so its family is a placeholder.</source>
        <translation>只给出了分区点，因此它的列族仅作占位。</translation>
    </message>
    <message>
        <source>%1 takes seconds, FOREVER, or text such as &apos;2 DAYS 3 HOURS&apos;.</source>
        <translation>%1 应为秒数、FOREVER 或形如 &apos;2 DAYS 3 HOURS&apos; 的文本。</translation>
    </message>
    <message>
        <source>%1 takes a whole number.</source>
        <translation>%1 应为整数。</translation>
    </message>
    <message>
        <source>%1 takes true or false, not %2.</source>
        <translation>%1 应为 true 或 false，而不是 %2。</translation>
    </message>
    <message>
        <source>%1 takes a string, not %2.</source>
        <translation>%1 应为字符串，而不是 %2。</translation>
    </message>
    <message>
        <source>The shell takes %1 in upper case only: %2.</source>
        <translation>shell 只接受大写的 %1：%2。</translation>
    </message>
    <message>
        <source>%1 cannot be empty.</source>
        <translation>%1 不能为空。</translation>
    </message>
    <message>
        <source>Some lines were left out, so what looks deleted may only be unread. Mend them before allowing data loss.</source>
        <translation>有些行被略过，看似已删除的内容可能只是没有读到。请先改正这些行，再允许数据丢失。</translation>
    </message>
    <message>
        <source>The new side may be cut short, so what looks deleted may only be missing. Include its &quot;row(s)&quot; lines before allowing data loss.</source>
        <translation>新的一方可能被截断，看似已删除的内容可能只是缺失。请先补上它的“row(s)”行，再允许数据丢失。</translation>
    </message>
    <message>
        <source>Data loss cannot be allowed while a migration is needed: the script could delete the rows that must be copied. Run it without, copy the rows, and then run its commented commands.</source>
        <translation>需要迁移时不能允许数据丢失：脚本可能删除必须复制的行。请先在不允许数据丢失的情况下运行脚本，复制这些行，再运行其中被注释掉的命令。</translation>
    </message>
    <message>
        <source>Changes that delete data: %1. They are listed first, and the script makes them.</source>
        <translation>会删除数据的变更：%1 项。它们列在最前面，脚本会执行这些变更。</translation>
    </message>
    <message>
        <source>Changes that delete data: %1. They are listed first, and commented out.</source>
        <translation>会删除数据的变更：%1 项。它们列在最前面，且已注释掉。</translation>
    </message>
    <message>
        <source>A migration is needed: no alter can move old rows to a new key, table or column, and reads would silently miss them.</source>
        <translation>需要迁移：alter 无法把旧行移到新的行键、表或列，读取时会漏掉它们且不报错。</translation>
    </message>
    <message>
        <source>There is no table here to compare with. Give a spec, create commands or describe output.</source>
        <translation>这里没有可比较的表。请提供设计文件、create 命令或 describe 输出。</translation>
    </message>
    <message>
        <source>This describe output is cut short or damaged here.</source>
        <translation>describe 输出在此处被截断或已损坏。</translation>
    </message>
    <message>
        <source>These families come without their table&apos;s name. Include the line &quot;Table … is ENABLED&quot;.</source>
        <translation>这些列族缺少所属的表名。请包含“Table … is ENABLED”这一行。</translation>
    </message>
    <message>
        <source>The table is over the limit of %1 settings.</source>
        <translation>此表超过 %1 项设置的上限。</translation>
    </message>
    <message>
        <source>%1 The setting is left out.</source>
        <translation>%1 已略过此设置。</translation>
    </message>
    <message>
        <source>The output counts %1 families, and shows %2.</source>
        <translation>输出中统计有 %1 个列族，但列出了 %2 个。</translation>
    </message>
    <message>
        <source>The table is left out.</source>
        <translation>已略过此表。</translation>
    </message>
    <message>
        <source>This line is neither a command of the HBase shell nor its output, and is left out.</source>
        <translation>此行既不是 HBase shell 命令，也不是其输出，已略过。</translation>
    </message>
    <message>
        <source>Over %1 lines are not understood, so nothing was imported. The first: %2</source>
        <translation>超过 %1 行无法识别，因此未导入任何内容。第一处：%2</translation>
    </message>
    <message>
        <source>These split keys are left out. %1</source>
        <translation>已略过这些分区点。%1</translation>
    </message>
    <message>
        <source>1 key is given to %1.</source>
        <translation>已将 1 个分区点分配给 %1。</translation>
    </message>
    <message>
        <source>%1 keys are given to %2.</source>
        <translation>已将 %1 个分区点分配给 %2。</translation>
    </message>
    <message>
        <source>%1 The splits that it had are replaced.</source>
        <translation>%1 它原有的预分区已被替换。</translation>
    </message>
    <message>
        <source>It is not clear which table these split keys are for, so they are left out. Name their file after the table.</source>
        <translation>无法确定这些分区点属于哪张表，已略过。请用表名给该文件命名。</translation>
    </message>
    <message>
        <source>The text is over the limit of %1.</source>
        <translation>文本超过 %1 的上限。</translation>
    </message>
    <message>
        <source>This is a Rowsmith spec already. Open it instead.</source>
        <translation>这已经是 Rowsmith 设计文件，请直接打开。</translation>
    </message>
    <message>
        <source>These are sample rows, in JSON. Give them as a file whose name ends in .jsonl.</source>
        <translation>这些是 JSON 格式的样本行。请以扩展名为 .jsonl 的文件提供。</translation>
    </message>
    <message>
        <source>No &quot;row(s)&quot; line ends the describe output of %1. If it was cut short, families are missing.</source>
        <translation>%1 的 describe 输出末尾没有“row(s)”行。如果输出被截断，就会缺少列族。</translation>
    </message>
    <message>
        <source>Its column %1 has the type %2, which MySQL does not know.</source>
        <translation>它的列 %1 类型为 %2，MySQL 没有这种类型。</translation>
    </message>
    <message>
        <source>A table can have at most %1 fields.</source>
        <translation>一张表最多有 %1 个字段。</translation>
    </message>
    <message>
        <source>An index names %1, which is no column.</source>
        <translation>某个索引引用了 %1，但没有这一列。</translation>
    </message>
    <message>
        <source>%1 is left out. %2</source>
        <translation>已略过 %1。%2</translation>
    </message>
    <message>
        <source>This replaces the %1 above.</source>
        <translation>这会替换上面的 %1。</translation>
    </message>
    <message>
        <source>%1 has no primary key, so each of its rows counts as a new record.</source>
        <translation>%1 没有主键，因此每一行都算作一条新记录。</translation>
    </message>
    <message>
        <source>A namespace&apos;s properties are a hash, not %1.</source>
        <translation>命名空间的属性应为哈希表，而不是 %1。</translation>
    </message>
    <message>
        <source>A property has a string for its key, and a value.</source>
        <translation>属性的键应为字符串，并且要有值。</translation>
    </message>
    <message>
        <source>The namespace %1 exists by now, so the shell would refuse to create it.</source>
        <translation>命名空间 %1 此时已存在，shell 会拒绝创建。</translation>
    </message>
    <message>
        <source>alter_namespace takes METHOD =&gt; &apos;set&apos; with pairs, or METHOD =&gt; &apos;unset&apos; with one NAME.</source>
        <translation>alter_namespace 接受 METHOD =&gt; &apos;set&apos; 加键值对，或 METHOD =&gt; &apos;unset&apos; 加一个 NAME。</translation>
    </message>
    <message>
        <source>Rowsmith does not know the value of %1.</source>
        <translation>Rowsmith 不知道 %1 的值。</translation>
    </message>
    <message>
        <source>The shell of HBase %1 knows no %2, and would refuse this. A value goes in quotes; a key may be misspelt.%3</source>
        <translation>HBase %1 的 shell 不识别 %2，会拒绝执行。如果是值，请加引号；如果是键，可能拼错了。%3</translation>
    </message>
    <message>
        <source>Commands that are no part of a schema were passed over: %1.</source>
        <translation>已跳过与表结构无关的命令：%1。</translation>
    </message>
    <message>
        <source>The shell would not get here, since the script exits above.</source>
        <translation>脚本在上面已退出，shell 不会执行到这里。</translation>
    </message>
    <message>
        <source>The shell refused this or another command of its run: %1</source>
        <translation>shell 拒绝了此命令或同一次运行中的另一条命令：%1</translation>
    </message>
    <message>
        <source>The shell refused this: %1</source>
        <translation>shell 拒绝了此命令：%1</translation>
    </message>
    <message>
        <source>This holds a variable of the shell script, whose value is not known. Put the value in its place.</source>
        <translation>这里含有 shell 脚本的变量，其值未知。请换成实际的值。</translation>
    </message>
    <message>
        <source>%1 is given twice in one hash, and Ruby keeps only the last. Each family needs its own braces.</source>
        <translation>%1 在同一个哈希表中出现两次，Ruby 只保留最后一个。每个列族需要单独的花括号。</translation>
    </message>
    <message>
        <source>This may change %1, whose value is not known from here on.</source>
        <translation>这可能会改变 %1，此后它的值未知。</translation>
    </message>
    <message>
        <source>Rowsmith does not follow conditions. What is below is read as though the script did not exit here.</source>
        <translation>Rowsmith 不处理条件判断。读取下面的内容时，假定脚本没有在此退出。</translation>
    </message>
    <message>
        <source>Rowsmith does not follow loops, conditions or methods.</source>
        <translation>Rowsmith 不处理循环、条件判断或方法。</translation>
    </message>
    <message>
        <source>This is SQL, not a command of the HBase shell.</source>
        <translation>这是 SQL，不是 HBase shell 命令。</translation>
    </message>
    <message>
        <source>The shell takes its commands in lower case only.</source>
        <translation>shell 只接受小写的命令。</translation>
    </message>
    <message>
        <source>This belongs to no command. Does the line above lack its last comma?</source>
        <translation>这不属于任何命令。上一行末尾是不是少了逗号？</translation>
    </message>
    <message>
        <source>%1 is not a command or function that Rowsmith knows.</source>
        <translation>%1 不是 Rowsmith 能识别的命令或函数。</translation>
    </message>
    <message>
        <source>%1 takes a name first, in quotes.</source>
        <translation>%1 的第一个参数应为带引号的名称。</translation>
    </message>
    <message>
        <source>The shell would refuse to drop %1, which is not disabled.</source>
        <translation>%1 尚未禁用，shell 会拒绝删除它。</translation>
    </message>
    <message>
        <source>Lines %1 to %2 are left out.</source>
        <translation>已略过第 %1 至 %2 行。</translation>
    </message>
    <message>
        <source>The command is left out.</source>
        <translation>已略过此命令。</translation>
    </message>
    <message>
        <source>These keys make more than the limit of %1 regions.</source>
        <translation>这些键产生的 Region 超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>The shell takes \xNN in upper case only, so %1 becomes the three letters %2, and the key is %3. For one byte, write \x%4.</source>
        <translation>shell 只接受大写的 \xNN，因此 %1 会变成三个字符 %2，键就成了 %3。要表示一个字节，请写 \x%4。</translation>
    </message>
    <message>
        <source>The shell reads split keys as text, which damages bytes above 7F: this key becomes %1. To keep its bytes, write &apos;%2&apos;, in single quotes.</source>
        <translation>shell 把分区点当作文本读取，会损坏大于 7F 的字节：此键会变成 %1。要保留原字节，请用单引号写成 &apos;%2&apos;。</translation>
    </message>
    <message>
        <source>The shell would refuse this split key: its \x needs two hex digits.</source>
        <translation>shell 会拒绝此分区点：其中的 \x 后面需要两位十六进制数。</translation>
    </message>
    <message>
        <source>SPLITS takes an array of strings, not %1.</source>
        <translation>SPLITS 需要字符串数组，而不是%1。</translation>
    </message>
    <message>
        <source>The shell takes only strings as split keys, not %1.</source>
        <translation>shell 只接受字符串作为分区点，不接受%1。</translation>
    </message>
    <message>
        <source>Blank lines are passed over here, but the shell would take them for keys.</source>
        <translation>这里会跳过空行，但 shell 会把空行当作键。</translation>
    </message>
    <message>
        <source>The spaces around this key are part of it, as they are to the shell since HBase 2.4.</source>
        <translation>此键两端的空格是键的一部分，HBase 2.4 起的 shell 也是如此。</translation>
    </message>
    <message>
        <source>This announces %1 split keys, and %2 follow. Was the text cut short or wrapped?</source>
        <translation>这里声明有 %1 个分区点，后面却有 %2 个。文本是否被截断或折行了？</translation>
    </message>
    <message>
        <source>create takes no METHOD but &apos;table_att&apos;.</source>
        <translation>create 的 METHOD 只能是 &apos;table_att&apos;。</translation>
    </message>
    <message>
        <source>Rowsmith knows no such METHOD of alter.</source>
        <translation>Rowsmith 不认识 alter 的这个 METHOD。</translation>
    </message>
    <message>
        <source>The shell takes strings and hashes here, not %1.</source>
        <translation>shell 在这里只接受字符串和哈希，不接受%1。</translation>
    </message>
    <message>
        <source>This hash is empty. The shell empties a hash as it reads it, so one that is kept in a variable works only once.</source>
        <translation>这个哈希是空的。shell 读取哈希时会将其清空，所以存在变量里的哈希只能用一次。</translation>
    </message>
    <message>
        <source>A spec cannot hold a family whose name is not UTF-8 text.</source>
        <translation>设计文件无法保存名称不是 UTF-8 文本的列族。</translation>
    </message>
    <message>
        <source>The table is over the limit of %1 families.</source>
        <translation>此表超过了 %1 个列族的上限。</translation>
    </message>
    <message>
        <source>There is no family %1 to delete, which the shell would not mention.</source>
        <translation>要删除的列族 %1 不存在，shell 对此不会提示。</translation>
    </message>
    <message>
        <source>The shell would refuse to unset %1, which is not set.</source>
        <translation>%1 并未设置，shell 会拒绝取消该设置。</translation>
    </message>
    <message>
        <source>To the shell, any string but &apos;true&apos; means false, so %1 is false.</source>
        <translation>shell 把 &apos;true&apos; 以外的字符串都当作 false，所以 %1 为 false。</translation>
    </message>
    <message>
        <source>METADATA and CONFIGURATION take a hash, of up to %1 keys.</source>
        <translation>METADATA 和 CONFIGURATION 需要一个哈希，最多 %1 个键。</translation>
    </message>
    <message>
        <source>A key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>The shell ignores SPLITS beside SPLITS_FILE.</source>
        <translation>有 SPLITS_FILE 时，shell 会忽略 SPLITS。</translation>
    </message>
    <message>
        <source>NUMREGIONS and SPLITALGO go together, in one hash.</source>
        <translation>NUMREGIONS 和 SPLITALGO 必须一起写在同一个哈希里。</translation>
    </message>
    <message>
        <source>NUMREGIONS takes a number from 2 to %1, without quotes.</source>
        <translation>NUMREGIONS 需要 2 到 %1 的数字，不加引号。</translation>
    </message>
    <message>
        <source>Rowsmith knows no SPLITALGO %1.%2</source>
        <translation>Rowsmith 不认识 SPLITALGO %1。%2</translation>
    </message>
    <message>
        <source>The splits file %1 is not beside the script, so %2 has no split keys yet. Import that file too.</source>
        <translation>分区点文件 %1 不在脚本所在的文件夹中，所以 %2 还没有分区点。请一并导入该文件。</translation>
    </message>
    <message>
        <source> Keys are in upper case, before =&gt;.</source>
        <translation> 键要大写，写在 =&gt; 之前。</translation>
    </message>
    <message>
        <source> Only alter takes that key.</source>
        <translation> 只有 alter 接受该键。</translation>
    </message>
    <message>
        <source> It belongs to the table, in braces of its own.</source>
        <translation> 它是表的属性，应单独写在一对花括号里。</translation>
    </message>
    <message>
        <source>The shell would ignore %1 here.%2</source>
        <translation>shell 会忽略这里的 %1。%2</translation>
    </message>
    <message>
        <source>The table %1 exists by now, so the shell would refuse to create it.</source>
        <translation>表 %1 此时已存在，shell 会拒绝创建。</translation>
    </message>
    <message>
        <source>The table %1 is not created above this. Put its create command or describe output first.</source>
        <translation>前面没有创建表 %1。请把它的 create 命令或 describe 输出放在前面。</translation>
    </message>
    <message>
        <source>alter needs something to change.</source>
        <translation>alter 需要指定要修改的内容。</translation>
    </message>
    <message>
        <source>padright fills with one byte, such as &quot; &quot; or &quot;\xFF&quot;.</source>
        <translation>padright 用单个字节填充，例如 &quot; &quot; 或 &quot;\xFF&quot;。</translation>
    </message>
    <message>
        <source>Two lower-case hex digits for each byte.</source>
        <translation>每个字节转为两位小写十六进制数字。</translation>
    </message>
    <message>
        <source>Hex digits of either case as bytes, skipping &quot;-&quot;. Other text makes a bad row.</source>
        <translation>把十六进制数字（不分大小写）转为字节，跳过 &quot;-&quot;。其他文本会产生无效行。</translation>
    </message>
    <message>
        <source>Text as bytes, so that later steps count bytes.</source>
        <translation>把文本转为字节，使后续步骤按字节计数。</translation>
    </message>
    <message>
        <source>Filled on the right, up to a width, with 0x00 or a byte given in quotes. A longer value stays whole.</source>
        <translation>用 0x00 或引号中给出的字节在右侧填充到指定宽度。更长的值保持完整。</translation>
    </message>
    <message>
        <source>1 to 8 bytes read as a big-endian number with a sign.</source>
        <translation>把 1 到 8 个字节读作大端序有符号数。</translation>
    </message>
    <message>
        <source>1 to 8 bytes read as a big-endian number without a sign.</source>
        <translation>把 1 到 8 个字节读作大端序无符号数。</translation>
    </message>
    <message>
        <source>The top bit flipped, so that negative numbers sort first, as in Phoenix.</source>
        <translation>翻转最高位，使负数排在前面，与 Phoenix 相同。</translation>
    </message>
    <message>
        <source>Every bit flipped, so that values of one length sort downwards.</source>
        <translation>按位取反，使等长的值按降序排列。</translation>
    </message>
    <message>
        <source>HBase&apos;s OrderedBytes encoding, ascending.</source>
        <translation>HBase 的 OrderedBytes 编码，升序。</translation>
    </message>
    <message>
        <source>%1 is the week-based year, which is wrong around New Year. Write yyyy.</source>
        <translation>%1 是按周计算的年份，跨年前后会出错。请写 yyyy。</translation>
    </message>
    <message>
        <source>%1 is the 12-hour clock, so morning and evening would share keys. Write HH.</source>
        <translation>%1 是 12 小时制，上午和下午会得到相同的键。请写 HH。</translation>
    </message>
    <message>
        <source>A date takes yyyy, yy, MM, dd, DDD, HH, mm, ss and SSS, not %1. Other letters go in single quotes, as in &apos;T&apos;.</source>
        <translation>日期可用 yyyy、yy、MM、dd、DDD、HH、mm、ss 和 SSS，不能用 %1。其他字母要放在单引号里，如 &apos;T&apos;。</translation>
    </message>
    <message>
        <source>A date needs a pattern, such as &quot;yyyyMMdd&quot;.</source>
        <translation>日期需要格式，例如 &quot;yyyyMMdd&quot;。</translation>
    </message>
    <message>
        <source>Java reserves %1 in a date. Put it in single quotes.</source>
        <translation>%1 是 Java 日期格式的保留字符。请把它放在单引号里。</translation>
    </message>
    <message>
        <source>A single quote in the date is never closed.</source>
        <translation>日期中有单引号未闭合。</translation>
    </message>
    <message>
        <source>The %1 digest: %2 bytes.</source>
        <translation>%1 摘要：%2 字节。</translation>
    </message>
    <message>
        <source>Java&apos;s hash code of text, or HBase&apos;s of bytes. It can be negative.</source>
        <translation>文本取 Java 的哈希码，字节取 HBase 的哈希码。可能为负。</translation>
    </message>
    <message>
        <source>MurmurHash3, x86 32-bit and signed, with seed 0 or a seed given.</source>
        <translation>MurmurHash3，x86 32 位，有符号，种子为 0 或指定的值。</translation>
    </message>
    <message>
        <source>The CRC-32 checksum, never negative.</source>
        <translation>CRC-32 校验和，不会为负。</translation>
    </message>
    <message>
        <source>The remainder, never negative: a bucket number.</source>
        <translation>取余数，不会为负：即桶号。</translation>
    </message>
    <message>
        <source>Java&apos;s remainder, which is negative for a negative number.</source>
        <translation>Java 的取余，负数的余数为负。</translation>
    </message>
    <message>
        <source>Divided, and rounded down.</source>
        <translation>相除并向下取整。</translation>
    </message>
    <message>
        <source>Without its sign.</source>
        <translation>取绝对值。</translation>
    </message>
    <message>
        <source>With a number added.</source>
        <translation>加上一个数。</translation>
    </message>
    <message>
        <source>Only the bits of a mask.</source>
        <translation>只保留掩码中的位。</translation>
    </message>
    <message>
        <source>Subtracted from the largest long, or from a number given, so that the newest sorts first.</source>
        <translation>用 long 的最大值或指定的数减去该值，使最新的排在最前。</translation>
    </message>
    <message>
        <source>The low 1 to 8 bytes, big-endian.</source>
        <translation>低位的 1 到 8 个字节，大端序。</translation>
    </message>
    <message>
        <source>Text read as a decimal number. Other text makes a bad row.</source>
        <translation>把文本读作十进制数。其他文本会产生无效行。</translation>
    </message>
    <message>
        <source>%1 takes bytes, not a number. Put &quot;binary 8&quot; before it for the number&apos;s bytes, or &quot;utf8&quot; for its digits.</source>
        <translation>%1 需要字节，而不是数字。在它前面加 &quot;binary 8&quot; 可取数字的字节，加 &quot;utf8&quot; 可取其十进制文本。</translation>
    </message>
    <message>
        <source>Put &quot;number&quot; or &quot;hashcode&quot; before it.</source>
        <translation>请在它前面加 &quot;number&quot; 或 &quot;hashcode&quot;。</translation>
    </message>
    <message>
        <source>Put &quot;hex&quot; before it.</source>
        <translation>请在它前面加 &quot;hex&quot;。</translation>
    </message>
    <message>
        <source>Put &quot;hashcode&quot; or &quot;unsigned&quot; before it.</source>
        <translation>请在它前面加 &quot;hashcode&quot; 或 &quot;unsigned&quot;。</translation>
    </message>
    <message>
        <source>%1 takes %2, but gets %3 here.%4</source>
        <translation>%1 需要 %2，但这里得到的是 %3。%4</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>There is no field %1.%2</source>
        <translation>没有字段 %1。%2</translation>
    </message>
    <message>
        <source>%1 cannot take %2</source>
        <translation>%1 无法处理 %2</translation>
    </message>
    <message>
        <source>%1 has no value</source>
        <translation>%1 没有值</translation>
    </message>
    <message>
        <source>Hash prefix</source>
        <translation>哈希前缀</translation>
    </message>
    <message>
        <source>Spreads rows evenly, and a reader who knows the field can compute it.</source>
        <translation>把行均匀打散，读取方知道该字段就能算出前缀。</translation>
    </message>
    <message>
        <source>Hash bucket</source>
        <translation>哈希分桶</translation>
    </message>
    <message>
        <source>Spreads rows over a few buckets, so that a scan can visit each.</source>
        <translation>把行分散到少数几个桶，便于逐桶 Scan。</translation>
    </message>
    <message>
        <source>Last digits</source>
        <translation>末几位</translation>
    </message>
    <message>
        <source>Uses the last digits of a counter as its bucket.</source>
        <translation>用计数器的末几位作为桶号。</translation>
    </message>
    <message>
        <source>Random salt</source>
        <translation>随机盐值</translation>
    </message>
    <message>
        <source>Spreads writes evenly, but a reader must try every value.</source>
        <translation>把写入均匀打散，但读取方必须尝试每个取值。</translation>
    </message>
    <message>
        <source>Reversed id</source>
        <translation>反转 ID</translation>
    </message>
    <message>
        <source>Puts the digits that change most first.</source>
        <translation>把变化最快的数位放在最前。</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>最新在前</translation>
    </message>
    <message>
        <source>Sorts later times before earlier ones.</source>
        <translation>让较晚的时间排在较早的之前。</translation>
    </message>
    <message>
        <source>Time bucket</source>
        <translation>时间分桶</translation>
    </message>
    <message>
        <source>The hour of a time, in four bytes, as in OpenTSDB.</source>
        <translation>时间所在的整点，占四个字节，与 OpenTSDB 相同。</translation>
    </message>
    <message>
        <source>Phoenix salt</source>
        <translation>Phoenix 盐值</translation>
    </message>
    <message>
        <source>One byte from a hash of the rest of the key, as in Phoenix and HBaseWD.</source>
        <translation>对键的其余部分求哈希，得到一个字节，与 Phoenix 和 HBaseWD 相同。</translation>
    </message>
    <message>
        <source>%1 needs a time field. Add one under Fields.</source>
        <translation>%1 需要一个时间字段。请在“字段”中添加。</translation>
    </message>
    <message>
        <source>%1 needs a field that is not a time. Add one under Fields.</source>
        <translation>%1 需要一个非时间字段。请在“字段”中添加。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Hashes</source>
        <translation>哈希</translation>
    </message>
    <message>
        <source>Unexpected %1 after the step.</source>
        <translation>步骤后面有多余的 %1。</translation>
    </message>
    <message>
        <source>This } closes nothing. Write \} for the character.</source>
        <translation>这个 } 没有对应的左括号。要表示该字符，请写 \}。</translation>
    </message>
    <message>
        <source>This { is never closed. Write \{ for the character.</source>
        <translation>这个 { 未闭合。要表示该字符，请写 \{。</translation>
    </message>
    <message>
        <source>Expected | before a step, or } to end the part.</source>
        <translation>这里应写 | 引出步骤，或写 } 结束片段。</translation>
    </message>
    <message>
        <source>@random needs a number of values, as in @random 10.</source>
        <translation>@random 需要取值个数，如 @random 10。</translation>
    </message>
    <message>
        <source>A part starts with a field, @random N or @rest.</source>
        <translation>片段以字段、@random N 或 @rest 开头。</translation>
    </message>
    <message>
        <source>%1 is not a field name, @random N or @rest.</source>
        <translation>%1 不是字段名、@random N 或 @rest。</translation>
    </message>
    <message>
        <source>Expected a step, such as md5 or pad 4.</source>
        <translation>这里应是步骤，例如 md5 或 pad 4。</translation>
    </message>
    <message>
        <source>There is no step %1.%2</source>
        <translation>没有步骤 %1。%2</translation>
    </message>
    <message>
        <source>%1 is written like this: %2</source>
        <translation>%1 的写法是：%2</translation>
    </message>
    <message>
        <source>Expected | or } here. %1 is written like this: %2</source>
        <translation>这里应是 | 或 }。%1 的写法是：%2</translation>
    </message>
    <message>
        <source>%1 needs at least %2.</source>
        <translation>%1 的参数至少为 %2。</translation>
    </message>
    <message>
        <source>%1 takes %2 to %3.</source>
        <translation>%1 的参数范围是 %2 到 %3。</translation>
    </message>
    <message>
        <source>This argument goes in double quotes.</source>
        <translation>此参数要放在双引号里。</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>此引号未闭合。</translation>
    </message>
    <message>
        <source>A template can have at most %1 characters.</source>
        <translation>模板最多 %1 个字符。</translation>
    </message>
    <message>
        <source>Zeros on the left, up to a width, so that numbers sort as text. A longer value stays whole.</source>
        <translation>在左侧补零到指定宽度，使数字按文本排序时顺序正确。更长的值保持完整。</translation>
    </message>
    <message>
        <source>The first code points of text, or the first bytes.</source>
        <translation>文本的前几个码点，或前几个字节。</translation>
    </message>
    <message>
        <source>The last code points of text, or the last bytes.</source>
        <translation>文本的最后几个码点，或最后几个字节。</translation>
    </message>
    <message>
        <source>From a place, counted from 0, so many code points or bytes.</source>
        <translation>从指定位置（从 0 算起）取指定个数的码点或字节。</translation>
    </message>
    <message>
        <source>Back to front, so that the part that changes most comes first.</source>
        <translation>前后反转，使变化最快的部分排在最前。</translation>
    </message>
    <message>
        <source>ASCII letters in upper case.</source>
        <translation>ASCII 字母转为大写。</translation>
    </message>
    <message>
        <source>ASCII letters in lower case.</source>
        <translation>ASCII 字母转为小写。</translation>
    </message>
    <message>
        <source>www.example.org becomes org.example.www.</source>
        <translation>www.example.org 变为 org.example.www。</translation>
    </message>
    <message>
        <source>The time as text, in the design&apos;s time zone.</source>
        <translation>按设计的时区把时间转为文本。</translation>
    </message>
    <message>
        <source>Whole seconds since 1970.</source>
        <translation>自 1970 年起的整秒数。</translation>
    </message>
    <message>
        <source>Rounded down to a multiple of the duration since 1970, in UTC.</source>
        <translation>按 UTC 从 1970 年算起，向下取整到指定时长的整数倍。</translation>
    </message>
    <message>
        <source>Bytes of the key</source>
        <translation>行键字节数</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>列族</translation>
    </message>
    <message>
        <source>Indexes</source>
        <translation>索引数</translation>
    </message>
    <message>
        <source>Days in one table</source>
        <translation>单表数据天数</translation>
    </message>
    <message>
        <source>Requests of a query</source>
        <translation>单个查询的请求数</translation>
    </message>
    <message>
        <source>Queries that sort or scan backwards</source>
        <translation>需要排序或反向扫描的查询数</translation>
    </message>
    <message>
        <source>Keep the fields, workload, queries and cluster as they were given</source>
        <translation>保持给定的字段、负载、查询和集群不变</translation>
    </message>
    <message>
        <source>Keep %1 in the key or in a column</source>
        <translation>把 %1 保留在行键或某一列中</translation>
    </message>
    <message>
        <source>Give the table a row key</source>
        <translation>为表设置行键</translation>
    </message>
    <message>
        <source>No error or warning</source>
        <translation>没有错误或警告</translation>
    </message>
    <message>
        <source>No error or warning, in an index either</source>
        <translation>没有错误或警告，索引中也没有</translation>
    </message>
    <message>
        <source>No advice of the rule %1</source>
        <translation>没有来自规则 %1 的建议</translation>
    </message>
    <message>
        <source>%1: at most %2 (now %3)</source>
        <translation>%1：最多 %2（当前 %3）</translation>
    </message>
    <message>
        <source>%1: at least %2 (now %3)</source>
        <translation>%1：至少 %2（当前 %3）</translation>
    </message>
    <message>
        <source>A lesson needs the key %1.</source>
        <translation>课程需要键 %1。</translation>
    </message>
    <message>
        <source>There is no rule %1.%2</source>
        <translation>没有规则 %1。%2</translation>
    </message>
    <message>
        <source>This is not a lesson that this Rowsmith reads, which starts with &quot;lesson: 1&quot;.</source>
        <translation>这不是此版本 Rowsmith 能读取的课程，课程应以 &quot;lesson: 1&quot; 开头。</translation>
    </message>
    <message>
        <source>Rows are not imported. To simulate them, export them as CSV and use that as the sample file.</source>
        <translation>不会导入数据行。要模拟这些行，请导出为 CSV 并用作样本文件。</translation>
    </message>
    <message>
        <source>This change is left out. Import the table&apos;s SHOW CREATE TABLE instead.</source>
        <translation>已略过此更改。请改为导入该表的 SHOW CREATE TABLE 输出。</translation>
    </message>
    <message>
        <source>This quote or comment is never closed, so the rest is left out.</source>
        <translation>此引号或注释未闭合，已略过其余内容。</translation>
    </message>
    <message>
        <source>Views, triggers and routines have no place in an HBase design, and are skipped.</source>
        <translation>视图、触发器和存储例程不适用于 HBase 设计，已跳过。</translation>
    </message>
    <message>
        <source>%1 is made from another table or a query, and is left out. Import its SHOW CREATE TABLE.</source>
        <translation>%1 由其他表或查询生成，已略过。请导入它的 SHOW CREATE TABLE 输出。</translation>
    </message>
    <message>
        <source>The brackets of %1 are never closed, so it is left out. Was the text cut short?</source>
        <translation>%1 的括号未闭合，已略过。文本是否被截断了？</translation>
    </message>
    <message>
        <source>There is no table %1 before this, so it is left out.</source>
        <translation>前面没有表 %1，已略过此处。</translation>
    </message>
    <message>
        <source>This change to %1 is left out. Import its SHOW CREATE TABLE instead.</source>
        <translation>已略过对 %1 的这项更改。请改为导入它的 SHOW CREATE TABLE 输出。</translation>
    </message>
    <message>
        <source>No row key can serve a full-text or spatial index, so it becomes no query.</source>
        <translation>行键无法实现全文索引或空间索引，所以不为它生成查询。</translation>
    </message>
    <message>
        <source>This is no column or index, and is left out.</source>
        <translation>这不是列或索引，已略过。</translation>
    </message>
    <message>
        <source>An index on an expression becomes no query. Add a derived field, and a query on that.</source>
        <translation>表达式索引不会生成查询。请添加派生字段，再为该字段添加查询。</translation>
    </message>
    <message>
        <source>A comma is missing after the column %1, so the next is left out.</source>
        <translation>列 %1 后面缺少逗号，已略过下一列。</translation>
    </message>
    <message>
        <source>1 get</source>
        <translation>1 次 Get</translation>
    </message>
    <message>
        <source>%1 gets</source>
        <translation>%1 次 Get</translation>
    </message>
    <message>
        <source>1 scan</source>
        <translation>1 次 Scan</translation>
    </message>
    <message>
        <source>%1 scans</source>
        <translation>%1 次 Scan</translation>
    </message>
    <message>
        <source>a scan of the whole table</source>
        <translation>1 次全表扫描</translation>
    </message>
    <message>
        <source>%1 in each of %2 periods</source>
        <translation>%2 个周期各 %1</translation>
    </message>
    <message>
        <source>%1, then about %2 gets of data rows</source>
        <translation>%1，再对数据行做约 %2 次 Get</translation>
    </message>
    <message>
        <source>%1, then 1 get of the data row</source>
        <translation>%1，再对数据行做 1 次 Get</translation>
    </message>
    <message>
        <source>reads only the rows that it returns</source>
        <translation>只读取要返回的行</translation>
    </message>
    <message>
        <source>reads %1 rows for each that it returns</source>
        <translation>每返回 1 行要读取 %1 行</translation>
    </message>
    <message>
        <source>The query %1 takes no %2.%3</source>
        <translation>查询 %1 不接受 %2。%3</translation>
    </message>
    <message>
        <source>The query %1 needs a value for %2.</source>
        <translation>查询 %1 需要 %2 的值。</translation>
    </message>
    <message>
        <source>%1 takes a range, as in FROM..TO. TO is not included.</source>
        <translation>%1 需要一个范围，如 FROM..TO，不含 TO。</translation>
    </message>
    <message>
        <source>%1: the range is empty. It runs from the first value up to, but not including, the second.</source>
        <translation>%1：范围为空。范围从第一个值开始，到第二个值为止，但不含第二个值。</translation>
    </message>
    <message>
        <source>No row can have these values: %1.</source>
        <translation>没有行能取这些值：%1。</translation>
    </message>
    <message>
        <source>These values need over %1 requests.</source>
        <translation>这些值需要超过 %1 次请求。</translation>
    </message>
    <message>
        <source>This nests deeper than the limit of %1.</source>
        <translation>嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>%1 depends on line %2, which was not understood.</source>
        <translation>%1 依赖第 %2 行，而该行无法解析。</translation>
    </message>
    <message>
        <source>Rowsmith does not follow loops, or assignments within a command.</source>
        <translation>Rowsmith 不处理循环，也不处理命令内部的赋值。</translation>
    </message>
    <message>
        <source>Rowsmith does not work out %1 of %2.</source>
        <translation>Rowsmith 不会计算 %2 的 %1。</translation>
    </message>
    <message>
        <source>%1 needs a format.</source>
        <translation>%1 需要格式字符串。</translation>
    </message>
    <message>
        <source>%1 is not set, so the shell would refuse this. Should it be in quotes?</source>
        <translation>%1 未定义，shell 会拒绝执行。是否应加引号？</translation>
    </message>
    <message>
        <source>A key is a string, not %1.</source>
        <translation>键应是字符串，而不是%1。</translation>
    </message>
    <message>
        <source>The script is over the limit of %1 words and signs.</source>
        <translation>脚本超过了 %1 个单词和符号的上限。</translation>
    </message>
    <message>
        <source>This string has a backslash escape that is not understood.</source>
        <translation>此字符串含有无法解析的反斜杠转义。</translation>
    </message>
    <message>
        <source>This string has a #{ that is not closed.</source>
        <translation>此字符串中有未闭合的 #{。</translation>
    </message>
    <message>
        <source>In double quotes, #$ and #@ put in a variable from outside the script.</source>
        <translation>在双引号中，#$ 和 #@ 会插入脚本之外的变量。</translation>
    </message>
    <message>
        <source>Ruby would refuse %1: a number that starts with 0 is octal.</source>
        <translation>Ruby 会拒绝 %1：以 0 开头的数字是八进制数。</translation>
    </message>
    <message>
        <source>%1 is not a number that Rowsmith reads. Should it be in quotes?</source>
        <translation>%1 不是 Rowsmith 能读取的数字。是否应加引号？</translation>
    </message>
    <message>
        <source>Rowsmith does not read backslashes in %w. Put each word in quotes.</source>
        <translation>Rowsmith 不解析 %w 中的反斜杠。请给每个词加上引号。</translation>
    </message>
    <message>
        <source>This divides by zero, or makes a number too large to work out.</source>
        <translation>这里除以了零，或得到的数太大，无法计算。</translation>
    </message>
    <message>
        <source>Rowsmith pads and cuts only ASCII strings.</source>
        <translation>Rowsmith 只能填充和截取 ASCII 字符串。</translation>
    </message>
    <message>
        <source>Rowsmith does not work out %1 of this value.</source>
        <translation>Rowsmith 不会计算此值的 %1。</translation>
    </message>
    <message>
        <source>A format is a string, not %1.</source>
        <translation>格式应是字符串，而不是%1。</translation>
    </message>
    <message>
        <source>This format lacks a value, or has a % that Rowsmith does not read.</source>
        <translation>此格式缺少值，或含有 Rowsmith 无法解析的 %。</translation>
    </message>
    <message>
        <source>Ruby would refuse to join these bytes to text that is not ASCII.</source>
        <translation>Ruby 会拒绝把这些字节与非 ASCII 文本拼接。</translation>
    </message>
    <message>
        <source>Rowsmith reads a range of strings only if both ends have the same form.</source>
        <translation>只有两端形式相同，Rowsmith 才能读取字符串范围。</translation>
    </message>
    <message>
        <source>Rowsmith does not work out the text of %1.</source>
        <translation>Rowsmith 不会把%1转为文本。</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a decimal</source>
        <translation>小数</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>字符串</translation>
    </message>
    <message>
        <source>a symbol</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>a range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>an array</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>a hash</source>
        <translation>哈希</translation>
    </message>
    <message>
        <source>This would take the script over the limit of %1 values.</source>
        <translation>这会使脚本超过 %1 个值的上限。</translation>
    </message>
    <message>
        <source>An array or a range belongs here, not %1.</source>
        <translation>这里应是数组或范围，而不是%1。</translation>
    </message>
    <message>
        <source>The command ends without its %1.</source>
        <translation>命令末尾缺少 %1。</translation>
    </message>
    <message>
        <source>The command ends too soon.</source>
        <translation>命令不完整。</translation>
    </message>
    <message>
        <source>= assigns to a variable. Between a key and its value, write =&gt;.</source>
        <translation>= 用于给变量赋值。键和值之间请写 =&gt;。</translation>
    </message>
    <message>
        <source>Rowsmith does not follow conditions or loops.</source>
        <translation>Rowsmith 不处理条件和循环。</translation>
    </message>
    <message>
        <source>The variable %1 is set outside the script.</source>
        <translation>变量 %1 是在脚本之外设置的。</translation>
    </message>
    <message>
        <source>This quote is not closed on its line.</source>
        <translation>此引号未在本行内闭合。</translation>
    </message>
    <message>
        <source>Ruby would refuse this. Is a comma missing before it?</source>
        <translation>Ruby 会拒绝这种写法。前面是否缺少逗号？</translation>
    </message>
    <message>
        <source>%1 is not understood here.</source>
        <translation>无法解析这里的 %1。</translation>
    </message>
    <message>
        <source>In braces, each key needs =&gt; and a value.</source>
        <translation>花括号中的每个键都需要 =&gt; 和值。</translation>
    </message>
    <message>
        <source>Ruby would refuse this: pairs without braces must come last.</source>
        <translation>Ruby 会拒绝这种写法：不带花括号的键值对必须放在最后。</translation>
    </message>
    <message>
        <source>Ruby would refuse this. Take out the space before the bracket.</source>
        <translation>Ruby 会拒绝这种写法。请去掉括号前的空格。</translation>
    </message>
    <message>
        <source>HBase would refuse this</source>
        <translation>HBase 会拒绝此设计</translation>
    </message>
    <message>
        <source>Keys reach %1 bytes, and clients cannot find the region of one over %2.</source>
        <translation>键长达 %1 字节，而键超过 %2 字节时，客户端就找不到它所在的 Region。</translation>
    </message>
    <message>
        <source>Some rows cannot be written</source>
        <translation>部分行无法写入</translation>
    </message>
    <message>
        <source>Values that do not fit their field&apos;s type count as missing: %1 in all.</source>
        <translation>与字段类型不符的值视为缺失：共 %1 个。</translation>
    </message>
    <message>
        <source>Some values cannot be read</source>
        <translation>部分值无法读取</translation>
    </message>
    <message>
        <source>1 row gives no key, and is left out.</source>
        <translation>有 1 行无法生成键，已略过。</translation>
    </message>
    <message>
        <source>%1 rows give no key, and are left out.</source>
        <translation>有 %1 行无法生成键，已略过。</translation>
    </message>
    <message>
        <source>Some values of %1 do not fit.</source>
        <translation>%1 的部分值超出了宽度。</translation>
    </message>
    <message>
        <source>At %1 rows a day, %2 stops fitting on %3.</source>
        <translation>按每天 %1 行计算，%2 将在 %3 超出宽度。</translation>
    </message>
    <message>
        <source>%1 then %2</source>
        <translation>%1 接 %2</translation>
    </message>
    <message>
        <source>%1 makes the same key as %2.</source>
        <translation>%1 与 %2 会生成相同的键。</translation>
    </message>
    <message>
        <source>The separator %1 can also occur inside a value.</source>
        <translation>分隔符 %1 也可能出现在值里。</translation>
    </message>
    <message>
        <source>Nothing marks where the first one ends.</source>
        <translation>没有标记表明前者在哪里结束。</translation>
    </message>
    <message>
        <source>An hour of each autumn overwrites another</source>
        <translation>每年秋季有一小时的数据会覆盖另一小时</translation>
    </message>
    <message>
        <source>%1 is in local time, and the clocks go back within a day of %2. About %3 records of the repeated hour get the keys of the hour before. Use the time itself, or set the design&apos;s time zone to UTC.</source>
        <translation>%1 使用本地时间，而时钟会在 %2 前后一天内回拨。重复的那一小时里，约 %3 条记录会得到与前一小时相同的键。请直接使用时间值，或把设计的时区设为 UTC。</translation>
    </message>
    <message>
        <source>An update moves its index row</source>
        <translation>更新会移动索引行</translation>
    </message>
    <message>
        <source>A record&apos;s %1 can change. Whoever writes it must then delete the old index row, or reads find the record under its old value too. Sizes and query costs assume that they do.</source>
        <translation>记录的 %1 可能变化。届时写入方必须删除旧的索引行，否则按旧值也能读到该记录。容量和查询开销均按写入方会删除来估算。</translation>
    </message>
    <message>
        <source>HBase keeps the later one and reports nothing. Add to the key whatever tells them apart. If they are updates of one record, set the table&apos;s identity.</source>
        <translation>HBase 会保留后写入的一条，且不报错。请把能区分它们的字段加入键。如果它们是同一条记录的更新，请设置表的唯一标识。</translation>
    </message>
    <message>
        <source>Records overwrite each other</source>
        <translation>记录相互覆盖</translation>
    </message>
    <message>
        <source>Both %1 and %2 write the key %3. Records lost in the sample: %4. %5</source>
        <translation>%1 和 %2 都写入键 %3。样本中丢失的记录数：%4。%5</translation>
    </message>
    <message>
        <source>Records will overwrite each other</source>
        <translation>记录将会相互覆盖</translation>
    </message>
    <message>
        <source>The sample has no such pair, but at %1 rows a day, arriving at random, about %2 records will get the key of an earlier one. %3</source>
        <translation>样本中没有这种冲突，但按每天 %1 行、随机到达计算，约 %2 条记录会得到与先前记录相同的键。%3</translation>
    </message>
    <message>
        <source>An update makes a new row</source>
        <translation>更新会产生新行</translation>
    </message>
    <message>
        <source>By %1, %2 and %3 are one record, yet they get the keys %4 and %5, because %6 changes between writes. The old row stays, and reads find both. Build the key from the identity alone.</source>
        <translation>按 %1 判断，%2 和 %3 是同一条记录，却分别得到键 %4 和 %5，因为 %6 在两次写入之间变了。旧行仍在，读取时两行都会读到。请只用唯一标识构造键。</translation>
    </message>
    <message>
        <source>Longer values sort among the shorter ones, so a scan over a range would miss rows.</source>
        <translation>较长的值会排在较短的值中间，范围 Scan 会漏行。</translation>
    </message>
    <message>
        <source>The value is cut short, so different records get one key and overwrite each other.</source>
        <translation>值会被截断，不同的记录会得到同一个键并相互覆盖。</translation>
    </message>
    <message>
        <source>The bytes start again from zero, so a scan over a range would miss rows.</source>
        <translation>字节会回绕到零，范围 Scan 会漏行。</translation>
    </message>
    <message>
        <source>%1 outgrows %2</source>
        <translation>%1 会超出 %2 的宽度</translation>
    </message>
    <message>
        <source>%1 %2 Make it wider now: a key cannot change once data is in.</source>
        <translation>%1 %2 请现在就加宽：数据写入后，键就不能再改了。</translation>
    </message>
    <message>
        <source>Different values can make the same key</source>
        <translation>不同的值可能生成相同的键</translation>
    </message>
    <message>
        <source>%1 and %2 both vary in length. %3 Give the first a fixed width, or end it with a separator that it never holds.</source>
        <translation>%1 和 %2 的长度都不固定。%3 请把前者设为定长，或在其后加一个值里不会出现的分隔符。</translation>
    </message>
    <message>
        <source>A bucket number can be negative</source>
        <translation>桶号可能为负</translation>
    </message>
    <message>
        <source>%1 gives %2 to %3, because Java&apos;s % keeps the sign. The negative buckets sort apart from the rest, where split points and readers do not expect them. Use mod, which is Math.floorMod.</source>
        <translation>%1 的结果是 %2 到 %3，因为 Java 的 % 会保留符号。负数桶与其他桶不排在一起，分区点和读取方都不会考虑到那里。请用 mod，即 Math.floorMod。</translation>
    </message>
    <message>
        <source>Keys reach %1 bytes</source>
        <translation>键长达 %1 字节</translation>
    </message>
    <message>
        <source>HBase stores the key again in every cell and in its block indexes, so keys make up %1 of this table. The longest part is %2. A hash of it is as unique, in 16 bytes.</source>
        <translation>HBase 在每个单元格和块索引中都会再存一遍键，所以键占了此表的 %1。最长的片段是 %2。改用它的哈希同样唯一，且只需 16 字节。</translation>
    </message>
    <message>
        <source>%1 gives %2 and %3 gives %4, which sort the wrong way round.</source>
        <translation>%1 得到 %2，%3 得到 %4，两者的顺序颠倒了。</translation>
    </message>
    <message>
        <source>Its values vary in length, and a short one can sort after a longer one that it starts.</source>
        <translation>值的长度不固定，短值可能排在以它开头的长值之后。</translation>
    </message>
    <message>
        <source>%1 does not sort as its values do</source>
        <translation>%1 的排序与值的顺序不一致</translation>
    </message>
    <message>
        <source>HBase compares keys byte by byte. In %1, %2 A scan for %3 would miss rows or give them out of order. Encode it so that it sorts.</source>
        <translation>HBase 逐字节比较键。在 %1 中，%2 查询 %3 的 Scan 会漏行或乱序返回。请改用保序的编码。</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <translation>%1 需要 %2</translation>
    </message>
    <message>
        <source>One for each value that the start of the key can take, since the reader does not know it. Send them in parallel.</source>
        <translation>读取方不知道键的开头，所以每个可能的取值都要请求一次。请并行发送。</translation>
    </message>
    <message>
        <source>It may have to look in every period. Knowing %1 would narrow that.</source>
        <translation>可能要查找每个周期。知道 %1 就能缩小范围。</translation>
    </message>
    <message>
        <source>It wants one record, but cannot compute the salt, so it must try every value. Make the salt a hash of a field that the reader knows.</source>
        <translation>它只要一条记录，却算不出盐值，只能尝试每个取值。请用读取方已知字段的哈希作为盐值。</translation>
    </message>
    <message>
        <source>HBase finds rows only by the start of their key, and this query gets no further than %1. It reads about %2 rows to return %3. Put the fields that it knows first, or add an index.</source>
        <translation>HBase 只能按键的开头查找行，而此查询到 %1 就无法继续定位。它要读取约 %2 行才能返回 %3 行。请把它已知的字段放在前面，或添加索引。</translation>
    </message>
    <message>
        <source>The scan of %1 for %2 also returns the rows of any longer value that starts so.</source>
        <translation>%1 查找 %2 的 Scan 还会返回以此开头的所有更长值的行。</translation>
    </message>
    <message>
        <source>A prefix matches longer values</source>
        <translation>前缀会匹配到更长的值</translation>
    </message>
    <message>
        <source>%1 varies in length, and nothing marks its end. %2 Give it a fixed width, or end it with a separator that it never holds.</source>
        <translation>%1 的长度不固定，也没有结束标记。%2 请把它设为定长，或在其后加一个值里不会出现的分隔符。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>No query can use the bloom filter of %1</source>
        <translation>没有查询能用上 %1 的布隆过滤器</translation>
    </message>
    <message>
        <source>ROWCOL helps only a get that names its columns. For gets of whole rows, use ROW, which is also smaller.</source>
        <translation>ROWCOL 只对指定了列的 Get 有用。整行 Get 请用 ROW，它也更省空间。</translation>
    </message>
    <message>
        <source>A bloom filter lets a get skip files, and these queries are all scans. It only takes memory.</source>
        <translation>布隆过滤器能让 Get 跳过文件，而这些查询都是 Scan，它只会白占内存。</translation>
    </message>
    <message>
        <source>A row grows to %1</source>
        <translation>单行会增长到 %1</translation>
    </message>
    <message>
        <source>Cells keep adding up under one key: about %1 by their time to live, or in five years. HBase never splits a row, and a get of it can exhaust a server&apos;s memory. Move what tells the cells apart into the key.</source>
        <translation>单元格在同一个键下不断累积：到 TTL 期满或五年时约有 %1 个。HBase 从不拆分一行，Get 这一行可能耗尽服务器内存。请把区分这些单元格的内容移入键。</translation>
    </message>
    <message>
        <source>One prefix grows to %1</source>
        <translation>单个前缀会增长到 %1</translation>
    </message>
    <message>
        <source>The split policy keeps all rows with one value of %1 in one region, which then cannot split at %2. Use a longer prefix, or another policy.</source>
        <translation>分裂策略把 %1 取值相同的行都放在一个 Region，使它达到 %2 时也无法分裂。请使用更长的前缀或其他策略。</translation>
    </message>
    <message>
        <source>%1 regions would suit its %2.</source>
        <translation>%2 的数据量适合用 %1 个 Region。</translation>
    </message>
    <message>
        <source>%1 regions on each server</source>
        <translation>每台服务器有 %1 个 Region</translation>
    </message>
    <message>
        <source>Each costs memory and slows recovery; 20 to 200 is usual. Use fewer and larger regions, keep fewer periods, or add servers. %1</source>
        <translation>每个 Region 都占内存并拖慢恢复，通常以 20 到 200 个为宜。请使用更少、更大的 Region，少保留一些周期，或增加服务器。%1</translation>
    </message>
    <message>
        <source>Regions would grow to %1</source>
        <translation>Region 会增长到 %1</translation>
    </message>
    <message>
        <source>That is after %1. HBase splits a region at %2, which stalls its writes for a moment and moves data. %3</source>
        <translation>这是 %1 后的大小。Region 达到 %2 时 HBase 会将其分裂，这会短暂阻塞写入并迁移数据。%3</translation>
    </message>
    <message>
        <source>Regions would hold only %1</source>
        <translation>每个 Region 只有 %1</translation>
    </message>
    <message>
        <source>That is after %1. Each region costs memory and makes files of its own, however little it holds. %2</source>
        <translation>这是 %1 后的大小。无论数据多么少，每个 Region 都要占内存并生成自己的文件。%2</translation>
    </message>
    <message>
        <source>More memstores than the heap holds</source>
        <translation>MemStore 多到堆内存放不下</translation>
    </message>
    <message>
        <source>Each server writes to %1 memstores, one for each family of each active region, and has room for %2 full ones. They are flushed early, into many small files. Use fewer regions or families, or more heap.</source>
        <translation>每台服务器要写入 %1 个 MemStore（每个活跃 Region 的每个列族各一个），但只容得下 %2 个写满的。它们会提前刷写，产生大量小文件。请减少 Region 或列族，或加大堆内存。</translation>
    </message>
    <message>
        <source>%1 families</source>
        <translation>%1 个列族</translation>
    </message>
    <message>
        <source>Each has its own memstore and files in every region, and a read of a row visits them all. Keep to three, and part only columns that are read apart.</source>
        <translation>每个列族在每个 Region 中都有自己的 MemStore 和文件，读取一行要访问所有列族。请不要超过三个，只把分开读取的列分到不同列族。</translation>
    </message>
    <message>
        <source>The qualifier %1 is long</source>
        <translation>列限定符 %1 太长</translation>
    </message>
    <message>
        <source>It is stored in every cell, where it takes %1 of the bytes. A letter or two will do.</source>
        <translation>它存储在每个单元格中，占其字节数的 %1。一两个字母就够了。</translation>
    </message>
    <message>
        <source>The family name %1 is long</source>
        <translation>列族名 %1 太长</translation>
    </message>
    <message>
        <source>Its %1 bytes are stored in every cell. One letter will do.</source>
        <translation>它的 %1 个字节会存储在每个单元格中。一个字母就够了。</translation>
    </message>
    <message>
        <source>%1 keeps %2 versions</source>
        <translation>%1 保留 %2 个版本</translation>
    </message>
    <message>
        <source>They all stay in one row, and reads must skip them. For a history, put the time in the key.</source>
        <translation>这些版本都留在同一行，读取时必须跳过它们。要保存历史，请把时间放进键里。</translation>
    </message>
    <message>
        <source>Every key starts with %1, and the split points do not.</source>
        <translation>所有键都以 %1 开头，分区点却不是。</translation>
    </message>
    <message>
        <source>Every key starts with the byte %1.</source>
        <translation>所有键都以字节 %1 开头。</translation>
    </message>
    <message>
        <source>The keys are upper-case hex and the split points lower-case, and A–F all sort before a.</source>
        <translation>键是大写十六进制，分区点是小写，而 A–F 都排在 a 之前。</translation>
    </message>
    <message>
        <source>The keys are hex text, which uses only 0–9 and a–f, but the split points divide all bytes.</source>
        <translation>键是十六进制文本，只用到 0–9 和 a–f，分区点却按全部字节值划分。</translation>
    </message>
    <message>
        <source>Keys start with %1, and the split points with %2.</source>
        <translation>键以 %1 开头，分区点则以 %2 开头。</translation>
    </message>
    <message>
        <source>%1 takes only %2 of its %3 values, because its input is not spread evenly. Hash the field first.</source>
        <translation>%1 有 %3 个可能的取值，却只取到 %2 个，因为输入分布不均。请先对字段求哈希。</translation>
    </message>
    <message>
        <source>The salt %1 depends only on the time, so rows that arrive together share it. Make it from a field that differs from row to row.</source>
        <translation>盐值 %1 只取决于时间，同时到达的行盐值相同。请改用每行都不同的字段来生成。</translation>
    </message>
    <message>
        <source>The key starts with %1, which runs on in order, so each new row sorts beside the last. Put a salt before it, and split to match.</source>
        <translation>行键以 %1 开头，它按顺序变化，所以每个新行都紧挨着上一行。请在它前面加盐，并相应地预分区。</translation>
    </message>
    <message>
        <source>A region lives on one server, so make at least as many as there are servers.</source>
        <translation>一个 Region 只在一台服务器上，所以 Region 数至少要等于服务器数。</translation>
    </message>
    <message>
        <source>The split points do not divide the keys that are being written. Split to fit the key, or put a salt first.</source>
        <translation>分区点没有把正在写入的行键分开。请按行键预分区，或在最前面加盐。</translation>
    </message>
    <message>
        <source>The table starts as one region</source>
        <translation>表起初只有一个 Region</translation>
    </message>
    <message>
        <source>One server takes every write until HBase splits it. At %1 a day, it will cope.</source>
        <translation>在 HBase 拆分它之前，所有写入都由一台服务器承担。每天 %1 次写入，还应付得了。</translation>
    </message>
    <message>
        <source>A region lives on one server, so one of %1 takes all %2 writes a second until HBase splits it, however well the key is hashed. Give it split points.</source>
        <translation>一个 Region 只在一台服务器上，所以无论行键哈希得多均匀，在 HBase 拆分它之前，每秒 %2 次写入都由 %1 台中的一台承担。请设置分区点。</translation>
    </message>
    <message>
        <source>The key fills only %1 regions</source>
        <translation>行键只能填充 %1 个 Region</translation>
    </message>
    <message>
        <source>It starts in too few ways for %1, so no more are made. For more regions, give it more buckets.</source>
        <translation>行键开头的取值太少，不够分出 %1 个，所以不再多建。要更多 Region，请增加桶数。</translation>
    </message>
    <message>
        <source>No key can reach %1 of %2 regions</source>
        <translation>%2 个 Region 中有 %1 个不会有行键落入</translation>
    </message>
    <message>
        <source>%1 Region %2, from %3 up to %4, stays empty for ever, and the others do its work. Use split points that fit the key.</source>
        <translation>%1Region %2（从 %3 到 %4）将永远为空，负载由其他 Region 承担。请使用与行键匹配的分区点。</translation>
    </message>
    <message>
        <source>One region holds %1 times its share</source>
        <translation>一个 Region 的数据是平均份额的 %1 倍</translation>
    </message>
    <message>
        <source>Region %1 of %2 gets %3 of the rows. Its server fills up, compacts and answers for them alone. %4</source>
        <translation>Region %1（共 %2 个）分到了 %3 的行。这些行的存储、合并和请求全由它所在的服务器承担。%4</translation>
    </message>
    <message>
        <source>Use split points that follow the key, or spread the key with a hash.</source>
        <translation>请使用按行键确定的分区点，或用哈希打散行键。</translation>
    </message>
    <message>
        <source>At any moment one server of %1 takes %2 of the %3 writes a second. %4</source>
        <translation>任一时刻，每秒 %3 次写入中有 %2 次落在 %1 台服务器中的一台上。%4</translation>
    </message>
    <message>
        <source>The salt comes from the clock alone</source>
        <translation>盐值只来自时钟</translation>
    </message>
    <message>
        <source>It spreads this workload, but a burst would land in one region. %1</source>
        <translation>它能打散当前负载，但突发写入会落在同一个 Region。%1</translation>
    </message>
    <message>
        <source>Old regions empty, and stay</source>
        <translation>旧 Region 变空后仍会留着</translation>
    </message>
    <message>
        <source>%1 orders the rows by age, so once a region&apos;s rows expire, after %2, nothing is written there again. HBase does not remove it. Roll over to a new table each period, and drop the old ones.</source>
        <translation>%1 使行按时间先后排列，所以一个 Region 的行在 %2 后过期，那里就不会再有写入。HBase 不会移除它。请按时间分表，每个周期一张新表，并删除旧表。</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 不是整数</translation>
    </message>
    <message>
        <source>%1 was rounded by a spreadsheet, which lost its digits; save that column as text</source>
        <translation>%1 被电子表格舍入，丢失了位数；请把该列保存为文本</translation>
    </message>
    <message>
        <source>%1 is not a time, or needs the field&apos;s format to say how it is spelled</source>
        <translation>%1 不是时间，或需要用字段的 format 指明其写法</translation>
    </message>
    <message>
        <source>%1 does not fit in 64 bits; make the field text</source>
        <translation>%1 超出 64 位；请把字段改为 text</translation>
    </message>
    <message>
        <source>%1 could have decimals or a thousands mark; save numbers without marks</source>
        <translation>%1 可能带小数，也可能带千位分隔符；保存数字时请不要带分隔符</translation>
    </message>
    <message>
        <source>This is a workbook or an archive. Save the sheet as CSV.</source>
        <translation>这是工作簿或压缩包。请把工作表另存为 CSV。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Unpack it if it is compressed, or set the sample&apos;s encoding, such as UTF-16LE.</source>
        <translation>这不是 UTF-8 文本。如果是压缩文件，请先解压；或设置样本的编码，如 UTF-16LE。</translation>
    </message>
    <message>
        <source>This is one JSON array. Save it as JSON Lines: one object on each line.</source>
        <translation>这是一整个 JSON 数组。请保存为 JSON Lines：每行一个对象。</translation>
    </message>
    <message>
        <source>The file has no header and no rows.</source>
        <translation>文件没有表头，也没有数据行。</translation>
    </message>
    <message>
        <source>Several columns are headed %1. Rename all but one.</source>
        <translation>有多列的表头都是 %1。请只保留一个，其余改名。</translation>
    </message>
    <message>
        <source>No column is headed %1.%2 Set the field&apos;s header to name a column, or its values to generate it.</source>
        <translation>没有表头为 %1 的列。%2请设置字段的 header 来指定一列，或设置 values 来生成它。</translation>
    </message>
    <message>
        <source>A double quote is out of place. A cell that holds one goes in quotes, with its own doubled.</source>
        <translation>双引号位置不对。含双引号的单元格要用双引号括起来，其中的双引号要写两次。</translation>
    </message>
    <message>
        <source>A double quote in this row is never closed.</source>
        <translation>这一行有个双引号没有闭合。</translation>
    </message>
    <message>
        <source>the row has more cells than the header</source>
        <translation>该行的单元格比表头多</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>A line is over the limit of %1.</source>
        <translation>有一行超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>The file is over the limit of %1 rows or %2 of values. Set the rows to simulate, to thin it.</source>
        <translation>文件超过了 %1 行或 %2 数据的上限。请设置模拟行数，对它抽样。</translation>
    </message>
    <message>
        <source>There are no rows under the header.</source>
        <translation>表头下面没有数据行。</translation>
    </message>
    <message>
        <source>The rows have over %1 different names.</source>
        <translation>各行中不同的名称超过 %1 个。</translation>
    </message>
    <message>
        <source>No line at the start of the file inserts or updates a row.</source>
        <translation>文件开头没有任何插入或更新行的记录。</translation>
    </message>
    <message>
        <source>This is not JSON. Each line must hold one whole object.</source>
        <translation>这不是 JSON。每行必须是一个完整的对象。</translation>
    </message>
    <message>
        <source>This is nested over %1 levels deep.</source>
        <translation>嵌套超过了 %1 层。</translation>
    </message>
    <message>
        <source>This is an array. Each line must hold one object.</source>
        <translation>这是数组。每行必须是一个对象。</translation>
    </message>
    <message>
        <source>This is a bare value. Each line must hold one object.</source>
        <translation>这是单独的值。每行必须是一个对象。</translation>
    </message>
    <message>
        <source>A sample must be an ordinary file, not a pipe or a device.</source>
        <translation>样本必须是普通文件，不能是管道或设备。</translation>
    </message>
    <message>
        <source>A file over %1 must be in UTF-8.</source>
        <translation>超过 %1 的文件必须使用 UTF-8 编码。</translation>
    </message>
    <message>
        <source>This is not %1 text.</source>
        <translation>这不是 %1 文本。</translation>
    </message>
    <message>
        <source>The file changed or went away while it was read.</source>
        <translation>文件在读取过程中被修改或已不存在。</translation>
    </message>
    <message>
        <source>%1 is not a known encoding. Try a name such as GB18030, Big5 or windows-1252.</source>
        <translation>%1 不是已知的编码。请试试 GB18030、Big5 或 windows-1252 等名称。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file as UTF-8, or set the sample&apos;s encoding, such as GB18030 or windows-1252.</source>
        <translation>这不是 UTF-8 文本。请把文件另存为 UTF-8，或设置样本的编码，如 GB18030 或 windows-1252。</translation>
    </message>
    <message>
        <source>%1 is not a date format such as dd/MM/yyyy, nor seconds or milliseconds.</source>
        <translation>%1 不是 dd/MM/yyyy 这样的日期格式，也不是 seconds 或 milliseconds。</translation>
    </message>
    <message>
        <source>%1 has the day first, but %2 on line %3 has the month first. Mend the file, or set the format of %4.</source>
        <translation>%1 是日在前，但第 %3 行的 %2 是月在前。请修正文件，或设置 %4 的 format。</translation>
    </message>
    <message>
        <source>%1 could have the day or the month first. Set the format of %2 to dd/MM/yyyy or MM/dd/yyyy.</source>
        <translation>%1 可能是日在前，也可能是月在前。请把 %2 的 format 设为 dd/MM/yyyy 或 MM/dd/yyyy。</translation>
    </message>
    <message>
        <source>%1 could be a date or seconds since 1970. Set the format of %2 to yyyyMMddHH or seconds.</source>
        <translation>%1 可能是日期，也可能是自 1970 年起的秒数。请把 %2 的 format 设为 yyyyMMddHH 或 seconds。</translation>
    </message>
    <message>
        <source>%1 looks like a spreadsheet&apos;s count of days. Save the column as dates, or set the format of %2 to seconds or milliseconds.</source>
        <translation>%1 像是电子表格的天数序号。请把该列保存为日期，或把 %2 的 format 设为 seconds 或 milliseconds。</translation>
    </message>
    <message>
        <source>%1 is no date, though others in its column are. Set the format of %2 to yyyyMMddHHmm or milliseconds.</source>
        <translation>%1 不是日期，但同列的其他值是。请把 %2 的 format 设为 yyyyMMddHHmm 或 milliseconds。</translation>
    </message>
    <message>
        <source>%1 seems to be in another unit than the times above it. Mend the file, or set the format of %2 to seconds or milliseconds.</source>
        <translation>%1 的单位似乎与上面的时间不同。请修正文件，或把 %2 的 format 设为 seconds 或 milliseconds。</translation>
    </message>
    <message>
        <source>What the design is called.</source>
        <translation>设计的名称。</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>An IANA name, such as Asia/Shanghai: for dates in keys, rollover, and times with no offset.</source>
        <translation>IANA 名称，如 Asia/Shanghai：用于行键中的日期、按时间分表，以及不带时区偏移的时间。</translation>
    </message>
    <message>
        <source>HBase version</source>
        <translation>HBase 版本</translation>
    </message>
    <message>
        <source>Decides which settings exist.</source>
        <translation>决定有哪些设置可用。</translation>
    </message>
    <message>
        <source>Region servers</source>
        <translation>RegionServer 数</translation>
    </message>
    <message>
        <source>The servers that share the regions.</source>
        <translation>分担各 Region 的服务器。</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>堆内存</translation>
    </message>
    <message>
        <source>The Java heap of each region server.</source>
        <translation>每台 RegionServer 的 Java 堆大小。</translation>
    </message>
    <message>
        <source>Letters, digits and _.</source>
        <translation>字母、数字和 _。</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Such as hbase.namespace.quota.maxtables.</source>
        <translation>如 hbase.namespace.quota.maxtables。</translation>
    </message>
    <message>
        <source>the rollover</source>
        <translation>按时间分表</translation>
    </message>
    <message>
        <source>the field %1</source>
        <translation>字段 %1</translation>
    </message>
    <message>
        <source>the query %1</source>
        <translation>查询 %1</translation>
    </message>
    <message>
        <source>There is already a field %1.</source>
        <translation>已有字段 %1。</translation>
    </message>
    <message>
        <source>%1 cannot be deleted while %2 uses it.</source>
        <translation>无法删除 %1，以下内容正在使用它：%2。</translation>
    </message>
    <message>
        <source>A table needs at least one family.</source>
        <translation>表至少需要一个列族。</translation>
    </message>
    <message>
        <source>Letters, digits and _. Templates refer to the field by it.</source>
        <translation>字母、数字和 _。模板用这个名称引用字段。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>An int has 64 bits and a sign. A time is milliseconds since 1970.</source>
        <translation>int 是 64 位有符号整数。time 是自 1970 年起的毫秒数。</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>Where its values come from. Automatic: the sample file, or else by type.</source>
        <translation>值的来源。自动：取自样本文件，否则按类型生成。</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起始值</translation>
    </message>
    <message>
        <source>The counter&apos;s value for the first row.</source>
        <translation>第一行的计数器值。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>What each row adds to the counter.</source>
        <translation>计数器每行增加多少。</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>The clock is behind the row&apos;s arrival by a random delay up to this.</source>
        <translation>时钟比行的到达时间滞后一段随机时长，最多为此值。</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>The least uniform value, included.</source>
        <translation>均匀分布的最小值（含）。</translation>
    </message>
    <message>
        <source>1, or the workload&apos;s start</source>
        <translation>1，或负载的开始时间</translation>
    </message>
    <message>
        <source>Greatest</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>The greatest uniform value, included.</source>
        <translation>均匀分布的最大值（含）。</translation>
    </message>
    <message>
        <source>1000000, or the workload&apos;s end</source>
        <translation>1000000，或负载的结束时间</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>候选值</translation>
    </message>
    <message>
        <source>The values to choose from, with weights if some are more common.</source>
        <translation>可供选取的值；若有些更常见，可加上权重。</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Literals, classes and counts, as in 1[3-9][0-9]{9} or [a-z]{3,8}.</source>
        <translation>常量、字符类和次数，如 1[3-9][0-9]{9} 或 [a-z]{3,8}。</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>机器数</translation>
    </message>
    <message>
        <source>The machines that hand out snowflake ids, in turn.</source>
        <translation>轮流发放雪花 ID 的机器。</translation>
    </message>
    <message>
        <source>How many random bytes, or letters, a blob has.</source>
        <translation>一个 blob 有多少个随机字节或字母。</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>How a derived value is made from other fields.</source>
        <translation>如何由其他字段得出派生值。</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>取值池</translation>
    </message>
    <message>
        <source>Limits it to so many different values: a million users, 8,000 hosts.</source>
        <translation>限定不同值的个数：如一百万个用户、8,000 台主机。</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>倾斜度</translation>
    </message>
    <message>
        <source>How much more popular some of the pool are: 0 is even, 1 is Zipf&apos;s law.</source>
        <translation>取值池中部分值的热门程度：0 为均匀，1 为 Zipf 定律。</translation>
    </message>
    <message>
        <source>a pool that is not in_turn</source>
        <translation>未设 in_turn 的 pool</translation>
    </message>
    <message>
        <source>In turn</source>
        <translation>轮流</translation>
    </message>
    <message>
        <source>Takes the pool in rotation, as sensors report.</source>
        <translation>依次轮流使用取值池中的值，就像传感器上报那样。</translation>
    </message>
    <message>
        <source>Per</source>
        <translation>关联字段</translation>
    </message>
    <message>
        <source>Ties it to another field&apos;s value: a user&apos;s phone, or with a pool of 3 a user&apos;s cards.</source>
        <translation>把它绑定到另一个字段的值：如用户的手机号，或取值池为 3 时用户的几张卡。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>The cell that stores it, as in d:name. c:{card_no} makes a column for each card.</source>
        <translation>存放它的单元格，如 d:name。c:{card_no} 会为每张卡生成一列。</translation>
    </message>
    <message>
        <source>not stored</source>
        <translation>不存储</translation>
    </message>
    <message>
        <source>Stored as</source>
        <translation>存储形式</translation>
    </message>
    <message>
        <source>A template for the cell&apos;s bytes, as in {amount | binary 8}.</source>
        <translation>生成单元格字节的模板，如 {amount | binary 8}。</translation>
    </message>
    <message>
        <source>the value</source>
        <translation>原值</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>The column of the sample file to read it from.</source>
        <translation>从样本文件的哪一列读取它。</translation>
    </message>
    <message>
        <source>its name</source>
        <translation>其名称</translation>
    </message>
    <message>
        <source>Date format</source>
        <translation>日期格式</translation>
    </message>
    <message>
        <source>How the sample file spells a time, where that is ambiguous: dd/MM/yyyy, MM/dd/yyyy, seconds, milliseconds.</source>
        <translation>样本文件中时间的写法，有歧义时填写：dd/MM/yyyy、MM/dd/yyyy、seconds、milliseconds。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Another seed gives other random values.</source>
        <translation>换一个种子会得到不同的随机值。</translation>
    </message>
    <message>
        <source>A value can have at most %1 bytes.</source>
        <translation>一个值最多 %1 字节。</translation>
    </message>
    <message>
        <source>The least value of %1, %2, is above its greatest, %3.</source>
        <translation>%1 的最小值 %2 大于其最大值 %3。</translation>
    </message>
    <message>
        <source>A weight is from 0 to 1e18, not %1.</source>
        <translation>权重应在 0 到 1e18 之间，不能是 %1。</translation>
    </message>
    <message>
        <source>%1 needs values to choose from, as in of: [a, b].</source>
        <translation>%1 需要候选值，如 of: [a, b]。</translation>
    </message>
    <message>
        <source>%1 is an int, so its pattern must give 1 to 18 digits.</source>
        <translation>%1 是 int，所以它的模式必须生成 1 到 18 位数字。</translation>
    </message>
    <message>
        <source>%1 is derived, so it needs a template.</source>
        <translation>%1 是派生字段，需要模板。</translation>
    </message>
    <message>
        <source>This template gives bytes. Make %1 a bytes field, or end each part with hex.</source>
        <translation>此模板生成的是字节。请把 %1 改为 bytes 字段，或让每个片段以 hex 结尾。</translation>
    </message>
    <message>
        <source>%1 is too small: the least is %2.</source>
        <translation>%1 太小：最小为 %2。</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2.</source>
        <translation>%1 超过了上限 %2。</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 出现了两次。</translation>
    </message>
    <message>
        <source>A column is family:qualifier, as in d:name.</source>
        <translation>列应写作“列族:列限定符”，如 d:name。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>For whoever reads the design.</source>
        <translation>写给阅读此设计的人。</translation>
    </message>
    <message>
        <source>a namespace has 1 to 255 bytes of letters, digits and _, and is not zookeeper.</source>
        <translation>命名空间由 1 到 255 字节的字母、数字和 _ 组成，且不能是 zookeeper。</translation>
    </message>
    <message>
        <source>a table&apos;s name has only letters, digits, _, - and dots, does not start with - or a dot, and is not zookeeper.</source>
        <translation>表名只能含字母、数字、_、- 和点，不能以 - 或点开头，也不能是 zookeeper。</translation>
    </message>
    <message>
        <source>the name is over 255 bytes, too long for a folder, so create would hang.</source>
        <translation>名称超过 255 字节，无法用作文件夹名，create 会卡住。</translation>
    </message>
    <message>
        <source>a family&apos;s name has no colon, slash, backslash or control character, does not start with a dot, and is not recovered.edits.</source>
        <translation>列族名不能含冒号、斜杠、反斜杠或控制字符，不能以点开头，也不能是 recovered.edits。</translation>
    </message>
    <message>
        <source>a family&apos;s name has at most 127 bytes.</source>
        <translation>列族名最多 127 字节。</translation>
    </message>
    <message>
        <source>HBase cannot store an empty key or value, as in %1.</source>
        <translation>HBase 无法存储空的键或值，如 %1。</translation>
    </message>
    <message>
        <source>%1 would override the setting, unchecked. Set %2 instead.</source>
        <translation>%1 会不经检查就覆盖该设置。请改为设置 %2。</translation>
    </message>
    <message>
        <source>INDEX_BLOCK_ENCODING can abort a region server at the first flush.</source>
        <translation>INDEX_BLOCK_ENCODING 可能使 RegionServer 在第一次刷写时中止。</translation>
    </message>
    <message>
        <source>%1 takes %2; with anything else the regions never open.</source>
        <translation>%1 的值必须是%2，否则 Region 永远无法打开。</translation>
    </message>
    <message>
        <source>min_versions cannot be above versions.</source>
        <translation>min_versions 不能大于 versions。</translation>
    </message>
    <message>
        <source>ROWPREFIX_FIXED_LENGTH needs RowPrefixBloomFilter.prefix_length, from 1 to 32767, in the family&apos;s configuration.</source>
        <translation>ROWPREFIX_FIXED_LENGTH 需要在列族的 configuration 中设置 RowPrefixBloomFilter.prefix_length，取值 1 到 32767。</translation>
    </message>
    <message>
        <source>FIFO compaction needs a ttl, no min_versions, and hbase.hstore.blockingStoreFiles of at least 1000.</source>
        <translation>FIFO 合并要求设置 ttl、不设 min_versions，且 hbase.hstore.blockingStoreFiles 至少为 1000。</translation>
    </message>
    <message>
        <source>TIME_RANGE data tiering needs the DateTieredStoreEngine as hbase.hstore.engine.class.</source>
        <translation>TIME_RANGE 数据分层要求 hbase.hstore.engine.class 为 DateTieredStoreEngine。</translation>
    </message>
    <message>
        <source>%1 must be at least %2.</source>
        <translation>%1 不能小于 %2。</translation>
    </message>
    <message>
        <source>split_policy takes a class with its package. HBase&apos;s own are in org.apache.hadoop.hbase.regionserver.</source>
        <translation>split_policy 需要带包名的类名。HBase 自带的类在 org.apache.hadoop.hbase.regionserver 中。</translation>
    </message>
    <message>
        <source>the coprocessor %1 is not of the form jar|class|priority|args.</source>
        <translation>协处理器 %1 不符合 jar|class|priority|args 格式。</translation>
    </message>
    <message>
        <source>the coprocessor %1 is given twice.</source>
        <translation>协处理器 %1 出现了两次。</translation>
    </message>
    <message>
        <source>%1 would be set twice: metadata, configuration and coprocessors share one map.</source>
        <translation>%1 会被设置两次：metadata、configuration 和 coprocessors 共用一个映射。</translation>
    </message>
    <message>
        <source>one of its periods has the name of the table %1.</source>
        <translation>它某个周期的表与表 %1 同名。</translation>
    </message>
    <message>
        <source>its splits follow the row key, and it has none.</source>
        <translation>它的预分区取决于行键，但它没有行键。</translation>
    </message>
    <message>
        <source>a split key cannot be empty.</source>
        <translation>分区点不能为空。</translation>
    </message>
    <message>
        <source>the split key %1 is given twice.</source>
        <translation>分区点 %1 出现了两次。</translation>
    </message>
    <message>
        <source>a split key can have at most %1 bytes.</source>
        <translation>分区点最多 %1 字节。</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>表 %1</translation>
    </message>
    <message>
        <source>Namespace %1</source>
        <translation>命名空间 %1</translation>
    </message>
    <message>
        <source>the shell would take the property METHOD for a command.</source>
        <translation>shell 会把属性 METHOD 当作命令。</translation>
    </message>
    <message>
        <source>%1 must be a number above 0.</source>
        <translation>%1 必须是大于 0 的数。</translation>
    </message>
    <message>
        <source>Family %1 of %2</source>
        <translation>%2 的列族 %1</translation>
    </message>
    <message>
        <source>%1 needs HBase %2 or later, and the design is for %3.</source>
        <translation>%1 需要 HBase %2 或更高版本，而此设计面向 %3。</translation>
    </message>
    <message>
        <source>%1 is gone after HBase %2, and the design is for %3.</source>
        <translation>%1 在 HBase %2 之后已移除，而此设计面向 %3。</translation>
    </message>
    <message>
        <source>%1 can be at most %2.</source>
        <translation>%1 不能大于 %2。</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本数</translation>
    </message>
    <message>
        <source>How many values of each cell are kept.</source>
        <translation>每个单元格保留多少个值。</translation>
    </message>
    <message>
        <source>Time to live</source>
        <translation>存活时间</translation>
    </message>
    <message>
        <source>Cells older than this are deleted, as in 180d or 12h.</source>
        <translation>超过此时长的单元格会被删除，如 180d 或 12h。</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>压缩</translation>
    </message>
    <message>
        <source>The codec for store files. Only GZ needs nothing installed on the cluster.</source>
        <translation>存储文件的压缩算法。只有 GZ 无需在集群上另行安装。</translation>
    </message>
    <message>
        <source>Block encoding</source>
        <translation>块编码</translation>
    </message>
    <message>
        <source>Stores what neighbouring keys share only once. It helps long keys most.</source>
        <translation>相邻键的相同部分只存一次。键越长，效果越好。</translation>
    </message>
    <message>
        <source>Bloom filter</source>
        <translation>布隆过滤器</translation>
    </message>
    <message>
        <source>Lets a get skip files that cannot hold its row.</source>
        <translation>让 Get 跳过不可能含有目标行的文件。</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>块大小</translation>
    </message>
    <message>
        <source>The unit of reading: smaller suits gets, larger suits scans.</source>
        <translation>读取的单位：小的适合 Get，大的适合 Scan。</translation>
    </message>
    <message>
        <source>Minimum versions</source>
        <translation>最少版本数</translation>
    </message>
    <message>
        <source>Versions that are kept even past their time to live.</source>
        <translation>即使超过存活时间也保留的版本数。</translation>
    </message>
    <message>
        <source>Keep deleted cells</source>
        <translation>保留已删除单元格</translation>
    </message>
    <message>
        <source>Whether reads of the past still see cells that were deleted.</source>
        <translation>读取历史数据时是否仍能看到已删除的单元格。</translation>
    </message>
    <message>
        <source>New version behaviour</source>
        <translation>新的版本行为</translation>
    </message>
    <message>
        <source>A delete does not hide later puts with older timestamps.</source>
        <translation>Delete 不会屏蔽之后写入但时间戳更早的 Put。</translation>
    </message>
    <message>
        <source>Replication scope</source>
        <translation>复制范围</translation>
    </message>
    <message>
        <source>1 sends edits to peer clusters; 0 keeps them here.</source>
        <translation>1 把修改发送到对端集群；0 只留在本集群。</translation>
    </message>
    <message>
        <source>Block cache</source>
        <translation>块缓存</translation>
    </message>
    <message>
        <source>Keeps blocks in memory once they are read.</source>
        <translation>把读过的块留在内存中。</translation>
    </message>
    <message>
        <source>In memory</source>
        <translation>常驻内存</translation>
    </message>
    <message>
        <source>Its blocks are the last to leave the block cache.</source>
        <translation>它的块最后才被逐出块缓存。</translation>
    </message>
    <message>
        <source>Cache data on write</source>
        <translation>写入时缓存数据</translation>
    </message>
    <message>
        <source>Caches data blocks as they are written.</source>
        <translation>写入数据块时即缓存。</translation>
    </message>
    <message>
        <source>Cache index on write</source>
        <translation>写入时缓存索引</translation>
    </message>
    <message>
        <source>Caches index blocks as they are written.</source>
        <translation>写入索引块时即缓存。</translation>
    </message>
    <message>
        <source>Cache blooms on write</source>
        <translation>写入时缓存布隆块</translation>
    </message>
    <message>
        <source>Caches bloom blocks as they are written.</source>
        <translation>写入布隆过滤器块时即缓存。</translation>
    </message>
    <message>
        <source>Cache data in L1</source>
        <translation>在 L1 缓存数据</translation>
    </message>
    <message>
        <source>Keeps data blocks in the on-heap cache.</source>
        <translation>把数据块放在堆内缓存中。</translation>
    </message>
    <message>
        <source>Evict blocks on close</source>
        <translation>关闭时逐出块</translation>
    </message>
    <message>
        <source>Drops a file&apos;s blocks from the cache when it closes.</source>
        <translation>文件关闭时把它的块从缓存中清除。</translation>
    </message>
    <message>
        <source>Prefetch blocks on open</source>
        <translation>打开时预取块</translation>
    </message>
    <message>
        <source>Reads a file into the cache when it opens.</source>
        <translation>文件打开时把它读入缓存。</translation>
    </message>
    <message>
        <source>Compaction codec</source>
        <translation>合并压缩算法</translation>
    </message>
    <message>
        <source>The codec for compacted files, if it is to differ.</source>
        <translation>合并后文件的压缩算法，需要不同算法时设置。</translation>
    </message>
    <message>
        <source>Major compaction codec</source>
        <translation>Major 合并压缩算法</translation>
    </message>
    <message>
        <source>The codec for files from major compactions.</source>
        <translation>Major 合并所生成文件的压缩算法。</translation>
    </message>
    <message>
        <source>Minor compaction codec</source>
        <translation>Minor 合并压缩算法</translation>
    </message>
    <message>
        <source>The codec for files from minor compactions.</source>
        <translation>Minor 合并所生成文件的压缩算法。</translation>
    </message>
    <message>
        <source>Compress tags</source>
        <translation>压缩标签</translation>
    </message>
    <message>
        <source>Compresses cell tags where a block encoding is used.</source>
        <translation>使用块编码时压缩单元格标签。</translation>
    </message>
    <message>
        <source>In-memory compaction</source>
        <translation>内存合并</translation>
    </message>
    <message>
        <source>Compacts the memstore before it is flushed.</source>
        <translation>刷写前先合并 MemStore。</translation>
    </message>
    <message>
        <source>Medium objects (MOB)</source>
        <translation>中等对象（MOB）</translation>
    </message>
    <message>
        <source>Keeps large cells in files of their own, out of most compactions.</source>
        <translation>把大单元格存入单独的文件，不参与大多数合并。</translation>
    </message>
    <message>
        <source>MOB threshold</source>
        <translation>MOB 阈值</translation>
    </message>
    <message>
        <source>Cells larger than this are medium objects.</source>
        <translation>大于此值的单元格即为中等对象。</translation>
    </message>
    <message>
        <source>MOB partitions</source>
        <translation>MOB 分区</translation>
    </message>
    <message>
        <source>The period by which MOB files are compacted together.</source>
        <translation>MOB 文件按此周期归在一起合并。</translation>
    </message>
    <message>
        <source>HDFS replicas</source>
        <translation>HDFS 副本数</translation>
    </message>
    <message>
        <source>Copies of each store file; 0 leaves it to the file system.</source>
        <translation>每个存储文件的副本数；0 表示由文件系统决定。</translation>
    </message>
    <message>
        <source>Storage policy</source>
        <translation>存储策略</translation>
    </message>
    <message>
        <source>The kind of HDFS storage for its files.</source>
        <translation>其文件使用的 HDFS 存储类型。</translation>
    </message>
    <message>
        <source>Encryption</source>
        <translation>加密</translation>
    </message>
    <message>
        <source>A cipher, such as AES. The cluster needs a key provider.</source>
        <translation>加密算法，如 AES。集群需要配置密钥提供程序。</translation>
    </message>
    <message>
        <source>Region size</source>
        <translation>Region 大小</translation>
    </message>
    <message>
        <source>A region splits by itself past this size.</source>
        <translation>Region 超过此大小会自动拆分。</translation>
    </message>
    <message>
        <source>Flush size</source>
        <translation>刷写大小</translation>
    </message>
    <message>
        <source>A region&apos;s memstore is written to disk at this size.</source>
        <translation>Region 的 MemStore 达到此大小时写入磁盘。</translation>
    </message>
    <message>
        <source>Durability</source>
        <translation>持久性</translation>
    </message>
    <message>
        <source>How far a write reaches the log before it is acknowledged.</source>
        <translation>写入得到确认前，日志要持久化到什么程度。</translation>
    </message>
    <message>
        <source>Split policy</source>
        <translation>拆分策略</translation>
    </message>
    <message>
        <source>The full name of the class that decides when a region splits.</source>
        <translation>决定 Region 何时拆分的类的全名。</translation>
    </message>
    <message>
        <source>Flush policy</source>
        <translation>刷写策略</translation>
    </message>
    <message>
        <source>The full name of the class that picks the families to flush.</source>
        <translation>决定刷写哪些列族的类的全名。</translation>
    </message>
    <message>
        <source>Read only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Refuses writes.</source>
        <translation>拒绝写入。</translation>
    </message>
    <message>
        <source>Compactions</source>
        <translation>文件合并</translation>
    </message>
    <message>
        <source>Whether store files are compacted.</source>
        <translation>是否合并存储文件。</translation>
    </message>
    <message>
        <source>Region splits</source>
        <translation>Region 拆分</translation>
    </message>
    <message>
        <source>Whether regions may split.</source>
        <translation>是否允许 Region 拆分。</translation>
    </message>
    <message>
        <source>Region merges</source>
        <translation>Region 合并</translation>
    </message>
    <message>
        <source>Whether regions may merge.</source>
        <translation>是否允许 Region 相互合并。</translation>
    </message>
    <message>
        <source>Normalizer</source>
        <translation>Normalizer</translation>
    </message>
    <message>
        <source>Splits and merges regions to even their sizes, which can undo a presplit.</source>
        <translation>通过拆分与合并使 Region 大小均匀，可能会破坏预分区。</translation>
    </message>
    <message>
        <source>Normalizer regions</source>
        <translation>Normalizer Region 数</translation>
    </message>
    <message>
        <source>The number of regions that the normalizer aims for.</source>
        <translation>Normalizer 的目标 Region 数。</translation>
    </message>
    <message>
        <source>Normalizer size (MB)</source>
        <translation>Normalizer 大小（MB）</translation>
    </message>
    <message>
        <source>The region size that the normalizer aims for, in MB.</source>
        <translation>Normalizer 的目标 Region 大小，单位为 MB。</translation>
    </message>
    <message>
        <source>Normalizer size, new name</source>
        <translation>Normalizer 大小（新名称）</translation>
    </message>
    <message>
        <source>The same size in MB, under the name that HBase 2.6 prefers.</source>
        <translation>同一个大小（MB），使用 HBase 2.6 推荐的名称。</translation>
    </message>
    <message>
        <source>Region replicas</source>
        <translation>Region 副本数</translation>
    </message>
    <message>
        <source>Copies of each region; the extra ones serve stale reads.</source>
        <translation>每个 Region 的副本数；额外的副本提供读取，但数据可能滞后。</translation>
    </message>
    <message>
        <source>Memstore replication</source>
        <translation>MemStore 复制</translation>
    </message>
    <message>
        <source>Sends unflushed writes to the replicas too.</source>
        <translation>把尚未刷写的写入也发送给副本。</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Regions of a higher priority are opened first.</source>
        <translation>优先级高的 Region 先打开。</translation>
    </message>
    <message>
        <source>Deferred log flush</source>
        <translation>延迟刷写日志</translation>
    </message>
    <message>
        <source>The old way to ask for ASYNC_WAL.</source>
        <translation>启用 ASYNC_WAL 的旧写法。</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>The user who owns the table.</source>
        <translation>拥有此表的用户。</translation>
    </message>
    <message>
        <source>Erasure coding</source>
        <translation>纠删码</translation>
    </message>
    <message>
        <source>An HDFS policy, such as RS-6-3-1024k.</source>
        <translation>HDFS 策略，如 RS-6-3-1024k。</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Keys of hbase-site.xml, to override here.</source>
        <translation>要在此覆盖的 hbase-site.xml 配置项。</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>Keys and values that HBase keeps with the schema.</source>
        <translation>HBase 随表结构一起保存的键和值。</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>分区方式</translation>
    </message>
    <message>
        <source>How the split points are chosen.</source>
        <translation>如何选取分区点。</translation>
    </message>
    <message>
        <source>First split key</source>
        <translation>首个分区点</translation>
    </message>
    <message>
        <source>Where the range starts. \xNN is a byte.</source>
        <translation>范围的起点。\xNN 表示一个字节。</translation>
    </message>
    <message>
        <source>Last split key</source>
        <translation>末个分区点</translation>
    </message>
    <message>
        <source>Where the range ends.</source>
        <translation>范围的终点。</translation>
    </message>
    <message>
        <source>How many regions to make. With buckets it may be left out, for one a bucket.</source>
        <translation>要创建多少个 Region。使用 buckets 时可不填，即每桶一个。</translation>
    </message>
    <message>
        <source>a method other than none and keys</source>
        <translation>none 和 keys 以外的 method</translation>
    </message>
    <message>
        <source>Split keys</source>
        <translation>分区点</translation>
    </message>
    <message>
        <source>Each starts a region. \xNN is a byte.</source>
        <translation>每个分区点是一个 Region 的起点。\xNN 表示一个字节。</translation>
    </message>
    <message>
        <source>Rows a day</source>
        <translation>每日行数</translation>
    </message>
    <message>
        <source>The real traffic: writes to the table each day.</source>
        <translation>实际流量：每天对该表的写入次数。</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>开始日期</translation>
    </message>
    <message>
        <source>When the first row arrives.</source>
        <translation>第一行到达的时间。</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>天数</translation>
    </message>
    <message>
        <source>How long the traffic lasts.</source>
        <translation>流量持续多久。</translation>
    </message>
    <message>
        <source>Sample file</source>
        <translation>样本文件</translation>
    </message>
    <message>
        <source>A CSV, TSV or JSON Lines file of real rows, to use instead of generated ones.</source>
        <translation>含真实数据行的 CSV、TSV 或 JSON Lines 文件，用来代替生成的行。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Arrival order</source>
        <translation>到达顺序</translation>
    </message>
    <message>
        <source>The field by which the file&apos;s rows arrive.</source>
        <translation>文件中的行按哪个字段的顺序到达。</translation>
    </message>
    <message>
        <source>file order</source>
        <translation>文件中的顺序</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>The file&apos;s encoding if it is not Unicode, such as GB18030 or windows-1252.</source>
        <translation>文件不是 Unicode 时所用的编码，如 GB18030 或 windows-1252。</translation>
    </message>
    <message>
        <source>Rows to simulate</source>
        <translation>模拟行数</translation>
    </message>
    <message>
        <source>More rows give finer estimates and take longer. It thins a large file.</source>
        <translation>行数越多，估算越精细，耗时也越长。大文件会按此抽样。</translation>
    </message>
    <message>
        <source>100000, or the whole file</source>
        <translation>100000，或整个文件</translation>
    </message>
    <message>
        <source>Another seed gives another sample.</source>
        <translation>换一个种子会得到不同的样本。</translation>
    </message>
    <message>
        <source>Days to plan for</source>
        <translation>规划天数</translation>
    </message>
    <message>
        <source>How long writes add up, if no time to live ends them sooner.</source>
        <translation>写入的数据累积多久（若未因存活时间而提前过期）。</translation>
    </message>
    <message>
        <source>the TTL, or the workload</source>
        <translation>TTL，或负载的天数</translation>
    </message>
    <message>
        <source>Compression ratio</source>
        <translation>压缩比</translation>
    </message>
    <message>
        <source>How many times smaller a family with a codec becomes.</source>
        <translation>启用压缩的列族压缩前后的大小之比。</translation>
    </message>
    <message>
        <source>HDFS copies</source>
        <translation>HDFS 副本数</translation>
    </message>
    <message>
        <source>How often the file system stores each byte.</source>
        <translation>文件系统把每个字节存几份。</translation>
    </message>
    <message>
        <source>New table every</source>
        <translation>分表周期</translation>
    </message>
    <message>
        <source>Makes a table for each period, as in orders_202701.</source>
        <translation>每个周期建一张表，如 orders_202701。</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>By</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>The time field that picks a row&apos;s period.</source>
        <translation>决定一行属于哪个周期的时间字段。</translation>
    </message>
    <message>
        <source>Accepted findings</source>
        <translation>已接受的诊断</translation>
    </message>
    <message>
        <source>Rules that are not to fail a check, each with your reason.</source>
        <translation>不会导致检查失败的规则，每条附上你的理由。</translation>
    </message>
    <message>
        <source>It is stored in every cell, so keep it short.</source>
        <translation>每个单元格都会存储它，所以要尽量短。</translation>
    </message>
    <message>
        <source>As in orders, or with a namespace pay:orders.</source>
        <translation>如 orders，或带命名空间的 pay:orders。</translation>
    </message>
    <message>
        <source>Row key</source>
        <translation>行键</translation>
    </message>
    <message>
        <source>The template that makes each row&apos;s key.</source>
        <translation>生成每行行键的模板。</translation>
    </message>
    <message>
        <source>Coprocessors</source>
        <translation>协处理器</translation>
    </message>
    <message>
        <source>Each as jar|class|priority|args. The least is |org.example.Observer||</source>
        <translation>每项写作 jar|class|priority|args。最简形式为 |org.example.Observer||</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>唯一标识</translation>
    </message>
    <message>
        <source>The fields that make two rows the same record, so that a repeat is an update.</source>
        <translation>这些字段相同的两行是同一条记录，重复写入即为更新。</translation>
    </message>
    <message>
        <source>every row is a new record</source>
        <translation>每行都是新记录</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>包含字段</translation>
    </message>
    <message>
        <source>Fields to copy into the index, beside the data row&apos;s key.</source>
        <translation>除数据行的行键外，还要复制到索引中的字段。</translation>
    </message>
    <message>
        <source>What the reader wants.</source>
        <translation>读取方想要什么。</translation>
    </message>
    <message>
        <source>Known fields</source>
        <translation>已知字段</translation>
    </message>
    <message>
        <source>The fields whose values the reader knows.</source>
        <translation>读取方已知其值的字段。</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>The field of which the reader wants a range.</source>
        <translation>读取方要按范围查询的字段。</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>跨度</translation>
    </message>
    <message>
        <source>How wide the range is: a duration for a time, or else a number.</source>
        <translation>范围有多宽：时间字段填时长，其他填数字。</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>The field by which the rows must be sorted.</source>
        <translation>结果行必须按此字段排序。</translation>
    </message>
    <message>
        <source>Descending</source>
        <translation>降序</translation>
    </message>
    <message>
        <source>The greatest comes first.</source>
        <translation>最大的排在最前。</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>行数上限</translation>
    </message>
    <message>
        <source>The most rows that the reader wants.</source>
        <translation>读取方最多需要的行数。</translation>
    </message>
    <message>
        <source>Give a count such as {3} or {1,8}, or write \%1 for the character.</source>
        <translation>请给出次数，如 {3} 或 {1,8}；要表示该字符本身，请写 \%1。</translation>
    </message>
    <message>
        <source>A pattern can give at most %1 characters.</source>
        <translation>一个模式最多生成 %1 个字符。</translation>
    </message>
    <message>
        <source>In a pattern a backslash stands before punctuation, or makes \d.</source>
        <translation>在模式中，反斜杠只能放在标点前，或写成 \d。</translation>
    </message>
    <message>
        <source>A pattern&apos;s classes can hold at most %1 characters.</source>
        <translation>一个模式的字符类最多包含 %1 个字符。</translation>
    </message>
    <message>
        <source>Write \%1 for this character.</source>
        <translation>这个字符请写成 \%1。</translation>
    </message>
    <message>
        <source>This range runs backwards.</source>
        <translation>这个范围的起止写反了。</translation>
    </message>
    <message>
        <source>A class lists the characters that it has; [^...] is not supported.</source>
        <translation>字符类要列出它包含的字符；不支持 [^...]。</translation>
    </message>
    <message>
        <source>A class is written like [a-z0-9].</source>
        <translation>字符类的写法如 [a-z0-9]。</translation>
    </message>
    <message>
        <source>A count is written like {3} or {1,8}.</source>
        <translation>次数的写法如 {3} 或 {1,8}。</translation>
    </message>
    <message>
        <source>A workload starts on a date such as 2027-01-01.</source>
        <translation>负载的起点应是日期，如 2027-01-01。</translation>
    </message>
    <message>
        <source>Rollover needs times in the years 1000 to 9999.</source>
        <translation>按时间分表要求时间在 1000 年到 9999 年之间。</translation>
    </message>
    <message>
        <source>Times from %1 to %2 need more than the limit of %3 tables. Choose a longer period.</source>
        <translation>从 %1 到 %2 所需的表超过了 %3 张的上限。请选择更长的周期。</translation>
    </message>
    <message>
        <source>Splitting by %1 needs a number of regions.</source>
        <translation>按 %1 分区需要指定 Region 数。</translation>
    </message>
    <message>
        <source>Splitting by range needs a start and an end.</source>
        <translation>按 range 分区需要指定起点和终点。</translation>
    </message>
    <message>
        <source>%1 needs at least one family.</source>
        <translation>%1 至少需要一个列族。</translation>
    </message>
    <message>
        <source>A field needs a name.</source>
        <translation>字段需要名称。</translation>
    </message>
    <message>
        <source>A query needs a name.</source>
        <translation>查询需要名称。</translation>
    </message>
    <message>
        <source>There is already a query %1.</source>
        <translation>查询 %1 已存在。</translation>
    </message>
    <message>
        <source>A family needs a name.</source>
        <translation>列族需要名称。</translation>
    </message>
    <message>
        <source>There is already a family %1.</source>
        <translation>列族 %1 已存在。</translation>
    </message>
    <message>
        <source>A field&apos;s name has only letters, digits and _, unlike %1.</source>
        <translation>字段名只能包含字母、数字和 _，%1 不符合。</translation>
    </message>
    <message>
        <source>%1 is stored in the family %2, which the table does not have.%3</source>
        <translation>%1 存放在列族 %2 中，但表里没有这个列族。%3</translation>
    </message>
    <message>
        <source>%1 values cannot fill %2, whose type is %3. Make it text or bytes.</source>
        <translation>%1 生成的值不能填入类型为 %3 的 %2。请把类型改为 text 或 bytes。</translation>
    </message>
    <message>
        <source>A snowflake worker makes 4,096 ids a millisecond, so this rate needs more workers.</source>
        <translation>一个 snowflake worker 每毫秒生成 4,096 个 ID，这个速率需要更多 worker。</translation>
    </message>
    <message>
        <source>%1 depends on itself, through template or per.</source>
        <translation>%1 通过 template 或 per 依赖了自身。</translation>
    </message>
    <message>
        <source>%1 is made from more than the limit of %2 values.</source>
        <translation>生成 %1 所用的值超过了 %2 个的上限。</translation>
    </message>
    <message>
        <source>Rows arrive in the order of a time or an int from the file, which %1 is not.</source>
        <translation>行的到达顺序要由文件中的 time 或 int 字段决定，而 %1 不是这样的字段。</translation>
    </message>
    <message>
        <source>Rollover needs a time field to go by.</source>
        <translation>按时间分表需要指定一个时间字段。</translation>
    </message>
    <message>
        <source>Rollover goes by a time field, which %1 is not.</source>
        <translation>按时间分表要依据时间字段，而 %1 不是。</translation>
    </message>
    <message>
        <source>A span is more than 0.</source>
        <translation>跨度必须大于 0。</translation>
    </message>
    <message>
        <source>encryption_key is a secret, and specs are shared. Set encryption alone, and HBase makes the key.</source>
        <translation>encryption_key 是机密，而设计文件会被共享。只设置 encryption 即可，HBase 会生成密钥。</translation>
    </message>
    <message>
        <source>A namespace needs a name.</source>
        <translation>命名空间需要名称。</translation>
    </message>
    <message>
        <source>There is already a namespace %1.</source>
        <translation>命名空间 %1 已存在。</translation>
    </message>
    <message>
        <source>A table needs a name.</source>
        <translation>表需要名称。</translation>
    </message>
    <message>
        <source>There is already a table %1.</source>
        <translation>表 %1 已存在。</translation>
    </message>
    <message>
        <source>%1 rows: %2% of all, %3× a fair share</source>
        <translation>%1 行：占总数的 %2%，平均份额的 %3 倍</translation>
    </message>
    <message>
        <source>%1 sample rows: about %2% of all, %3× a fair share</source>
        <translation>%1 行样本：约占总数的 %2%，平均份额的 %3 倍</translation>
    </message>
    <message>
        <source>%1: rows per server</source>
        <translation>%1：各服务器行数</translation>
    </message>
    <message>
        <source>%1: rows per region</source>
        <translation>%1：各 Region 行数</translation>
    </message>
    <message>
        <source>Server %1</source>
        <translation>服务器 %1</translation>
    </message>
    <message>
        <source>Region 1, which holds every key</source>
        <translation>Region 1，包含所有行键</translation>
    </message>
    <message>
        <source>Region 1, before %1</source>
        <translation>Region 1，%1 之前</translation>
    </message>
    <message>
        <source>Region %1, from %2 on</source>
        <translation>Region %1，从 %2 起</translation>
    </message>
    <message>
        <source>Region %1, from %2 up to %3</source>
        <translation>Region %1，从 %2 到 %3 之前</translation>
    </message>
    <message>
        <source>No presplit</source>
        <translation>不预分区</translation>
    </message>
    <message>
        <source>One region, until HBase splits it by itself.</source>
        <translation>只有一个 Region，直到 HBase 自动分裂。</translation>
    </message>
    <message>
        <source>Buckets</source>
        <translation>分桶</translation>
    </message>
    <message>
        <source>On the values that the key&apos;s first part can take.</source>
        <translation>按行键第一个片段的可能取值分区。</translation>
    </message>
    <message>
        <source>Sample quantiles</source>
        <translation>样本分位数</translation>
    </message>
    <message>
        <source>So that each region gets the same share of the sample.</source>
        <translation>让每个 Region 分到同样多的样本。</translation>
    </message>
    <message>
        <source>Hex text</source>
        <translation>十六进制文本</translation>
    </message>
    <message>
        <source>HexStringSplit, for keys that start with lower-case hex digits.</source>
        <translation>HexStringSplit，适用于以小写十六进制数字开头的行键。</translation>
    </message>
    <message>
        <source>Decimal text</source>
        <translation>十进制文本</translation>
    </message>
    <message>
        <source>DecimalStringSplit, for keys that start with digits.</source>
        <translation>DecimalStringSplit，适用于以数字开头的行键。</translation>
    </message>
    <message>
        <source>Uniform bytes</source>
        <translation>均匀字节</translation>
    </message>
    <message>
        <source>UniformSplit, for keys that start with raw hash bytes.</source>
        <translation>UniformSplit，适用于以原始哈希字节开头的行键。</translation>
    </message>
    <message>
        <source>Even steps between two keys, as Admin.createTable makes them.</source>
        <translation>在两个键之间等距划分，与 Admin.createTable 的做法相同。</translation>
    </message>
    <message>
        <source>Listed keys</source>
        <translation>手动指定</translation>
    </message>
    <message>
        <source>Split keys that you give.</source>
        <translation>由你给出分区点。</translation>
    </message>
    <message>
        <source>Add Namespace</source>
        <translation>添加命名空间</translation>
    </message>
    <message>
        <source>Add Table</source>
        <translation>添加表</translation>
    </message>
    <message>
        <source>Add Index</source>
        <translation>添加索引</translation>
    </message>
    <message>
        <source>Add Family</source>
        <translation>添加列族</translation>
    </message>
    <message>
        <source>Add Field</source>
        <translation>添加字段</translation>
    </message>
    <message>
        <source>Add Query</source>
        <translation>添加查询</translation>
    </message>
    <message>
        <source>The design has changed meanwhile. Try again.</source>
        <translation>设计在此期间已改变。请重试。</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>The parts of row keys that used %1 were deleted with it.</source>
        <translation>行键中用到 %1 的片段已一并删除。</translation>
    </message>
    <message>
        <source>The columns of %1 moved to the family %2.</source>
        <translation>%1 的列已移到列族 %2。</translation>
    </message>
    <message>
        <source>The tables of %1 were deleted with it.</source>
        <translation>%1 中的表已一并删除。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>A namespace needs a name, without a colon.</source>
        <translation>命名空间需要名称，且不能含冒号。</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置 %1</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Fields are what a key is made of. Add one with +.</source>
        <translation>行键由字段组成。点击 + 添加一个。</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>A query says what a reader knows and wants. Add one with +, and see what it costs under this key.</source>
        <translation>查询描述读取方已知什么、想要什么。点击 + 添加一个，看看它在这个行键下的开销。</translation>
    </message>
    <message>
        <source>This index has the usual family, i, with its table&apos;s compression and longest time to live. Add a family with + to set your own.</source>
        <translation>这个索引使用默认列族 i，沿用所属表的压缩方式和最长的 TTL。要自行设置，点击 + 添加列族。</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假设条件</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Choose a File of Real Rows…</source>
        <translation>选择真实数据文件…</translation>
    </message>
    <message>
        <source>Rollover</source>
        <translation>按时间分表</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>default (%1)</source>
        <translation>默认（%1）</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>1 region</source>
        <translation>1 个 Region</translation>
    </message>
    <message>
        <source>%1 regions, split at %2</source>
        <translation>%1 个 Region，分区点为 %2</translation>
    </message>
    <message>
        <source>Family %1</source>
        <translation>列族 %1</translation>
    </message>
    <message>
        <source>Fields: %1</source>
        <translation>字段：%1</translation>
    </message>
    <message>
        <source>Queries: %1</source>
        <translation>查询：%1</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>列族</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>This design has no tables yet</source>
        <translation>这个设计还没有表</translation>
    </message>
    <message>
        <source>Add a Table</source>
        <translation>添加表</translation>
    </message>
    <message>
        <source>Start from a CSV File…</source>
        <translation>从 CSV 文件开始…</translation>
    </message>
    <message>
        <source>Import Existing Tables…</source>
        <translation>导入现有的表…</translation>
    </message>
    <message>
        <source>A new table comes with a family, some fields and a key that works.</source>
        <translation>新表自带一个列族、几个字段和一个可用的行键。</translation>
    </message>
    <message>
        <source>Rowsmith specs (*.yaml *.yml)</source>
        <translation>Rowsmith 设计文件 (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Row key templates</source>
        <translation>行键模板</translation>
    </message>
    <message>
        <source>The spec</source>
        <translation>设计文件</translation>
    </message>
    <message>
        <source>Sample data</source>
        <translation>样本数据</translation>
    </message>
    <message>
        <source>The analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Findings and fixes</source>
        <translation>诊断与修复</translation>
    </message>
    <message>
        <source>Sizing</source>
        <translation>容量估算</translation>
    </message>
    <message>
        <source>Exports</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>The command line</source>
        <translation>命令行</translation>
    </message>
    <message>
        <source>Rowsmith Manual</source>
        <translation>Rowsmith 手册</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>About Rowsmith</source>
        <translation>关于 Rowsmith</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Rowsmith %1&lt;/h3&gt;&lt;p&gt;A schema designer for Apache HBase.&lt;/p&gt;&lt;p&gt;It is free software under the GNU General Public License, version 3, and comes with no warranty. What you design and export with it is yours.&lt;/p&gt;&lt;p&gt;The icons are Bootstrap Icons (MIT). The flights example holds on-time records of the U.S. Bureau of Transportation Statistics, as sampled by the vega-datasets project.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Rowsmith %1&lt;/h3&gt;&lt;p&gt;Apache HBase 表结构设计工具。&lt;/p&gt;&lt;p&gt;本软件是自由软件，依据 GNU 通用公共许可证第 3 版发布，不提供任何担保。你用它设计和导出的内容归你所有。&lt;/p&gt;&lt;p&gt;图标来自 Bootstrap Icons（MIT）。flights 示例包含美国交通统计局的航班准点记录，由 vega-datasets 项目抽样。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Start over from these fields: replace the table&apos;s fields, key, indexes and queries</source>
        <translation>用这些字段重新开始：替换表的字段、行键、索引和查询</translation>
    </message>
    <message>
        <source>Fields of %1</source>
        <translation>%1 的字段</translation>
    </message>
    <message>
        <source>Unicode (UTF-8 or UTF-16)</source>
        <translation>Unicode（UTF-8 或 UTF-16）</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>First values</source>
        <translation>前几个值</translation>
    </message>
    <message>
        <source>Use This File</source>
        <translation>使用此文件</translation>
    </message>
    <message>
        <source>Untick the columns that the table will not hold.</source>
        <translation>取消勾选不存入表的列。</translation>
    </message>
    <message>
        <source>The first row looks like data, and would be left out. If the file has no header, add one.</source>
        <translation>第一行看起来是数据，但会被略去。如果文件没有表头，请加上。</translation>
    </message>
    <message>
        <source>Type of %1</source>
        <translation>%1 的类型</translation>
    </message>
    <message>
        <source>time, day first</source>
        <translation>time，日在前</translation>
    </message>
    <message>
        <source>time, month first</source>
        <translation>time，月在前</translation>
    </message>
    <message>
        <source>The first rows do not tell whether %1 has the day or the month first. Choose it as the type.</source>
        <translation>从前几行看不出 %1 是日在前还是月在前。请在类型中选择。</translation>
    </message>
    <message>
        <source>Use Sample File</source>
        <translation>使用样本文件</translation>
    </message>
    <message>
        <source>Tick at least one column.</source>
        <translation>请至少勾选一列。</translation>
    </message>
    <message>
        <source>The tables have over the limit of %1 regions in all. Choose fewer regions or periods.</source>
        <translation>各表的 Region 总数超过了 %1 的上限。请减少 Region 数或周期数。</translation>
    </message>
    <message>
        <source>The key&apos;s steps make %1 of one row, and a key has at most %2 bytes.</source>
        <translation>行键的步骤会为一行生成 %1，而行键最长只有 %2 字节。</translation>
    </message>
    <message>
        <source>There is not enough memory for this. Simulate fewer rows or regions.</source>
        <translation>内存不足。请减少模拟的行数或 Region 数。</translation>
    </message>
    <message>
        <source>With its aliases, the file is over the limit of %1.</source>
        <translation>展开别名后，文件超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>Most of them have %1 = %2, and one value stays in one region however it is hashed. Put a bucket of another field first, or split within that value.</source>
        <translation>其中大多数的 %1 = %2，而同一个值无论怎样哈希都落在同一个 Region。请在最前面加上按另一个字段计算的桶，或在这个值的内部再分区。</translation>
    </message>
</context>
<context>
    <name>rowsmith::Advisor</name>
    <message>
        <source>No findings</source>
        <translation>未发现问题</translation>
    </message>
</context>
<context>
    <name>rowsmith::BarChart</name>
    <message>
        <source>fair share</source>
        <translation>平均份额</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>empty in the sample</source>
        <translation>样本中为空</translation>
    </message>
    <message>
        <source>overloaded</source>
        <translation>过载</translation>
    </message>
    <message>
        <source>hot now</source>
        <translation>当前热点</translation>
    </message>
    <message>
        <source>read by the query</source>
        <translation>被查询读取</translation>
    </message>
    <message>
        <source>Fullest of each %1</source>
        <translation>每 %1 个中取最满的</translation>
    </message>
    <message>
        <source>%1 to %2, of which %3 empty. The fullest:
%4</source>
        <translation>%1 到 %2，其中 %3 个为空。最满的：
%4</translation>
    </message>
</context>
<context>
    <name>rowsmith::Card</name>
    <message>
        <source>as it is</source>
        <translation>原样</translation>
    </message>
    <message>
        <source> · %1 B</source>
        <translation> · %1 B</translation>
    </message>
    <message>
        <source>Drag or press Ctrl+Left or Ctrl+Right to move it, Delete to remove it.</source>
        <translation>拖动或按 Ctrl+Left、Ctrl+Right 移动，按 Delete 移除。</translation>
    </message>
</context>
<context>
    <name>rowsmith::CardStrip</name>
    <message>
        <source>Add a part</source>
        <translation>添加片段</translation>
    </message>
    <message>
        <source>+ Add part</source>
        <translation>+ 添加片段</translation>
    </message>
    <message>
        <source>  This table has no row key yet. Drag a field or a recipe here, or click one.</source>
        <translation>  这张表还没有行键。把字段或常用写法拖到这里，或直接点击。</translation>
    </message>
    <message>
        <source>Move Left</source>
        <translation>左移</translation>
    </message>
    <message>
        <source>Move Right</source>
        <translation>右移</translation>
    </message>
    <message>
        <source>Add Separator After</source>
        <translation>在后面添加分隔符</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>rowsmith::ChangesPanel</name>
    <message>
        <source>Compared with</source>
        <translation>对比对象</translation>
    </message>
    <message>
        <source>Pasted describe Output…</source>
        <translation>粘贴的 describe 输出…</translation>
    </message>
    <message>
        <source>An Older Spec or Script…</source>
        <translation>旧的设计文件或脚本…</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>选择对比对象</translation>
    </message>
    <message>
        <source>Specs, scripts and output (*.yaml *.yml *.rb *.txt)</source>
        <translation>设计文件、脚本和输出 (*.yaml *.yml *.rb *.txt)</translation>
    </message>
    <message>
        <source>The Saved File</source>
        <translation>已保存的文件</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>选择对比对象</translation>
    </message>
    <message>
        <source>What does the cluster have now?</source>
        <translation>集群上现在有什么？</translation>
    </message>
    <message>
        <source>Compare the design with it, and get the create and alter commands between them. Whatever would delete data is listed first.</source>
        <translation>把设计与集群现状对比，得到所需的 create 和 alter 命令。会删除数据的操作列在最前面。</translation>
    </message>
    <message>
        <source>%1, as saved by %2</source>
        <translation>%1，截至 %2 保存的版本</translation>
    </message>
    <message>
        <source>pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
</context>
<context>
    <name>rowsmith::ChipRow</name>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
</context>
<context>
    <name>rowsmith::CodePanel</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Only the start is shown. Copy and Export give all of it.</source>
        <translation>只显示了开头。“复制”和“导出”会给出全部内容。</translation>
    </message>
</context>
<context>
    <name>rowsmith::ComparePanel</name>
    <message>
        <source>&amp;Compare Keys</source>
        <translation>对比行键(&amp;C)</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Pin this key, edit on, and see both side by side.</source>
        <translation>固定这个行键，继续编辑，并排查看两者。</translation>
    </message>
    <message>
        <source>The analysis was cancelled.</source>
        <translation>分析已取消。</translation>
    </message>
    <message>
        <source>Keep Pinned Key</source>
        <translation>保留固定的行键</translation>
    </message>
</context>
<context>
    <name>rowsmith::CompareSide</name>
    <message>
        <source>Keep: %1</source>
        <translation>保留：%1</translation>
    </message>
    <message>
        <source>Keep This</source>
        <translation>保留这个</translation>
    </message>
    <message>
        <source>Rows per region</source>
        <translation>各 Region 行数</translation>
    </message>
    <message>
        <source>%1 · fullest %2× · busiest %3 of writes</source>
        <translation>%1 · 最满 %2× · 最忙的占写入 %3</translation>
    </message>
    <message>
        <source>%1× read, requests: %2 · %3</source>
        <translation>读取 %1×，请求数：%2 · %3</translation>
    </message>
    <message>
        <source>No error or warning</source>
        <translation>没有错误或警告</translation>
    </message>
    <message>
        <source>Errors and warnings: %1</source>
        <translation>错误和警告：%1</translation>
    </message>
    <message>
        <source>It has no row key, or no rows.</source>
        <translation>没有行键，或没有数据行。</translation>
    </message>
</context>
<context>
    <name>rowsmith::Drafts</name>
    <message>
        <source>Unsaved work would not survive a crash. %1</source>
        <translation>未保存的修改在崩溃后将无法恢复。%1</translation>
    </message>
</context>
<context>
    <name>rowsmith::EditorArea</name>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Row key</source>
        <translation>行键</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>列族</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Sizing</source>
        <translation>容量估算</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
</context>
<context>
    <name>rowsmith::Exporter</name>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>导出 %1</translation>
    </message>
    <message>
        <source>Save Chart</source>
        <translation>保存图表</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 矢量图 (*.svg)</translation>
    </message>
    <message>
        <source>An export is still running. Wait for it, or cancel it in the status bar.</source>
        <translation>导出仍在进行。请等它完成，或在状态栏中取消。</translation>
    </message>
</context>
<context>
    <name>rowsmith::FigureTiles</name>
    <message>
        <source>Fullest region</source>
        <translation>最满的 Region</translation>
    </message>
    <message>
        <source>Its rows, as a multiple of an even share.</source>
        <translation>它的行数是平均份额的几倍。</translation>
    </message>
    <message>
        <source>Busiest region at a time</source>
        <translation>瞬时最忙的 Region</translation>
    </message>
    <message>
        <source>Its share of the writes of one moment. Bars can be even while one region after another takes every write.</source>
        <translation>它在某一时刻的写入中所占的比例。即使柱形很均匀，也可能是各个 Region 轮流承担全部写入。</translation>
    </message>
    <message>
        <source>Duplicate keys</source>
        <translation>重复行键</translation>
    </message>
    <message>
        <source>Simulated records that overwrite another.</source>
        <translation>覆盖了其他记录的模拟记录。</translation>
    </message>
    <message>
        <source>Key length</source>
        <translation>行键长度</translation>
    </message>
    <message>
        <source>The key is stored again in every cell.</source>
        <translation>每个单元格都会再存一份行键。</translation>
    </message>
    <message>
        <source>%1× fair</source>
        <translation>%1× 平均</translation>
    </message>
    <message>
        <source>%1 of writes</source>
        <translation>写入占比 %1</translation>
    </message>
</context>
<context>
    <name>rowsmith::FileActions</name>
    <message>
        <source>&amp;New…</source>
        <translation>新建(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Use &amp;Sample File…</source>
        <translation>使用样本文件(&amp;S)…</translation>
    </message>
    <message>
        <source>Choose a File of Real Rows</source>
        <translation>选择真实数据文件</translation>
    </message>
    <message>
        <source>CSV, TSV and JSON Lines (*.csv *.tsv *.jsonl *.ndjson *.json *.txt)</source>
        <translation>CSV、TSV 和 JSON Lines (*.csv *.tsv *.jsonl *.ndjson *.json *.txt)</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>&amp;Paste DDL or describe Output…</source>
        <translation>粘贴 DDL 或 describe 输出(&amp;P)…</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>没有最近打开的文件</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>The design, as it stands here, is not saved. Save it?</source>
        <translation>当前的设计尚未保存。要保存吗？</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>The file has changed on disk since it was opened. Replace those changes with yours?</source>
        <translation>文件打开后，磁盘上的内容已改变。要用你的修改覆盖那些改动吗？</translation>
    </message>
</context>
<context>
    <name>rowsmith::FindingCard</name>
    <message>
        <source>Go to the cause</source>
        <translation>转到问题根源</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Accepted: %1</source>
        <translation>已接受：%1</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>取消接受</translation>
    </message>
    <message>
        <source>Accept…</source>
        <translation>接受…</translation>
    </message>
    <message>
        <source>. </source>
        <translation>。</translation>
    </message>
    <message>
        <source>What follows from it (%1)</source>
        <translation>连带问题（%1）</translation>
    </message>
    <message>
        <source>%1
But then: %2</source>
        <translation>%1
代价：%2</translation>
    </message>
</context>
<context>
    <name>rowsmith::FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>errors: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>warnings: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>advice: %1</source>
        <translation>建议：%1</translation>
    </message>
    <message>
        <source>None. This key spreads its rows and its writes, and keeps records apart.</source>
        <translation>没有问题。这个行键能分散行和写入，记录也不会互相覆盖。</translation>
    </message>
    <message>
        <source>Accept a Finding</source>
        <translation>接受诊断</translation>
    </message>
    <message>
        <source>Why is %1 acceptable here? The reason is saved in the spec, and check passes.</source>
        <translation>为什么这里可以接受 %1？理由会保存在设计文件中，check 也会通过。</translation>
    </message>
    <message>
        <source>The design has changed meanwhile. Try again.</source>
        <translation>设计在此期间已改变。请重试。</translation>
    </message>
    <message>
        <source>Reopen Finding</source>
        <translation>取消接受诊断</translation>
    </message>
    <message>
        <source>Accept Finding</source>
        <translation>接受诊断</translation>
    </message>
</context>
<context>
    <name>rowsmith::FoundView</name>
    <message>
        <source>Namespace %1</source>
        <translation>命名空间 %1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
</context>
<context>
    <name>rowsmith::Gallery</name>
    <message>
        <source>Designs to start from</source>
        <translation>可作为起点的设计</translation>
    </message>
    <message>
        <source>New Design</source>
        <translation>新建设计</translation>
    </message>
    <message>
        <source>Empty design</source>
        <translation>空白设计</translation>
    </message>
    <message>
        <source>No tables yet. Add one, start from a file of rows, or import what you have.</source>
        <translation>还没有表。可以添加一张表、从数据文件开始，或导入现有的表。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
</context>
<context>
    <name>rowsmith::Heatmap</name>
    <message>
        <source>Writes over time</source>
        <translation>写入随时间的分布</translation>
    </message>
    <message>
        <source>Brightness is a region&apos;s share of one moment&apos;s writes, in multiples of a fair share.</source>
        <translation>亮度表示 Region 在某一时刻的写入占比，以平均份额的倍数计。</translation>
    </message>
    <message>
        <source>Region %1</source>
        <translation>Region %1</translation>
    </message>
    <message>
        <source>Regions %1 to %2</source>
        <translation>Region %1 到 %2</translation>
    </message>
    <message>
        <source>%1, at %2: %3× a fair share of the writes</source>
        <translation>%1，%2：写入为平均份额的 %3 倍</translation>
    </message>
    <message>
        <source>%1: writes over time</source>
        <translation>%1：写入随时间的分布</translation>
    </message>
</context>
<context>
    <name>rowsmith::ImportDialog</name>
    <message>
        <source>Texts</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>识别结果</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Import into</source>
        <translation>导入到</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>选择对比对象</translation>
    </message>
    <message>
        <source>Into this design, for HBase %1</source>
        <translation>导入当前设计，适用于 HBase %1</translation>
    </message>
    <message>
        <source>As a new design</source>
        <translation>作为新设计</translation>
    </message>
    <message>
        <source>Add a File…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Add a File</source>
        <translation>添加文件</translation>
    </message>
    <message>
        <source>Scripts and output (*.rb *.sql *.txt *.sh *.hbase *.ddl *.log)</source>
        <translation>脚本和输出 (*.rb *.sql *.txt *.sh *.hbase *.ddl *.log)</translation>
    </message>
    <message>
        <source>Nothing found yet</source>
        <translation>尚未找到内容</translation>
    </message>
    <message>
        <source>Tables found: %1</source>
        <translation>找到的表：%1</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>已略去：%1</translation>
    </message>
</context>
<context>
    <name>rowsmith::ItemListPage</name>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>rowsmith::KeyEditor</name>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>常用写法</translation>
    </message>
    <message>
        <source>Row key as text</source>
        <translation>行键的文本形式</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source># Literal</source>
        <translation># 常量</translation>
    </message>
    <message>
        <source>Fixed bytes, such as a separator.</source>
        <translation>固定的字节，如分隔符。</translation>
    </message>
    <message>
        <source>A field of type %1. Click to add it, or drag it into place.</source>
        <translation>%1 类型的字段。点击添加，或拖到所需位置。</translation>
    </message>
</context>
<context>
    <name>rowsmith::KeyModel</name>
    <message>
        <source>Add Part</source>
        <translation>添加片段</translation>
    </message>
    <message>
        <source>Move Part</source>
        <translation>移动片段</translation>
    </message>
    <message>
        <source>Remove Part</source>
        <translation>移除片段</translation>
    </message>
    <message>
        <source>Edit Row Key</source>
        <translation>编辑行键</translation>
    </message>
</context>
<context>
    <name>rowsmith::KeysModel</name>
    <message>
        <source>Row key</source>
        <translation>行键</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
</context>
<context>
    <name>rowsmith::LatestJob</name>
    <message>
        <source>Working</source>
        <translation>正在处理</translation>
    </message>
</context>
<context>
    <name>rowsmith::LessonPanel</name>
    <message>
        <source>Next</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>退出课程</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Applies the solution, as a step that you can undo</source>
        <translation>应用答案，此操作可以撤销</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>已完成。</translation>
    </message>
</context>
<context>
    <name>rowsmith::MainWindow</name>
    <message>
        <source>Previews</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>This is an example. Drag a card or move the slider, and watch the chart. Then start on your own.</source>
        <translation>这是一个示例。拖动卡片或滑块，观察图表的变化，然后开始你自己的设计。</translation>
    </message>
    <message>
        <source>New Design</source>
        <translation>新建设计</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>第一课</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做(&amp;R) %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Suggest a &amp;Key…</source>
        <translation>推荐行键(&amp;K)…</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Sample keys</source>
        <translation>样本行键</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>查询计划</translation>
    </message>
    <message>
        <source>DDL</source>
        <translation>DDL</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>打开示例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Compare With</source>
        <translation>选择对比对象(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>Chart as PNG or SVG…</source>
        <translation>图表（PNG 或 SVG）…</translation>
    </message>
    <message>
        <source>Heatmap as PNG or SVG…</source>
        <translation>热力图（PNG 或 SVG）…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Find a Key&apos;s Region</source>
        <translation>查找行键所在的 Region(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Design Settings</source>
        <translation>设计设置(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>表(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Rowsmith</source>
        <translation>关于 Rowsmith(&amp;A)</translation>
    </message>
    <message>
        <source>The language changes when Rowsmith starts again.</source>
        <translation>语言将在 Rowsmith 重新启动后切换。</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新启动</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
    <message>
        <source>The file changed on disk, and was reloaded.</source>
        <translation>磁盘上的文件已改变，已重新加载。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>保留我的修改</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Rowsmith stopped with unsaved work on %1.</source>
        <translation>Rowsmith 上次退出时，%1 还有未保存的修改。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
</context>
<context>
    <name>rowsmith::Notice</name>
    <message>
        <source>Close this message</source>
        <translation>关闭此消息</translation>
    </message>
</context>
<context>
    <name>rowsmith::Outline</name>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Untitled design</source>
        <translation>未命名设计</translation>
    </message>
    <message>
        <source>Time zone and cluster</source>
        <translation>时区和集群</translation>
    </message>
    <message>
        <source>Index table</source>
        <translation>索引表</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Column family</source>
        <translation>列族</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>命名空间</translation>
    </message>
</context>
<context>
    <name>rowsmith::PlanPanel</name>
    <message>
        <source>Query</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Copy the commands</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Shell commands</source>
        <translation>Shell 命令</translation>
    </message>
    <message>
        <source>FROM..TO, where TO is not included</source>
        <translation>FROM..TO，不含 TO</translation>
    </message>
    <message>
        <source>Say how the table is read, and see what each read costs.</source>
        <translation>描述这张表的读取方式，看看每次读取的开销。</translation>
    </message>
    <message>
        <source>Add a Query</source>
        <translation>添加查询</translation>
    </message>
    <message>
        <source># Copy has %1 more.</source>
        <translation># 复制的内容中还有 %1 条。</translation>
    </message>
    <message>
        <source># Copy also has the definition of get_by_index.</source>
        <translation># 复制的内容中还有 get_by_index 的定义。</translation>
    </message>
    <message>
        <source>Its regions are on another chart.</source>
        <translation>它的 Region 在另一张图表上。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
</context>
<context>
    <name>rowsmith::PropertyForm</name>
    <message>
        <source>Rare settings</source>
        <translation>不常用设置</translation>
    </message>
    <message>
        <source>Fewer settings</source>
        <translation>收起设置</translation>
    </message>
    <message>
        <source>More settings (%1)</source>
        <translation>更多设置（%1）</translation>
    </message>
</context>
<context>
    <name>rowsmith::RegionPanel</name>
    <message>
        <source>Rows per region</source>
        <translation>各 Region 行数</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>图表显示的内容</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Regions in view</source>
        <translation>可见的 Region</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Rows per server</source>
        <translation>各服务器行数</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Suggest a Key…</source>
        <translation>推荐行键…</translation>
    </message>
    <message>
        <source>Give the table a row key, and its rows will show here.</source>
        <translation>给表设置行键后，它的行会显示在这里。</translation>
    </message>
    <message>
        <source>These fields of the key are generated, not read from the sample file: %1.</source>
        <translation>行键中的这些字段是生成的，并非读自样本文件：%1。</translation>
    </message>
    <message>
        <source>Encoding and Types…</source>
        <translation>编码和类型…</translation>
    </message>
</context>
<context>
    <name>rowsmith::SampleKeysPanel</name>
    <message>
        <source>Sample keys</source>
        <translation>样本行键</translation>
    </message>
    <message>
        <source>Order of the keys</source>
        <translation>行键的顺序</translation>
    </message>
    <message>
        <source>How bytes are shown</source>
        <translation>字节的显示方式</translation>
    </message>
    <message>
        <source>Find a key&apos;s region</source>
        <translation>查找行键所在的 Region</translation>
    </message>
    <message>
        <source>Cells of the selected row</source>
        <translation>所选行的单元格</translation>
    </message>
    <message>
        <source>Arrival order</source>
        <translation>到达顺序</translation>
    </message>
    <message>
        <source>Sorted</source>
        <translation>已排序</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>十六进制</translation>
    </message>
    <message>
        <source>Find a key&apos;s region…</source>
        <translation>查找行键所在的 Region…</translation>
    </message>
    <message>
        <source>Regions %1 to %2</source>
        <translation>Region %1 到 %2</translation>
    </message>
    <message>
        <source>%1. Rows: %2.</source>
        <translation>%1。行数：%2。</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>No cells: give a field a column</source>
        <translation>没有单元格：请给字段指定列</translation>
    </message>
    <message>
        <source>Cells of the selected row: %1</source>
        <translation>所选行的单元格：%1</translation>
    </message>
    <message>
        <source>This index row, and its row of %1</source>
        <translation>此索引行及其在 %1 中对应的行</translation>
    </message>
    <message>
        <source>While keys are shown as hex, give two hex digits for each byte.</source>
        <translation>行键以十六进制显示时，每个字节请输入两位十六进制数字。</translation>
    </message>
    <message>
        <source>%1 gave %2</source>
        <translation>%1 得出 %2</translation>
    </message>
    <message>
        <source>It cannot be cut into this key&apos;s parts.</source>
        <translation>无法把它拆成这个行键的各个片段。</translation>
    </message>
</context>
<context>
    <name>rowsmith::ScriptBar</name>
    <message>
        <source>Skip what exists</source>
        <translation>跳过已存在的</translation>
    </message>
    <message>
        <source>Allow data loss</source>
        <translation>允许丢失数据</translation>
    </message>
    <message>
        <source>Periods</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>开始日期</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>结束日期</translation>
    </message>
    <message>
        <source>The script passes over tables that exist, and says so. It can then be run again.</source>
        <translation>脚本会跳过已存在的表并给出提示，因此可以重复运行。</translation>
    </message>
    <message>
        <source>Without this, commands that delete data are written as comments.</source>
        <translation>不勾选时，会删除数据的命令将写成注释。</translation>
    </message>
    <message>
        <source>The tables of the periods that these days touch, instead of the workload&apos;s.</source>
        <translation>使用这些日期所涉周期的表，而不是负载所涉周期的表。</translation>
    </message>
    <message>
        <source>to</source>
        <translation>至</translation>
    </message>
</context>
<context>
    <name>rowsmith::Simulation</name>
    <message>
        <source>The analysis was cancelled.</source>
        <translation>分析已取消。</translation>
    </message>
</context>
<context>
    <name>rowsmith::SizingPage</name>
    <message>
        <source>Bytes of each cell</source>
        <translation>各单元格的字节数</translation>
    </message>
    <message>
        <source>Bytes of a cell</source>
        <translation>单元格字节数</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>列族</translation>
    </message>
    <message>
        <source>Qualifier</source>
        <translation>列限定符</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>HBase&apos;s own</source>
        <translation>HBase 开销</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>改用 %1</translation>
    </message>
    <message>
        <source>Sizes follow from the row key and the fields that have a column.</source>
        <translation>容量根据行键和指定了列的字段算出。</translation>
    </message>
    <message>
        <source>Use Recommended Regions</source>
        <translation>使用建议的 Region 数</translation>
    </message>
</context>
<context>
    <name>rowsmith::SourceTabs</name>
    <message>
        <source>Text to import</source>
        <translation>要导入的文本</translation>
    </message>
    <message>
        <source>Paste create and alter commands, the output of describe or get_splits, a whole terminal transcript, or MySQL&apos;s CREATE TABLE.</source>
        <translation>粘贴 create 和 alter 命令、describe 或 get_splits 的输出、整段终端记录，或 MySQL 的 CREATE TABLE。</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>%1 (only its start is shown)</source>
        <translation>%1（只显示开头）</translation>
    </message>
</context>
<context>
    <name>rowsmith::SpecFile</name>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>The file has changed on disk, and you have unsaved edits here.</source>
        <translation>磁盘上的文件已改变，而你在这里还有未保存的修改。</translation>
    </message>
    <message>
        <source>The file has changed on disk, and cannot be opened. %1</source>
        <translation>磁盘上的文件已改变，且无法打开。%1</translation>
    </message>
</context>
<context>
    <name>rowsmith::SplitBar</name>
    <message>
        <source>Split method</source>
        <translation>分区方式</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Region 数</translation>
    </message>
    <message>
        <source>Edit Keys…</source>
        <translation>编辑分区点…</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>冻结</translation>
    </message>
    <message>
        <source>First split key</source>
        <translation>首个分区点</translation>
    </message>
    <message>
        <source>Last split key</source>
        <translation>末个分区点</translation>
    </message>
    <message>
        <source>Turn these split points into a list of keys, which no longer follows the key.</source>
        <translation>把这些分区点转为固定列表，不再随行键变化。</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>分区方式</translation>
    </message>
    <message>
        <source>Change Range</source>
        <translation>更改范围</translation>
    </message>
    <message>
        <source>Change Split Method</source>
        <translation>更改分区方式</translation>
    </message>
    <message>
        <source>Change Regions</source>
        <translation>更改 Region 数</translation>
    </message>
    <message>
        <source>Edit Split Keys</source>
        <translation>编辑分区点</translation>
    </message>
    <message>
        <source>Freeze Splits</source>
        <translation>冻结分区点</translation>
    </message>
</context>
<context>
    <name>rowsmith::SplitKeysDialog</name>
    <message>
        <source>Split keys</source>
        <translation>分区点</translation>
    </message>
    <message>
        <source>Split Keys</source>
        <translation>分区点</translation>
    </message>
    <message>
        <source>One key a line, in any order and without quotes. \xNN is a byte.</source>
        <translation>每行一个键，顺序不限，不加引号。\xNN 表示一个字节。</translation>
    </message>
    <message>
        <source>This key is given twice.</source>
        <translation>这个键重复了。</translation>
    </message>
    <message>
        <source>These keys make more than the limit of %1 regions.</source>
        <translation>这些键产生的 Region 超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
</context>
<context>
    <name>rowsmith::Stage</name>
    <message>
        <source>Rows per region</source>
        <translation>各 Region 行数</translation>
    </message>
    <message>
        <source>Rows per server</source>
        <translation>各服务器行数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Row key</source>
        <translation>行键</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Give the table a row key, and its rows will show here.</source>
        <translation>给表设置行键后，它的行会显示在这里。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Share of the writes now, in %</source>
        <translation>各服务器此刻的写入占比（%）</translation>
    </message>
</context>
<context>
    <name>rowsmith::StatusBar</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>HBase %1</source>
        <translation>HBase %1</translation>
    </message>
    <message>
        <source>1 server</source>
        <translation>1 台服务器</translation>
    </message>
    <message>
        <source>%1 servers</source>
        <translation>%1 台服务器</translation>
    </message>
</context>
<context>
    <name>rowsmith::StepBar</name>
    <message>
        <source>Add a step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>+ Step</source>
        <translation>+ 步骤</translation>
    </message>
    <message>
        <source>Argument of %1</source>
        <translation>%1 的参数</translation>
    </message>
    <message>
        <source>Literal</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>\xNN is any byte</source>
        <translation>\xNN 表示任意字节</translation>
    </message>
    <message>
        <source>Change Argument</source>
        <translation>更改参数</translation>
    </message>
    <message>
        <source>Change Source</source>
        <translation>更改来源</translation>
    </message>
    <message>
        <source>@random	a random number</source>
        <translation>@random	随机数</translation>
    </message>
    <message>
        <source>@rest	the key to its right</source>
        <translation>@rest	它右侧的行键内容</translation>
    </message>
    <message>
        <source>Remove Step</source>
        <translation>移除步骤</translation>
    </message>
    <message>
        <source>Remove Steps from Here On</source>
        <translation>移除此步骤及后续步骤</translation>
    </message>
    <message>
        <source>Move Step Left</source>
        <translation>左移步骤</translation>
    </message>
    <message>
        <source>Move Step Right</source>
        <translation>右移步骤</translation>
    </message>
    <message>
        <source>Replace With</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Insert Before</source>
        <translation>在前面插入</translation>
    </message>
    <message>
        <source>Add Step</source>
        <translation>添加步骤</translation>
    </message>
</context>
<context>
    <name>rowsmith::SuggestDialog</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Suggest a Key</source>
        <translation>推荐行键</translation>
    </message>
    <message>
        <source>Simulating keys for %1…</source>
        <translation>正在为 %1 模拟行键…</translation>
    </message>
    <message>
        <source>Keys for %1, the best first. Each was simulated on its workload.</source>
        <translation>%1 的候选行键，最好的在前。每个都用该表的负载模拟过。</translation>
    </message>
    <message>
        <source>The table has no queries, so these keys are chosen for writes alone. Add queries, and they will suit your reads too.</source>
        <translation>这张表没有查询，所以这些行键只考虑了写入。添加查询后，也会兼顾读取。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Use: %1</source>
        <translation>使用：%1</translation>
    </message>
    <message>
        <source>Use This Key</source>
        <translation>使用此行键</translation>
    </message>
    <message>
        <source>Use it, and show it beside the key that the table has now.</source>
        <translation>使用它，并与表当前的行键并排显示。</translation>
    </message>
    <message>
        <source>Use Suggested Key</source>
        <translation>使用推荐的行键</translation>
    </message>
</context>
<context>
    <name>rowsmith::TableActions</name>
    <message>
        <source>Add &amp;Table</source>
        <translation>添加表(&amp;T)</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Add &amp;Family</source>
        <translation>添加列族(&amp;F)</translation>
    </message>
    <message>
        <source>Add &amp;Index</source>
        <translation>添加索引(&amp;I)</translation>
    </message>
    <message>
        <source>Add &amp;Namespace</source>
        <translation>添加命名空间(&amp;N)</translation>
    </message>
    <message>
        <source>D&amp;uplicate %1</source>
        <translation>创建%1副本(&amp;U)</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>&amp;Rename %1</source>
        <translation>重命名%1(&amp;R)</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>Move %1 U&amp;p</source>
        <translation>上移%1(&amp;P)</translation>
    </message>
    <message>
        <source>Move %1 Do&amp;wn</source>
        <translation>下移%1(&amp;W)</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>&amp;Delete %1</source>
        <translation>删除%1(&amp;D)</translation>
    </message>
</context>
<context>
    <name>rowsmith::Teaching</name>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>Large type, and the rows arriving over time</source>
        <translation>用大字号显示，并展示各行随时间写入的过程</translation>
    </message>
    <message>
        <source>Open a Lesson File…</source>
        <translation>打开课程文件…</translation>
    </message>
    <message>
        <source>Open a Lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Lessons (*.yaml *.yml)</source>
        <translation>课程 (*.yaml *.yml)</translation>
    </message>
</context>
<context>
    <name>rowsmith::TemplateEdit</name>
    <message>
        <source>Column %1: %2</source>
        <translation>第 %1 列：%2</translation>
    </message>
</context>
</TS>
