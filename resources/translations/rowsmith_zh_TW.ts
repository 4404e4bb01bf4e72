<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>Data</name>
    <message>
        <source>How keys sort</source>
        <translation>行鍵如何排序</translation>
    </message>
    <message>
        <source>HBase keeps rows sorted by the bytes of their keys, and a scan reads them in that order. Bytes know nothing of numbers, so 10 sorts before 9. Set the sample keys to sorted order, and look.</source>
        <translation>HBase 依行鍵的位元組順序存放各行，Scan 也依這個順序讀取。比較位元組時不看數值大小，所以 10 排在 9 前面。把「樣本行鍵」切換成「已排序」看看。</translation>
    </message>
    <message>
        <source>Make invoices sort by number, so that a range of them is one scan.</source>
        <translation>讓發票依編號排序，一次 Scan 就能讀出一段連續編號。</translation>
    </message>
    <message>
        <source>Give every number the same width. Select the card and add the step pad 8, or type {invoice_no | pad 8}.</source>
        <translation>把所有數字補成相同寬度。選取卡片並新增步驟 pad 8，或直接輸入 {invoice_no | pad 8}。</translation>
    </message>
    <message>
        <source>Numbers sort as bytes only at a fixed width, padded or binary. Leave room for the years to come.</source>
        <translation>數字只有在長度固定（補零或二進位）時，位元組順序才與數值順序一致。位數要為往後幾年預留空間。</translation>
    </message>
    <message>
        <source>One region, and presplitting</source>
        <translation>單一 Region 與預分區</translation>
    </message>
    <message>
        <source>A table is cut by key into regions, and one server holds each. A new table has a single region, so one server takes every write while four stand idle. Presplitting makes the regions before the data comes.</source>
        <translation>表依行鍵切分成多個 Region，每個 Region 由一台伺服器負責。新表只有一個 Region，所以一台伺服器承擔所有寫入，另外四台卻閒著。預分區就是在資料進來之前先把 Region 建好。</translation>
    </message>
    <message>
        <source>Put all five servers to work.</source>
        <translation>讓五台伺服器都派上用場。</translation>
    </message>
    <message>
        <source>This key starts with hex digits. Above the chart, choose the hex method and at least 5 regions.</source>
        <translation>這個行鍵以十六進位字元開頭。在圖表上方把分區方式選為「十六進位文字」，並至少設定 5 個 Region。</translation>
    </message>
    <message>
        <source>Split points are chosen when a table is made, and must suit its key.</source>
        <translation>分區點在建表時選定，必須與行鍵相符。</translation>
    </message>
    <message>
        <source>The sequential hotspot</source>
        <translation>循序寫入的熱點</translation>
    </message>
    <message>
        <source>This table has ten regions, yet one takes everything. Order numbers count up, so each new key sorts right after the last. The digits that change fastest are at the end of the key, where they spread nothing.</source>
        <translation>這張表有十個 Region，寫入卻全落在其中一個。訂單編號是遞增的，每個新行鍵都緊接在前一個後面。變化最快的幾碼在行鍵結尾，沒有分散的效果。</translation>
    </message>
    <message>
        <source>Spread the writes, and keep one order to a single get.</source>
        <translation>分散寫入，同時查一筆訂單仍只需一次 Get。</translation>
    </message>
    <message>
        <source>Bring the fast digits to the front: add the step reverse.</source>
        <translation>把變化快的幾碼移到最前面：新增步驟 reverse。</translation>
    </message>
    <message>
        <source>A reversed id spreads writes and is still easy to get. The price is that a range of ids can no longer be scanned.</source>
        <translation>反轉 ID 能分散寫入，用 Get 讀取也一樣方便。代價是無法再依 ID 範圍掃描。</translation>
    </message>
    <message>
        <source>Even bars that hide a hotspot</source>
        <translation>均勻的長條圖下藏著熱點</translation>
    </message>
    <message>
        <source>The bars are perfectly even, but they show a whole month. Writes over time shows each moment: all sensors write to one region, then to the next. Press F5 and Play to watch it move.</source>
        <translation>長條圖非常均勻，但它顯示的是一整個月的總量。「寫入隨時間的分布」顯示的才是每個時刻：所有感測器先寫同一個 Region，再一起寫下一個。按 F5，再按「播放」，看看熱點如何移動。</translation>
    </message>
    <message>
        <source>Keep every server busy at every moment.</source>
        <translation>讓每台伺服器在每個時刻都分擔寫入。</translation>
    </message>
    <message>
        <source>Start the key with what differs between the writes of one moment. Drag the sensor card in front of the time.</source>
        <translation>同一時刻的各筆寫入哪個欄位不同，就用它當行鍵的開頭。把 sensor 卡片拖曳到時間前面。</translation>
    </message>
    <message>
        <source>Even storage is not even load. A key that starts with time is hot however the table is split.</source>
        <translation>儲存均勻不等於負載均勻。行鍵以時間開頭，不論怎麼分區都會有熱點。</translation>
    </message>
    <message>
        <source>Random salt or hash bucket</source>
        <translation>隨機鹽值還是雜湊分桶</translation>
    </message>
    <message>
        <source>A random salt spreads writes perfectly. But a reader cannot know which salt an order got, so it must ask for all ten. The Plan tab shows those requests.</source>
        <translation>隨機鹽值能把寫入完全分散。但讀取端不知道訂單分到哪個鹽值，只好十個都查一遍。在「查詢計畫」分頁可以看到這些請求。</translation>
    </message>
    <message>
        <source>Keep the writes spread, and read one order with one get.</source>
        <translation>維持寫入分散，而且一次 Get 就能讀出一筆訂單。</translation>
    </message>
    <message>
        <source>Work the bucket out from what the reader knows: replace the salt with {order_no | hashcode | mod 10}.</source>
        <translation>用讀取端已知的資訊算出桶號：把鹽值換成 {order_no | hashcode | mod 10}。</translation>
    </message>
    <message>
        <source>A hash bucket spreads as well as a random salt, and a reader can compute it. A scan across orders still visits every bucket.</source>
        <translation>雜湊分桶的分散效果不輸隨機鹽值，而且讀取端能自己算出桶號。不過，跨訂單的 Scan 仍要讀取每個桶。</translation>
    </message>
    <message>
        <source>Splits that miss the key</source>
        <translation>分區點與行鍵對不上</translation>
    </message>
    <message>
        <source>The hash is sound, and still most regions are empty. These split points divide all 256 values of a byte, but hex text uses only sixteen of them: 0 to 9, and a to f. Hover over the bars to see their bounds.</source>
        <translation>雜湊沒有問題，大多數 Region 卻是空的。這些分區點均分的是一個位元組的全部 256 個值，而十六進位文字只用到其中 16 個：0 到 9 和 a 到 f。把滑鼠移到長條上，看看各自的邊界。</translation>
    </message>
    <message>
        <source>Fill at least ten regions evenly.</source>
        <translation>讓資料均勻分布到至少十個 Region。</translation>
    </message>
    <message>
        <source>Make the two agree: split by hex, or take the hex step out of the key.</source>
        <translation>讓兩者一致：把分區方式改成「十六進位文字」，或從行鍵中移除 hex 步驟。</translation>
    </message>
    <message>
        <source>Split points are bytes. They must be in the same alphabet as the start of the key.</source>
        <translation>分區點就是位元組，它的取值範圍必須與行鍵開頭的一致。</translation>
    </message>
    <message>
        <source>Sampled splits</source>
        <translation>依樣本分區</translation>
    </message>
    <message>
        <source>Readers scan the parcels of a city, so the key must start with the city. One region for each city looks tidy, but real data is lumpy: one city has half the parcels.</source>
        <translation>讀取端要依城市掃描包裹，所以行鍵必須以城市開頭。每個城市一個 Region 看起來整齊，但真實資料是傾斜的：一個城市就佔了一半的包裹。</translation>
    </message>
    <message>
        <source>Even out the regions, and keep a city to one scan.</source>
        <translation>讓各 Region 平衡，同時查一個城市仍只需一次 Scan。</translation>
    </message>
    <message>
        <source>Leave the key alone. Split by sample quantiles, which put the points where the rows are.</source>
        <translation>不必改行鍵。把分區方式改成「樣本分位數」，資料在哪裡，分區點就落在哪裡。</translation>
    </message>
    <message>
        <source>Sampled splits follow lumpy data, as long as the future looks like the sample. They cannot cure a key that runs on in order.</source>
        <translation>只要往後的資料與樣本相似，依樣本分區就能因應資料傾斜。但它解決不了行鍵持續遞增的問題。</translation>
    </message>
    <message>
        <source>Every record needs its own key</source>
        <translation>每筆記錄都要有自己的行鍵</translation>
    </message>
    <message>
        <source>HBase has no duplicate-key error. A put to a key that exists replaces it without a word. Here a user who clicks twice in one second loses a click, and the finding names two such rows.</source>
        <translation>HBase 不會因行鍵重複而回報錯誤。對已有的行鍵執行 Put，會默默覆寫原本的資料。在這裡，使用者一秒內點擊兩次就會遺失一次，診斷中指出了這樣的兩行。</translation>
    </message>
    <message>
        <source>Lose no click, and keep the clicks of a user to one scan.</source>
        <translation>不遺失任何點擊，同時查一位使用者的點擊仍只需一次 Scan。</translation>
    </message>
    <message>
        <source>Milliseconds only make it rarer. End the key with something that is unique: click_id.</source>
        <translation>精確到毫秒只能降低衝突的機率。在行鍵結尾加上唯一的欄位：click_id。</translation>
    </message>
    <message>
        <source>Time is not an identity. End a key with the id of its record.</source>
        <translation>時間不能當作唯一識別。行鍵要以記錄的 ID 結尾。</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>最新在前</translation>
    </message>
    <message>
        <source>An inbox shows the latest twenty messages, but these keys put the oldest first. The Plan tab shows a reversed scan, which is slower than a forward one, since HBase&apos;s files are laid out to be read forwards.</source>
        <translation>收件匣顯示最新的二十則訊息，這些行鍵卻把最舊的排在最前面。「查詢計畫」分頁顯示的是反向 Scan，它比正向的慢，因為 HBase 的檔案是為正向讀取而編排的。</translation>
    </message>
    <message>
        <source>Make the newest message of a user the first row of a forward scan.</source>
        <translation>讓使用者的最新訊息成為正向 Scan 的第一行。</translation>
    </message>
    <message>
        <source>Subtract the time from the largest long: put the step invert before binary 8.</source>
        <translation>用 long 的最大值減去時間：在 binary 8 前面加上步驟 invert。</translation>
    </message>
    <message>
        <source>Store rows in the order in which they are read most.</source>
        <translation>最常依什麼順序讀，就依什麼順序存。</translation>
    </message>
    <message>
        <source>An index table</source>
        <translation>索引表</translation>
    </message>
    <message>
        <source>HBase finds rows only by the start of their key. This key finds an order by its number, but the orders of a phone take a scan of the whole table. A second way in needs a second table, whose rows point to the first.</source>
        <translation>HBase 只能依行鍵前綴找到行。這個行鍵能用訂單編號找到訂單，但要查某個手機號碼的訂單，就得全表掃描。想多一個查詢入口，就要再建一張表，讓它的行指向原表。</translation>
    </message>
    <message>
        <source>Serve both queries without a full scan.</source>
        <translation>讓兩個查詢都不需要全表掃描。</translation>
    </message>
    <message>
        <source>An index is a table like any other. It needs its own key and splits, and your writer must keep it up to date.</source>
        <translation>索引也是一張普通的表。它需要自己的行鍵和預分區，還得由你的寫入程式同步更新。</translation>
    </message>
    <message>
        <source>Monthly tables</source>
        <translation>按月分表</translation>
    </message>
    <message>
        <source>Within each bucket these keys run on in time, and a TTL removes the old rows. Regions split as they fill, then empty out, and never go away. A table for each month can be dropped whole instead.</source>
        <translation>在每個桶內，這些行鍵隨時間遞增，舊的行由 TTL 清除。Region 寫滿就分割，之後逐漸變空，卻永遠不會消失。改成每月一張表，就可以整張刪除。</translation>
    </message>
    <message>
        <source>Leave no dead regions, and no more than a month in one table.</source>
        <translation>不留下廢棄的空 Region，而且每張表最多存一個月的資料。</translation>
    </message>
    <message>
        <source>Under Workload, set the rollover to every month, by logged_at.</source>
        <translation>在「負載」的「按時間分表」中，把「分表週期」設為 month，「依據」設為 logged_at。</translation>
    </message>
    <message>
        <source>With a table for each period, old data goes with one drop. Readers must then work out which tables to visit.</source>
        <translation>每個週期一張表，一次 drop 就能清掉舊資料。代價是讀取端要自己算出該查哪些表。</translation>
    </message>
    <message>
        <source>Wide or tall</source>
        <translation>寬表還是高表</translation>
    </message>
    <message>
        <source>Each meter has one row, and each reading adds a column to it. Select a sample key to see its cells. A row is never split between regions, so one that grows for ever ends up too large to read or to move.</source>
        <translation>每個電表佔一行，每筆讀數替這一行新增一列。選取一個樣本行鍵，看看它的儲存格。一行永遠不會被分割到多個 Region，所以無限成長的行最後會大到讀不動、也搬不動。</translation>
    </message>
    <message>
        <source>Keep rows small, and the readings of a meter to one scan.</source>
        <translation>讓每一行維持精簡，同時查一個電表的讀數仍只需一次 Scan。</translation>
    </message>
    <message>
        <source>Wide rows suit a bounded set that is read whole. Whatever grows without end belongs in the key.</source>
        <translation>寬行適合數量有限、整批讀取的資料。會無限成長的維度應該放進行鍵。</translation>
    </message>
    <message>
        <source>Families, TTL and key length</source>
        <translation>列族、TTL 與行鍵長度</translation>
    </message>
    <message>
        <source>Every cell repeats its row key and the name of its family, and every family has its own memstore in every region. This table also keeps its sessions for ever. The Sizing tab shows what that costs.</source>
        <translation>每個儲存格都會重複存一份行鍵和列族名稱，每個列族在每個 Region 中都有自己的 MemStore。這張表還會永久保留工作階段。在「容量估算」分頁可以看到這些成本。</translation>
    </message>
    <message>
        <source>Use one family, keep sessions for 30 days, and get the key down to 16 bytes.</source>
        <translation>只用一個列族，工作階段保留 30 天，並把行鍵縮短到 16 位元組。</translation>
    </message>
    <message>
        <source>Point all columns at one family, delete the others, and give it a TTL of 30d. A UUID is random already: {session_id | unhex} is 16 bytes, and suits uniform splits.</source>
        <translation>把所有列歸入一個列族，將它的「存留時間」（TTL）設為 30d，並刪除其餘列族。UUID 本身就是隨機的：{session_id | unhex} 剛好 16 位元組，適合用「均勻位元組」分區。</translation>
    </message>
    <message>
        <source>Few families, short names, short keys and a TTL. Each is cheap to choose now, and dear to change later.</source>
        <translation>列族要少，名稱要短，行鍵要短，還要設定 TTL。這些現在決定很容易，日後再改代價就大了。</translation>
    </message>
    <message>
        <source>Flights from a CSV file</source>
        <translation>來自 CSV 檔的航班資料</translation>
    </message>
    <message>
        <source>Data of the U.S. Bureau of Transportation Statistics, sampled by the vega-datasets project.</source>
        <translation>資料來自美國運輸統計局，由 vega-datasets 專案抽樣。</translation>
    </message>
    <message>
        <source>Time comes first, so all sensors write to the end of the table.</source>
        <translation>時間在最前面，所以所有感測器都寫到表的尾端。</translation>
    </message>
    <message>
        <source>Messages, newest first</source>
        <translation>訊息，最新在前</translation>
    </message>
    <message>
        <source>A hash of the conversation spreads the writes and keeps its messages together. Inverted time puts the newest first, so the latest page is one short scan.</source>
        <translation>取對話的雜湊，既分散寫入，又讓同一對話的訊息相鄰。倒序時間讓最新的訊息排在最前面，所以讀最新一頁只需一次短 Scan。</translation>
    </message>
    <message>
        <source>Orders, with an index and monthly tables</source>
        <translation>訂單：索引與按月分表</translation>
    </message>
    <message>
        <source>Orders arrive in the order of their numbers, so the last two digits pick a bucket. Time comes next, for scans of an hour. An index finds one order, and an old month is dropped as a whole table.</source>
        <translation>訂單依編號順序抵達，所以用末兩碼分桶。接著是時間，方便掃描某個小時的資料。單筆訂單透過索引查詢，過期的月份整張表刪除。</translation>
    </message>
    <message>
        <source>Orders in buckets</source>
        <translation>分桶存放的訂單</translation>
    </message>
    <message>
        <source>One row for each payment. The last two digits of its number pick one of 100 buckets.</source>
        <translation>每筆付款一行。編號的末兩碼決定它落在 100 個桶中的哪一個。</translation>
    </message>
    <message>
        <source>A salted table, as in Phoenix</source>
        <translation>Phoenix 式加鹽表</translation>
    </message>
    <message>
        <source>The first byte is a hash of the rest of the key, as with SALT_BUCKETS = 10 in Phoenix. Writes spread over ten buckets, and a range of time takes a scan in each.</source>
        <translation>第一個位元組是行鍵其餘部分的雜湊，與 Phoenix 的 SALT_BUCKETS = 10 相同。寫入分散到十個桶，查一段時間要在每個桶各做一次 Scan。</translation>
    </message>
    <message>
        <source>Time series, a row for each hour</source>
        <translation>時間序列，每小時一行</translation>
    </message>
    <message>
        <source>Each sensor gets one row an hour, with a column for each reading, as in OpenTSDB. The sensor comes before the time, so that writes spread and a day of one sensor is one scan.</source>
        <translation>與 OpenTSDB 一樣，每個感測器每小時一行，每筆讀數一列。感測器排在時間前面，因此寫入是分散的，查一個感測器一天的資料也只需一次 Scan。</translation>
    </message>
    <message>
        <source>A wide row of cards</source>
        <translation>用寬行存金融卡</translation>
    </message>
    <message>
        <source>One wide row for each user, with a column for each card, so that one get returns them all.</source>
        <translation>每位使用者一個寬行，每張卡一列，一次 Get 就能全部取回。</translation>
    </message>
    <message>
        <source>User profiles</source>
        <translation>使用者個人資料</translation>
    </message>
    <message>
        <source>One row for each user, updated in place and read by one get. A hash prefix spreads ids that were given out in order. An index finds a user by phone.</source>
        <translation>每位使用者一行，就地更新，一次 Get 即可讀取。雜湊前綴把依序配發的 ID 分散開來。用手機號碼查使用者則透過索引。</translation>
    </message>
    <message>
        <source>Choose Table &gt; Add Index. Then look at its key: it starts with what the reader knows, and ends with what makes an order unique.</source>
        <translation>選擇「表 &gt; 新增索引」，再看看索引的行鍵：開頭是讀取端已知的值，結尾是能唯一確定訂單的值。</translation>
    </message>
    <message>
        <source>Move the time from the qualifier into the key: end the key with {at | binary 8}, and under Fields give watts the column d:w.</source>
        <translation>把時間從列限定符移到行鍵裡：在行鍵結尾加上 {at | binary 8}，再到「欄位」中把 watts 的列改為 d:w。</translation>
    </message>
</context>
<context>
    <name>Rowsmith</name>
    <message>
        <source>Print JSON, for scripts.</source>
        <translation>輸出 JSON，供指令碼使用。</translation>
    </message>
    <message>
        <source>The design has no tables.</source>
        <translation>設計中沒有表。</translation>
    </message>
    <message>
        <source>Simulate each table, and print its figures, findings and fixes.</source>
        <translation>模擬每張表，輸出其數據、診斷和修正方式。</translation>
    </message>
    <message>
        <source>The design&apos;s YAML file.</source>
        <translation>設計的 YAML 檔。</translation>
    </message>
    <message>
        <source>Write here instead of to standard output.</source>
        <translation>寫到這裡，而非標準輸出。</translation>
    </message>
    <message>
        <source>The table or index, where the design has several.</source>
        <translation>設計中有多個表或索引時，指定其中一個。</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translation>無法寫入標準輸出：%1。</translation>
    </message>
    <message>
        <source>Cannot read standard input: %1.</source>
        <translation>無法讀取標準輸入：%1。</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>注意：%1</translation>
    </message>
    <message>
        <source>Do not comment out the commands that delete data.</source>
        <translation>不要註解掉會刪除資料的指令。</translation>
    </message>
    <message>
        <source>Write the shell commands that take one design to another.</source>
        <translation>產生將一個設計變更為另一個設計的 shell 指令。</translation>
    </message>
    <message>
        <source>What the cluster has: a spec, shell DDL or describe output.</source>
        <translation>叢集的現況：設計檔、shell DDL 或 describe 輸出。</translation>
    </message>
    <message>
        <source>What it is to have, in any of those forms.</source>
        <translation>叢集的目標狀態，可用上述任一形式。</translation>
    </message>
    <message>
        <source>The format %1 holds the whole design, so it takes no --table.</source>
        <translation>格式 %1 包含整個設計，因此不接受 --table。</translation>
    </message>
    <message>
        <source>The format %1 is no script, so it takes no --from, --to or --skip-existing.</source>
        <translation>格式 %1 不是指令碼，因此不接受 --from、--to 或 --skip-existing。</translation>
    </message>
    <message>
        <source>The format %1 is a folder of files. Name it with -o.</source>
        <translation>格式 %1 匯出的是一個資料夾。請用 -o 指定。</translation>
    </message>
    <message>
        <source>Write the design as shell DDL, YAML, a splits file, a review sheet, key code or a loader.</source>
        <translation>將設計輸出為 Shell DDL、YAML、分區點檔案、審查單、行鍵程式碼或載入程式。</translation>
    </message>
    <message>
        <source>The target version: %1.</source>
        <translation>目標版本：%1。</translation>
    </message>
    <message>
        <source>No table, namespace or split key was found, so no spec is written.</source>
        <translation>找不到表、命名空間或分區點，因此未產生設計檔。</translation>
    </message>
    <message>
        <source>note: %1: %2</source>
        <translation>注意：%1：%2</translation>
    </message>
    <message>
        <source>Make a spec from shell DDL, describe output, split keys, MySQL DDL or sample rows.</source>
        <translation>根據 shell DDL、describe 輸出、分區點、MySQL DDL 或樣本行產生設計檔。</translation>
    </message>
    <message>
        <source>The files, read in turn as one; - is standard input.</source>
        <translation>輸入檔，依序讀取並視為一個整體；- 代表標準輸入。</translation>
    </message>
    <message>
        <source>Only the first so many rows.</source>
        <translation>只取前面指定的行數。</translation>
    </message>
    <message>
        <source>Two hex digits a byte, instead of text with \xNN escapes.</source>
        <translation>每個位元組輸出兩位十六進位數字，而非含 \xNN 跳脫序列的文字。</translation>
    </message>
    <message>
        <source>--rows takes a number from 0 to %1.</source>
        <translation>--rows 須為 0 到 %1 之間的數字。</translation>
    </message>
    <message>
        <source>%1 has no rowkey.</source>
        <translation>%1 沒有 rowkey。</translation>
    </message>
    <message>
        <source>Print the sample&apos;s row keys in order of arrival, one a line.</source>
        <translation>依抵達順序輸出樣本的行鍵，每行一個。</translation>
    </message>
    <message>
        <source>Usage: rowsmith-cli COMMAND [options]

Checks and exports HBase schemas designed with Rowsmith.

Commands:
</source>
        <translation>用法：rowsmith-cli COMMAND [選項]

檢查並匯出以 Rowsmith 設計的 HBase 表結構。

指令：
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
範例：
  %1

詳見「rowsmith-cli COMMAND --help」。結束狀態：0 代表成功，1 代表
有診斷、無效行或被略過的行，2 代表輸入無法使用。
</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>顯示此說明。</translation>
    </message>
    <message>
        <source>%1 See &quot;rowsmith-cli %2 --help&quot;.</source>
        <translation>%1 請參閱「rowsmith-cli %2 --help」。</translation>
    </message>
    <message>
        <source>Usage: rowsmith-cli %1 %2 [options]
</source>
        <translation>用法：rowsmith-cli %1 %2 [選項]
</translation>
    </message>
    <message>
        <source>
Example:
  %1
</source>
        <translation>
範例：
  %1
</translation>
    </message>
    <message>
        <source>%1 takes %2, as in: %3</source>
        <translation>%1 的引數是 %2，例如：%3</translation>
    </message>
    <message>
        <source>There is no command %1.%2</source>
        <translation>沒有 %1 這個指令。%2</translation>
    </message>
    <message>
        <source>There is no query %1.%2</source>
        <translation>沒有 %1 這個查詢。%2</translation>
    </message>
    <message>
        <source>Several tables have a query %1. Name one with --table.</source>
        <translation>多張表都有查詢 %1。請用 --table 指定一張。</translation>
    </message>
    <message>
        <source>Give each field once, as field=value or field=FROM..TO, unlike %1.</source>
        <translation>每個欄位只能指定一次，寫成 field=value 或 field=FROM..TO，%1 不符合要求。</translation>
    </message>
    <message>
        <source>note: %1 was not given, so the example %2 is used.</source>
        <translation>注意：未指定 %1，因此使用範例值 %2。</translation>
    </message>
    <message>
        <source>Print what a query costs, and its get and scan commands.</source>
        <translation>輸出查詢的成本及其 get 和 scan 指令。</translation>
    </message>
    <message>
        <source>The name of one of its queries.</source>
        <translation>其中一個查詢的名稱。</translation>
    </message>
    <message>
        <source>field=value, or field=FROM..TO, where TO is not included.</source>
        <translation>field=value，或 field=FROM..TO（不含 TO）。</translation>
    </message>
    <message>
        <source>Of a rollover, the periods from this day on.</source>
        <translation>按時間分表時，取從這一天起的週期。</translation>
    </message>
    <message>
        <source>Of a rollover, the periods up to this day.</source>
        <translation>按時間分表時，取到這一天為止的週期。</translation>
    </message>
    <message>
        <source>Pass over tables that exist, so that the script can be run again.</source>
        <translation>略過已存在的表，讓指令碼可以重複執行。</translation>
    </message>
    <message>
        <source>That is an index. Name its table: suggestions include indexes.</source>
        <translation>這是索引。請指定它所屬的表：建議方案中會包含索引。</translation>
    </message>
    <message>
        <source>Search for row keys, splits and indexes. -o writes the spec with the best.</source>
        <translation>搜尋行鍵、預分區和索引方案。-o 會寫出採用最佳方案的設計檔。</translation>
    </message>
    <message>
        <source>A schema designer for Apache HBase.
Example: rowsmith orders.yaml</source>
        <translation>Apache HBase 表結構設計工具。
範例：rowsmith orders.yaml</translation>
    </message>
    <message>
        <source>A design to open.</source>
        <translation>要開啟的設計。</translation>
    </message>
    <message>
        <source>%1 of writes</source>
        <translation>寫入占比 %1</translation>
    </message>
    <message>
        <source>%1 × fair</source>
        <translation>平均份額的 %1 倍</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>遺失 %1 筆</translation>
    </message>
    <message>
        <source>%1 rows read</source>
        <translation>讀取 %1 行</translation>
    </message>
    <message>
        <source>%1 requests</source>
        <translation>%1 次請求</translation>
    </message>
    <message>
        <source>%1 a row</source>
        <translation>每行 %1</translation>
    </message>
    <message>
        <source>kept for ever → dropped after %1</source>
        <translation>永久保留 → %1後刪除</translation>
    </message>
    <message>
        <source>%1 a region</source>
        <translation>每個 Region %1</translation>
    </message>
    <message>
        <source>%1 bytes a record</source>
        <translation>每筆記錄 %1 位元組</translation>
    </message>
    <message>
        <source>%1 bytes a key</source>
        <translation>每個鍵 %1 位元組</translation>
    </message>
    <message>
        <source>Trying fixes</source>
        <translation>正在嘗試修正方式</translation>
    </message>
    <message>
        <source>The key starts in too few ways to fill them.</source>
        <translation>行鍵開頭的值太少，填不滿這些 Region。</translation>
    </message>
    <message>
        <source>%1 regions do not suit this key. %2</source>
        <translation>%1 個 Region 不適合此行鍵。%2</translation>
    </message>
    <message>
        <source>Split to fit the key</source>
        <translation>配合行鍵調整預分區</translation>
    </message>
    <message>
        <source>Use 1 region</source>
        <translation>使用 1 個 Region</translation>
    </message>
    <message>
        <source>Use %1 regions</source>
        <translation>使用 %1 個 Region</translation>
    </message>
    <message>
        <source>Salt by the whole key</source>
        <translation>依整個行鍵加鹽</translation>
    </message>
    <message>
        <source>Salt by %1</source>
        <translation>依 %1 加鹽</translation>
    </message>
    <message>
        <source>Use mod</source>
        <translation>改用 mod</translation>
    </message>
    <message>
        <source>Add %1 to the key</source>
        <translation>將 %1 加入行鍵</translation>
    </message>
    <message>
        <source>Add a unique id to the key</source>
        <translation>在行鍵中加入唯一 ID</translation>
    </message>
    <message>
        <source>Key by the identity alone</source>
        <translation>只用唯一識別作為行鍵</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>改用 %1</translation>
    </message>
    <message>
        <source>Add a separator</source>
        <translation>加入分隔符號</translation>
    </message>
    <message>
        <source>Use a fixed width</source>
        <translation>改用固定長度</translation>
    </message>
    <message>
        <source>Add an index for this query</source>
        <translation>為此查詢新增索引</translation>
    </message>
    <message>
        <source>Make it tall</source>
        <translation>改為高表</translation>
    </message>
    <message>
        <source>Roll over each day</source>
        <translation>按日分表</translation>
    </message>
    <message>
        <source>Roll over each month</source>
        <translation>按月分表</translation>
    </message>
    <message>
        <source>Hash %1</source>
        <translation>對 %1 做雜湊</translation>
    </message>
    <message>
        <source>Rename it to %1</source>
        <translation>重新命名為 %1</translation>
    </message>
    <message>
        <source>%1 first, with no prefix</source>
        <translation>%1 在前，不加前綴</translation>
    </message>
    <message>
        <source>Rows stay in order of %1 with no prefix to compute, but the split points hold only while real values are like the sample&apos;s.</source>
        <translation>各行維持依 %1 排序，也不必計算前綴，但只有實際的值與樣本相近時，分區點才有效。</translation>
    </message>
    <message>
        <source>A hash of %1 first</source>
        <translation>%1 的雜湊在前</translation>
    </message>
    <message>
        <source>Whoever knows %1 goes straight to its rows, but no scan can cover a range of it.</source>
        <translation>知道 %1 就能直接找到它的行，但無法依它做範圍掃描。</translation>
    </message>
    <message>
        <source>%1 buckets of the whole key</source>
        <translation>依整個行鍵分 %1 個桶</translation>
    </message>
    <message>
        <source>%1 buckets of %2</source>
        <translation>依 %2 分 %1 個桶</translation>
    </message>
    <message>
        <source>Rows stay in order of %1 within each bucket, but a reader who cannot compute the bucket must ask all %2.</source>
        <translation>每個桶內各行維持依 %1 排序，但讀取端若算不出桶號，就得查詢全部 %2 個桶。</translation>
    </message>
    <message>
        <source>%1 reversed</source>
        <translation>反轉 %1</translation>
    </message>
    <message>
        <source>It spreads without a hash and stays legible, but loses the order of %1.</source>
        <translation>不用雜湊就能分散，且仍然易讀，但會失去 %1 的順序。</translation>
    </message>
    <message>
        <source>%1, as text</source>
        <translation>%1（文字形式）</translation>
    </message>
    <message>
        <source>The same plan in a key that people can read and type in the shell, at the price of its length.</source>
        <translation>方案相同，但行鍵方便閱讀及在 shell 中輸入，代價是比較長。</translation>
    </message>
    <message>
        <source>New columns hold: %1.</source>
        <translation>新增的列存放：%1。</translation>
    </message>
    <message>
        <source>Each write also goes to: %1.</source>
        <translation>每次寫入也會寫到：%1。</translation>
    </message>
    <message>
        <source>%1 has no fields to make a key from. Add some, and the queries that it must serve.</source>
        <translation>%1 沒有可用來組成行鍵的欄位。請新增欄位，以及它需要支援的查詢。</translation>
    </message>
    <message>
        <source>Trying keys</source>
        <translation>正在嘗試行鍵</translation>
    </message>
    <message>
        <source>No key could be made from the fields of %1.</source>
        <translation>無法用 %1 的欄位組成行鍵。</translation>
    </message>
    <message>
        <source>These split points differ from period to period, so one list of keys cannot stand for them.</source>
        <translation>這些分區點隨週期而異，無法用一份鍵的清單表示。</translation>
    </message>
    <message>
        <source>The sample file %1 does not exist.</source>
        <translation>樣本檔 %1 不存在。</translation>
    </message>
    <message>
        <source>The periods of the older design cannot be told. %1</source>
        <translation>無法判斷舊設計的週期。%1</translation>
    </message>
    <message>
        <source>%1 is too far from its workload to fit splits for.</source>
        <translation>%1 與其負載的時間相距太遠，無法算出合適的分區點。</translation>
    </message>
    <message>
        <source>The sample has no rows for %1, and splits for a key that starts with the time cannot be taken from another period.</source>
        <translation>樣本中沒有 %1 的行，而行鍵以時間開頭時，不能沿用其他週期的分區點。</translation>
    </message>
    <message>
        <source>HBase would refuse this design, so there is nothing to export.</source>
        <translation>HBase 會拒絕此設計，因此沒有可匯出的內容。</translation>
    </message>
    <message>
        <source>%1 is not a day such as 2027-04-01.</source>
        <translation>%1 不是 2027-04-01 這種格式的日期。</translation>
    </message>
    <message>
        <source>The first day is after the last.</source>
        <translation>開始日期晚於結束日期。</translation>
    </message>
    <message>
        <source>No table has a rollover, so there are no periods to choose from.</source>
        <translation>沒有按時間分表的表，因此沒有週期可選。</translation>
    </message>
    <message>
        <source>The keys of %1 are too long to start a region.</source>
        <translation>%1 的行鍵太長，不能作為 Region 的起始鍵。</translation>
    </message>
    <message>
        <source>One region takes every write</source>
        <translation>所有寫入都落在一個 Region</translation>
    </message>
    <message>
        <source>Servers stand idle: only %1 regions take writes at a time</source>
        <translation>有伺服器閒置：同一時間只有 %1 個 Region 在寫入</translation>
    </message>
    <message>
        <source>A moving hotspot: one region of %1 takes %2 of writes</source>
        <translation>移動熱點：%1 個 Region 中的一個承擔 %2 的寫入</translation>
    </message>
    <message>
        <source>A fixed hotspot: region %1 takes %2 of writes</source>
        <translation>固定熱點：Region %1 承擔 %2 的寫入</translation>
    </message>
    <message>
        <source>One hot value of %1: its region takes %2 of writes</source>
        <translation>%1 有一個熱點值：其所在的 Region 承擔 %2 的寫入</translation>
    </message>
    <message>
        <source>No hotspot: the busiest region takes %1 of writes</source>
        <translation>沒有熱點：最忙的 Region 承擔 %1 的寫入</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>the key is empty</source>
        <translation>行鍵是空的</translation>
    </message>
    <message>
        <source>the key is over %1 bytes</source>
        <translation>行鍵超過 %1 位元組</translation>
    </message>
    <message>
        <source>row %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Sorting keys</source>
        <translation>正在排序行鍵</translation>
    </message>
    <message>
        <source>Building keys</source>
        <translation>正在產生行鍵</translation>
    </message>
    <message>
        <source>The sample&apos;s keys are over the limit of %1. Simulate fewer rows.</source>
        <translation>樣本的行鍵總量超過 %1 的上限。請減少模擬的行數。</translation>
    </message>
    <message>
        <source>Splitting by range makes at least 3 regions: both ends are split keys.</source>
        <translation>依範圍分區至少會產生 3 個 Region：兩端都是分區點。</translation>
    </message>
    <message>
        <source>The start of the range must sort before its end.</source>
        <translation>範圍的起點必須排在終點之前。</translation>
    </message>
    <message>
        <source>The ends of the range differ only by trailing zero bytes, so nothing lies between them.</source>
        <translation>範圍的兩端只差結尾的零位元組，中間沒有任何鍵。</translation>
    </message>
    <message>
        <source>These split keys would be over the limit of %1.</source>
        <translation>這些分區點會超過 %1 的上限。</translation>
    </message>
    <message>
        <source>The first part&apos;s values cannot be told from its steps. Split by sample instead.</source>
        <translation>無法從第一個片段的步驟推斷它的值。請改為依樣本分區。</translation>
    </message>
    <message>
        <source>The key&apos;s first part takes too many values for each to have a region. Give a number of regions.</source>
        <translation>行鍵第一個片段的值太多，無法每個值一個 Region。請指定 Region 數。</translation>
    </message>
    <message>
        <source>\x needs two hex digits, as in \x00.</source>
        <translation>\x 後面需要兩位十六進位數字，例如 \x00。</translation>
    </message>
    <message>
        <source>A backslash starts an escape. Write \\ for a backslash, or \xNN for a byte.</source>
        <translation>反斜線代表跳脫序列的開始。反斜線本身請寫成 \\，位元組請寫成 \xNN。</translation>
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
        <translation>%1 兆</translation>
    </message>
    <message>
        <source>%1 billion</source>
        <translation>%1 億</translation>
    </message>
    <message>
        <source>%1 million</source>
        <translation>%1 萬</translation>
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
        <translation>檔案不存在。</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>這是資料夾，不是檔案。</translation>
    </message>
    <message>
        <source>Cannot read the file: %1.</source>
        <translation>無法讀取檔案：%1。</translation>
    </message>
    <message>
        <source>The file is over the limit of %1.</source>
        <translation>檔案超過 %1 的上限。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>這不是 UTF-8 文字。請將檔案儲存為 UTF-8 編碼。</translation>
    </message>
    <message>
        <source>Cannot save the file: %1. Nothing was changed.</source>
        <translation>無法儲存檔案：%1。未做任何變更。</translation>
    </message>
    <message>
        <source>This is a file, and the export is a folder.</source>
        <translation>這是檔案，但匯出的是資料夾。</translation>
    </message>
    <message>
        <source>This file was edited, or is not from an export, so nothing was written. Move it away, or choose another folder.</source>
        <translation>此檔案曾被編輯，或不是匯出產生的，因此未寫入任何內容。請將它移走，或改選其他資料夾。</translation>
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
        <translation>你是指 %1 嗎？</translation>
    </message>
    <message>
        <source>%1 would be milliseconds since 1970. For the date, write %2.</source>
        <translation>%1 會被視為自 1970 年起的毫秒數。若是指日期，請寫 %2。</translation>
    </message>
    <message>
        <source>%1 could have the day or the month first. Write it as year-month-day.</source>
        <translation>%1 分不清是日在前還是月在前。請寫成年-月-日。</translation>
    </message>
    <message>
        <source>%1 is not a time such as 2027-01-31 or 2027-01-31 08:30:00.</source>
        <translation>%1 不是 2027-01-31 或 2027-01-31 08:30:00 這種格式的時間。</translation>
    </message>
    <message>
        <source>%1 is not an IANA time zone.%2</source>
        <translation>%1 不是 IANA 時區。%2</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 不是整數。</translation>
    </message>
    <message>
        <source>%1 is not a number that fits in 64 bits.</source>
        <translation>%1 不是 64 位元能表示的數字。</translation>
    </message>
    <message>
        <source>%1 is not a number such as 1 or 0.5.</source>
        <translation>%1 不是 1 或 0.5 這類數字。</translation>
    </message>
    <message>
        <source>%1 is neither true nor false.</source>
        <translation>%1 既不是 true 也不是 false。</translation>
    </message>
    <message>
        <source>%1 is not one of %2.%3</source>
        <translation>%1 不是 %2 其中之一。%3</translation>
    </message>
    <message>
        <source>%1 is not a duration such as 90s, 15m, 12h, 180d or forever.</source>
        <translation>%1 不是 90s、15m、12h、180d 或 forever 這類時間長度。</translation>
    </message>
    <message>
        <source>%1 could be minutes or months. Write m for minutes, or count days, as in 180d.</source>
        <translation>%1 可能是分鐘，也可能是月。分鐘請寫 m，月請換算成天數，例如 180d。</translation>
    </message>
    <message>
        <source>%1 is not a size such as 512, 64 KiB or 10GB.</source>
        <translation>%1 不是 512、64 KiB 或 10GB 這類大小。</translation>
    </message>
    <message>
        <source>A template or query of %1 has over %2 fields, which is too many to export as code.</source>
        <translation>%1 的某個範本或查詢超過 %2 個欄位，無法匯出為程式碼。</translation>
    </message>
    <message>
        <source>No table has a row key yet, so there is no code to write.</source>
        <translation>所有表都還沒有行鍵，因此沒有可產生的程式碼。</translation>
    </message>
    <message>
        <source>%1, but then: %2</source>
        <translation>%1，但代價是：%2</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>樣本</translation>
    </message>
    <message>
        <source>Key length</source>
        <translation>行鍵長度</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Region 數</translation>
    </message>
    <message>
        <source>%1, of which %2 hold rows</source>
        <translation>%1 個，其中 %2 個有資料</translation>
    </message>
    <message>
        <source>Fullest region</source>
        <translation>最滿的 Region</translation>
    </message>
    <message>
        <source>%1 times its fair share</source>
        <translation>平均份額的 %1 倍</translation>
    </message>
    <message>
        <source>Busiest region</source>
        <translation>最忙的 Region</translation>
    </message>
    <message>
        <source>%1% of the writes at a time</source>
        <translation>同一時間寫入的 %1%</translation>
    </message>
    <message>
        <source>Duplicate keys</source>
        <translation>重複行鍵</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>寫入</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>%1 after %2; a record is %3, of which %4 is keys</source>
        <translation>%2後為 %1；每筆記錄 %3，其中鍵占 %4</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>建議</translation>
    </message>
    <message>
        <source>%1 regions</source>
        <translation>%1 個 Region</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>起始鍵</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行數</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Each line shows the fullest of its regions; --json lists them all.</source>
        <translation>每行顯示該組中最滿的 Region；--json 會列出全部。</translation>
    </message>
    <message>
        <source>No row key, so nothing is simulated. Regions: %1.</source>
        <translation>沒有行鍵，因此未進行模擬。Region 數：%1。</translation>
    </message>
    <message>
        <source>Accepted: %1</source>
        <translation>已接受：%1</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>修正：%1</translation>
    </message>
    <message>
        <source>%1; %2 regions, split by %3; the busiest takes %4 of writes</source>
        <translation>%1；%2 個 Region，依 %3 分區；最忙的承擔 %4 的寫入</translation>
    </message>
    <message>
        <source>Index %1: %2</source>
        <translation>索引 %1：%2</translation>
    </message>
    <message>
        <source>Still, in %1: %2</source>
        <translation>%1 中仍有：%2</translation>
    </message>
    <message>
        <source>by %1, %2</source>
        <translation>透過 %1，%2</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Each server</source>
        <translation>每台伺服器</translation>
    </message>
    <message>
        <source>Busiest server</source>
        <translation>最忙的伺服器</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>%1 after %2, and %3 on disk with its copies</source>
        <translation>%2後為 %1，連同複本占用磁碟 %3</translation>
    </message>
    <message>
        <source>%1 a period; %2 periods take %3 on disk with their copies</source>
        <translation>每週期 %1；%2 個週期連同複本占用磁碟 %3</translation>
    </message>
    <message>
        <source>within the guideline of 16</source>
        <translation>未超過建議的 16 位元組</translation>
    </message>
    <message>
        <source>over the guideline of 16</source>
        <translation>超過建議的 16 位元組</translation>
    </message>
    <message>
        <source>%1 now, the fullest growing to %2. Recommended: %3.</source>
        <translation>目前 %1 個，最滿的將成長到 %2。建議：%3 個。</translation>
    </message>
    <message>
        <source>Regions: %1. Active memstores: %2, of %3 that the heap has room for.</source>
        <translation>Region：%1 個。使用中的 MemStore：%2 個，堆積記憶體可容納 %3 個。</translation>
    </message>
    <message>
        <source>%1 of %2 writes a second</source>
        <translation>每秒 %2 次寫入中承擔 %1 次</translation>
    </message>
    <message>
        <source>%1 bytes, %2. Keys are %3 of the data, and one byte less saves %4 on disk.</source>
        <translation>%1 位元組，%2。行鍵占資料的 %3，每縮短一個位元組可節省磁碟 %4。</translation>
    </message>
    <message>
        <source>%1 on average. Each record writes %2.</source>
        <translation>平均 %1。每筆記錄寫入 %2。</translation>
    </message>
    <message>
        <source>all %1 rows, so counts are exact</source>
        <translation>全部 %1 行，因此計數是精確值</translation>
    </message>
    <message>
        <source>%1 of %2 rows, so counts are estimates</source>
        <translation>%2 行中的 %1 行，因此計數是估計值</translation>
    </message>
    <message>
        <source>%1–%2 bytes</source>
        <translation>%1–%2 位元組</translation>
    </message>
    <message>
        <source>1 byte</source>
        <translation>1 位元組</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 位元組</translation>
    </message>
    <message>
        <source>Name one period&apos;s table, from %1 to %2.</source>
        <translation>請指定某一個週期的表，範圍從 %1 到 %2。</translation>
    </message>
    <message>
        <source>The loader needs HBase 2.4 or later, and the design is for 1.4.</source>
        <translation>載入程式需要 HBase 2.4 以上版本，但此設計的目標是 1.4。</translation>
    </message>
    <message>
        <source>Shell DDL</source>
        <translation>Shell DDL</translation>
    </message>
    <message>
        <source>YAML spec</source>
        <translation>YAML 設計檔</translation>
    </message>
    <message>
        <source>Splits file</source>
        <translation>分區點檔案</translation>
    </message>
    <message>
        <source>Review sheet</source>
        <translation>審查單</translation>
    </message>
    <message>
        <source>Java key code</source>
        <translation>Java 行鍵程式碼</translation>
    </message>
    <message>
        <source>Python key code</source>
        <translation>Python 行鍵程式碼</translation>
    </message>
    <message>
        <source>Bulk loader and Canal writer</source>
        <translation>批次載入程式與 Canal 寫入程式</translation>
    </message>
    <message>
        <source>There is no format %1. Choose from %2.</source>
        <translation>沒有 %1 這個格式。可選用：%2。</translation>
    </message>
    <message>
        <source>The design has several tables. Name one, as in --table %1.</source>
        <translation>設計中有多張表。請指定一張，例如 --table %1。</translation>
    </message>
    <message>
        <source>There is no table %1.%2</source>
        <translation>沒有 %1 這張表。%2</translation>
    </message>
    <message>
        <source>This is the design&apos;s own spec or sample file, or another input. Choose another name.</source>
        <translation>這是此設計本身的設計檔、樣本檔或其他輸入檔。請改用其他名稱。</translation>
    </message>
    <message>
        <source>By the index %1: %2.</source>
        <translation>透過索引 %1：%2。</translation>
    </message>
    <message>
        <source>By the table %1: %2.</source>
        <translation>透過表 %1：%2。</translation>
    </message>
    <message>
        <source>It touches %1 of %2 regions, and %3. Rows returned: about %4.</source>
        <translation>涉及 %2 個 Region 中的 %1 個，%3。傳回行數：約 %4。</translation>
    </message>
    <message>
        <source>It visits %1 to %2.</source>
        <translation>會存取 %1 至 %2。</translation>
    </message>
    <message>
        <source>It visits %1.</source>
        <translation>會存取 %1。</translation>
    </message>
    <message>
        <source>Other rows can come back too, so the reader must filter them.</source>
        <translation>可能也會傳回其他行，讀取端必須自行過濾。</translation>
    </message>
    <message>
        <source>The reader must sort them by %1.</source>
        <translation>讀取端必須依 %1 排序。</translation>
    </message>
    <message>
        <source>The reader must merge the results, and only then apply any limit.</source>
        <translation>讀取端必須先合併結果，之後才能限制筆數。</translation>
    </message>
    <message>
        <source>%1 has no row key yet, so there is nothing to plan.</source>
        <translation>%1 還沒有行鍵，無法產生查詢計畫。</translation>
    </message>
    <message>
        <source>In double quotes, YAML turns \xNN into a character instead of a byte. Use single quotes.</source>
        <translation>在雙引號中，YAML 會把 \xNN 轉成字元而非位元組。請用單引號。</translation>
    </message>
    <message>
        <source>After | or &gt;, YAML adds a line break to the value. Put it in single quotes.</source>
        <translation>在 | 或 &gt; 之後，YAML 會在值後面加上換行。請將值放在單引號中。</translation>
    </message>
    <message>
        <source>YAML takes the rest of this line, from &quot; #&quot;, for a comment. Put the value in single quotes.</source>
        <translation>YAML 會把這一行從「 #」起的內容視為註解。請將值放在單引號中。</translation>
    </message>
    <message>
        <source>%1 takes pairs, as in {key: value}.</source>
        <translation>%1 須為鍵值對，例如 {key: value}。</translation>
    </message>
    <message>
        <source>%1 takes a list, as in [a, b].</source>
        <translation>%1 須為清單，例如 [a, b]。</translation>
    </message>
    <message>
        <source>%1 holds plain values. If this is one, put it in single quotes.</source>
        <translation>%1 只能包含單純的值。如果這就是單純的值，請將它放在單引號中。</translation>
    </message>
    <message>
        <source>YAML reads { and [ as the start of a collection. Put the value of %1 in single quotes.</source>
        <translation>YAML 會把 { 和 [ 視為集合的開頭。請將 %1 的值放在單引號中。</translation>
    </message>
    <message>
        <source>%1 takes one value.</source>
        <translation>%1 只接受一個值。</translation>
    </message>
    <message>
        <source>Expected keys with values here, such as %1.</source>
        <translation>此處須為帶有值的鍵，例如 %1。</translation>
    </message>
    <message>
        <source>The key %1 is given twice.</source>
        <translation>鍵 %1 出現了兩次。</translation>
    </message>
    <message>
        <source>There is no key %1 here.%2</source>
        <translation>此處不支援鍵 %1。%2</translation>
    </message>
    <message>
        <source>%1 would have no effect: it goes with %2.</source>
        <translation>%1 不會生效：它必須搭配 %2 使用。</translation>
    </message>
    <message>
        <source>%1 takes a list, each item starting with &quot;- &quot;.</source>
        <translation>%1 須為清單，每個項目以「- 」開頭。</translation>
    </message>
    <message>
        <source>This is not a Rowsmith spec, which starts with &quot;format: %1&quot;.</source>
        <translation>這不是 Rowsmith 設計檔，設計檔以「format: %1」開頭。</translation>
    </message>
    <message>
        <source>This spec is in format %1, from a newer Rowsmith. This one reads format %2: upgrade to open it.</source>
        <translation>此設計檔的格式為 %1，來自較新版的 Rowsmith。目前版本讀取格式 %2，請升級後再開啟。</translation>
    </message>
    <message>
        <source>There is no format %1. Write &quot;format: %2&quot;.</source>
        <translation>沒有 %1 這個格式。請寫「format: %2」。</translation>
    </message>
    <message>
        <source>An alias cannot stand within what it names.</source>
        <translation>別名不能出現在它所參照的內容之中。</translation>
    </message>
    <message>
        <source>YAML takes text that starts with ! for a tag. Put it in single quotes.</source>
        <translation>YAML 會把以 ! 開頭的文字視為標籤。請將它放在單引號中。</translation>
    </message>
    <message>
        <source>This escape gives no character. Put the text in single quotes.</source>
        <translation>此跳脫序列不對應任何字元。請將文字放在單引號中。</translation>
    </message>
    <message>
        <source>With its aliases, the file holds more than the limit of %1 values.</source>
        <translation>展開別名後，檔案超過 %1 個值的上限。</translation>
    </message>
    <message>
        <source>The file nests deeper than the limit of %1 levels.</source>
        <translation>檔案的巢狀結構超過 %1 層的上限。</translation>
    </message>
    <message>
        <source>A key must be text. If this is a template, put it in single quotes.</source>
        <translation>鍵必須是文字。如果這是範本，請將它放在單引號中。</translation>
    </message>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation>這不是有效的 YAML：%1。</translation>
    </message>
    <message>
        <source>Put a template or a key in single quotes.</source>
        <translation>請將範本或鍵放在單引號中。</translation>
    </message>
    <message>
        <source>The line has a no-break space, which YAML does not take for a space.</source>
        <translation>這一行含有不換行空格，YAML 不會將它視為空格。</translation>
    </message>
    <message>
        <source>Indent with spaces, not tabs.</source>
        <translation>請用空格縮排，不要用 Tab。</translation>
    </message>
    <message>
        <source>This is not a text file. Save it as UTF-8.</source>
        <translation>這不是文字檔。請儲存為 UTF-8 編碼。</translation>
    </message>
    <message>
        <source>The design ends before this, and a file holds only one.</source>
        <translation>設計在此之前已結束，而一個檔案只能包含一個設計。</translation>
    </message>
    <message>
        <source>The design has a table %1 already, so this one gets another name.</source>
        <translation>設計中已有表 %1，因此這張表改用其他名稱。</translation>
    </message>
    <message>
        <source>It has no row key yet. Set its workload, and let Rowsmith suggest one.</source>
        <translation>它還沒有行鍵。請設定負載，再讓 Rowsmith 建議一個。</translation>
    </message>
    <message>
        <source>Its split keys are not known. Import the output of get_splits too, to have them.</source>
        <translation>它的分區點不明。如有需要，請一併匯入 get_splits 的輸出。</translation>
    </message>
    <message>
        <source>These keys replace its splits. The rest of it stays.</source>
        <translation>這些鍵會取代它的分區點，其餘不變。</translation>
    </message>
    <message>
        <source>Only its split keys were given, so its family is a placeholder.</source>
        <translation>只提供了分區點，因此它的列族只是暫代用的。</translation>
    </message>
    <message>
        <source>%1 takes seconds, FOREVER, or text such as &apos;2 DAYS 3 HOURS&apos;.</source>
        <translation>%1 須為秒數、FOREVER 或 &apos;2 DAYS 3 HOURS&apos; 這類文字。</translation>
    </message>
    <message>
        <source>%1 takes a whole number.</source>
        <translation>%1 須為整數。</translation>
    </message>
    <message>
        <source>%1 takes true or false, not %2.</source>
        <translation>%1 須為 true 或 false，而非 %2。</translation>
    </message>
    <message>
        <source>%1 takes a string, not %2.</source>
        <translation>%1 須為字串，而非 %2。</translation>
    </message>
    <message>
        <source>The shell takes %1 in upper case only: %2.</source>
        <translation>shell 只接受大寫的 %1：%2。</translation>
    </message>
    <message>
        <source>%1 cannot be empty.</source>
        <translation>%1 不能是空的。</translation>
    </message>
    <message>
        <source>Some lines were left out, so what looks deleted may only be unread. Mend them before allowing data loss.</source>
        <translation>有些行被略過，看似已刪除的內容可能只是沒有讀到。請先修正這些行，再允許資料遺失。</translation>
    </message>
    <message>
        <source>The new side may be cut short, so what looks deleted may only be missing. Include its &quot;row(s)&quot; lines before allowing data loss.</source>
        <translation>新的一方可能被截斷，看似已刪除的內容可能只是缺漏。請先補上它的「row(s)」行，再允許資料遺失。</translation>
    </message>
    <message>
        <source>Data loss cannot be allowed while a migration is needed: the script could delete the rows that must be copied. Run it without, copy the rows, and then run its commented commands.</source>
        <translation>需要遷移時不能允許資料遺失：指令碼可能刪除必須複製的行。請先在不允許資料遺失的情況下執行指令碼，複製這些行，再執行其中被註解掉的指令。</translation>
    </message>
    <message>
        <source>Changes that delete data: %1. They are listed first, and the script makes them.</source>
        <translation>會刪除資料的變更：%1 項。它們列在最前面，指令碼會執行這些變更。</translation>
    </message>
    <message>
        <source>Changes that delete data: %1. They are listed first, and commented out.</source>
        <translation>會刪除資料的變更：%1 項。它們列在最前面，且已註解掉。</translation>
    </message>
    <message>
        <source>A migration is needed: no alter can move old rows to a new key, table or column, and reads would silently miss them.</source>
        <translation>需要遷移：alter 無法將舊的行移到新的行鍵、表或列，讀取時會漏掉它們且不會出現錯誤。</translation>
    </message>
    <message>
        <source>There is no table here to compare with. Give a spec, create commands or describe output.</source>
        <translation>這裡沒有可比較的表。請提供設計檔、create 指令或 describe 輸出。</translation>
    </message>
    <message>
        <source>This describe output is cut short or damaged here.</source>
        <translation>describe 輸出在此處被截斷或已損毀。</translation>
    </message>
    <message>
        <source>These families come without their table&apos;s name. Include the line &quot;Table … is ENABLED&quot;.</source>
        <translation>這些列族缺少所屬表的名稱。請包含「Table … is ENABLED」這一行。</translation>
    </message>
    <message>
        <source>The table is over the limit of %1 settings.</source>
        <translation>此表超過 %1 項設定的上限。</translation>
    </message>
    <message>
        <source>%1 The setting is left out.</source>
        <translation>%1 已略過此設定。</translation>
    </message>
    <message>
        <source>The output counts %1 families, and shows %2.</source>
        <translation>輸出中統計有 %1 個列族，但列出了 %2 個。</translation>
    </message>
    <message>
        <source>The table is left out.</source>
        <translation>已略過此表。</translation>
    </message>
    <message>
        <source>This line is neither a command of the HBase shell nor its output, and is left out.</source>
        <translation>這一行既不是 HBase shell 指令，也不是其輸出，已略過。</translation>
    </message>
    <message>
        <source>Over %1 lines are not understood, so nothing was imported. The first: %2</source>
        <translation>超過 %1 行無法辨識，因此未匯入任何內容。第一處：%2</translation>
    </message>
    <message>
        <source>These split keys are left out. %1</source>
        <translation>已略過這些分區點。%1</translation>
    </message>
    <message>
        <source>1 key is given to %1.</source>
        <translation>已將 1 個分區點指派給 %1。</translation>
    </message>
    <message>
        <source>%1 keys are given to %2.</source>
        <translation>已將 %1 個分區點指派給 %2。</translation>
    </message>
    <message>
        <source>%1 The splits that it had are replaced.</source>
        <translation>%1 它原有的預分區已被取代。</translation>
    </message>
    <message>
        <source>It is not clear which table these split keys are for, so they are left out. Name their file after the table.</source>
        <translation>無法確定這些分區點屬於哪張表，已略過。請以表的名稱為該檔案命名。</translation>
    </message>
    <message>
        <source>The text is over the limit of %1.</source>
        <translation>文字超過 %1 的上限。</translation>
    </message>
    <message>
        <source>This is a Rowsmith spec already. Open it instead.</source>
        <translation>這已經是 Rowsmith 設計檔，請直接開啟。</translation>
    </message>
    <message>
        <source>These are sample rows, in JSON. Give them as a file whose name ends in .jsonl.</source>
        <translation>這些是 JSON 格式的樣本行。請以副檔名為 .jsonl 的檔案提供。</translation>
    </message>
    <message>
        <source>No &quot;row(s)&quot; line ends the describe output of %1. If it was cut short, families are missing.</source>
        <translation>%1 的 describe 輸出結尾沒有「row(s)」行。如果輸出被截斷，就會缺少列族。</translation>
    </message>
    <message>
        <source>Its column %1 has the type %2, which MySQL does not know.</source>
        <translation>它的欄位 %1 型別為 %2，MySQL 沒有這種型別。</translation>
    </message>
    <message>
        <source>A table can have at most %1 fields.</source>
        <translation>一張表最多只能有 %1 個欄位。</translation>
    </message>
    <message>
        <source>An index names %1, which is no column.</source>
        <translation>某個索引參照了 %1，但沒有這個欄位。</translation>
    </message>
    <message>
        <source>%1 is left out. %2</source>
        <translation>已略過 %1。%2</translation>
    </message>
    <message>
        <source>This replaces the %1 above.</source>
        <translation>這會取代上方的 %1。</translation>
    </message>
    <message>
        <source>%1 has no primary key, so each of its rows counts as a new record.</source>
        <translation>%1 沒有主鍵，因此每一行都算是一筆新記錄。</translation>
    </message>
    <message>
        <source>A namespace&apos;s properties are a hash, not %1.</source>
        <translation>命名空間的屬性須為雜湊表，而非 %1。</translation>
    </message>
    <message>
        <source>A property has a string for its key, and a value.</source>
        <translation>屬性的鍵須為字串，而且要有值。</translation>
    </message>
    <message>
        <source>The namespace %1 exists by now, so the shell would refuse to create it.</source>
        <translation>命名空間 %1 此時已存在，shell 會拒絕建立。</translation>
    </message>
    <message>
        <source>alter_namespace takes METHOD =&gt; &apos;set&apos; with pairs, or METHOD =&gt; &apos;unset&apos; with one NAME.</source>
        <translation>alter_namespace 接受 METHOD =&gt; &apos;set&apos; 搭配鍵值對，或 METHOD =&gt; &apos;unset&apos; 搭配一個 NAME。</translation>
    </message>
    <message>
        <source>Rowsmith does not know the value of %1.</source>
        <translation>Rowsmith 不知道 %1 的值。</translation>
    </message>
    <message>
        <source>The shell of HBase %1 knows no %2, and would refuse this. A value goes in quotes; a key may be misspelt.%3</source>
        <translation>HBase %1 的 shell 無法辨識 %2，會拒絕執行。若是值，請加上引號；若是鍵，可能拼錯了。%3</translation>
    </message>
    <message>
        <source>Commands that are no part of a schema were passed over: %1.</source>
        <translation>已略過與表結構無關的指令：%1。</translation>
    </message>
    <message>
        <source>The shell would not get here, since the script exits above.</source>
        <translation>指令碼在上方已結束，shell 不會執行到這裡。</translation>
    </message>
    <message>
        <source>The shell refused this or another command of its run: %1</source>
        <translation>shell 拒絕了此指令或同一次執行中的另一個指令：%1</translation>
    </message>
    <message>
        <source>The shell refused this: %1</source>
        <translation>shell 拒絕了此指令：%1</translation>
    </message>
    <message>
        <source>This holds a variable of the shell script, whose value is not known. Put the value in its place.</source>
        <translation>這裡含有 shell 指令碼的變數，其值不明。請換成實際的值。</translation>
    </message>
    <message>
        <source>%1 is given twice in one hash, and Ruby keeps only the last. Each family needs its own braces.</source>
        <translation>%1 在同一個雜湊表中出現兩次，Ruby 只保留最後一個。每個列族需要各自的大括號。</translation>
    </message>
    <message>
        <source>This may change %1, whose value is not known from here on.</source>
        <translation>這可能會改變 %1，此後它的值不明。</translation>
    </message>
    <message>
        <source>Rowsmith does not follow conditions. What is below is read as though the script did not exit here.</source>
        <translation>Rowsmith 不處理條件判斷。讀取下方內容時，會假設指令碼沒有在此結束。</translation>
    </message>
    <message>
        <source>Rowsmith does not follow loops, conditions or methods.</source>
        <translation>Rowsmith 不處理迴圈、條件判斷或方法。</translation>
    </message>
    <message>
        <source>This is SQL, not a command of the HBase shell.</source>
        <translation>這是 SQL，不是 HBase shell 指令。</translation>
    </message>
    <message>
        <source>The shell takes its commands in lower case only.</source>
        <translation>shell 只接受小寫的指令。</translation>
    </message>
    <message>
        <source>This belongs to no command. Does the line above lack its last comma?</source>
        <translation>這不屬於任何指令。上一行結尾是不是少了逗號？</translation>
    </message>
    <message>
        <source>%1 is not a command or function that Rowsmith knows.</source>
        <translation>%1 不是 Rowsmith 能辨識的指令或函式。</translation>
    </message>
    <message>
        <source>%1 takes a name first, in quotes.</source>
        <translation>%1 的第一個引數須為加上引號的名稱。</translation>
    </message>
    <message>
        <source>The shell would refuse to drop %1, which is not disabled.</source>
        <translation>%1 尚未停用，shell 會拒絕刪除它。</translation>
    </message>
    <message>
        <source>Lines %1 to %2 are left out.</source>
        <translation>已略過第 %1 至 %2 行。</translation>
    </message>
    <message>
        <source>The command is left out.</source>
        <translation>已略過此指令。</translation>
    </message>
    <message>
        <source>These keys make more than the limit of %1 regions.</source>
        <translation>這些鍵產生的 Region 超過 %1 個的上限。</translation>
    </message>
    <message>
        <source>The shell takes \xNN in upper case only, so %1 becomes the three letters %2, and the key is %3. For one byte, write \x%4.</source>
        <translation>shell 只接受大寫的 \xNN，因此 %1 會變成三個字元 %2，鍵就成了 %3。若要表示一個位元組，請寫 \x%4。</translation>
    </message>
    <message>
        <source>The shell reads split keys as text, which damages bytes above 7F: this key becomes %1. To keep its bytes, write &apos;%2&apos;, in single quotes.</source>
        <translation>shell 會把分區點當成文字讀取，因而損毀大於 7F 的位元組：此鍵會變成 %1。若要保留原本的位元組，請用單引號寫成 &apos;%2&apos;。</translation>
    </message>
    <message>
        <source>The shell would refuse this split key: its \x needs two hex digits.</source>
        <translation>shell 會拒絕此分區點：其中的 \x 後面需要兩位十六進位數字。</translation>
    </message>
    <message>
        <source>SPLITS takes an array of strings, not %1.</source>
        <translation>SPLITS 需要字串陣列，而不是%1。</translation>
    </message>
    <message>
        <source>The shell takes only strings as split keys, not %1.</source>
        <translation>shell 只接受字串作為分區點，不接受%1。</translation>
    </message>
    <message>
        <source>Blank lines are passed over here, but the shell would take them for keys.</source>
        <translation>這裡會略過空白行，但 shell 會把空白行當成鍵。</translation>
    </message>
    <message>
        <source>The spaces around this key are part of it, as they are to the shell since HBase 2.4.</source>
        <translation>此鍵前後的空格是鍵的一部分，HBase 2.4 起的 shell 也是如此。</translation>
    </message>
    <message>
        <source>This announces %1 split keys, and %2 follow. Was the text cut short or wrapped?</source>
        <translation>這裡宣告有 %1 個分區點，後面卻有 %2 個。文字是否被截斷或換行了？</translation>
    </message>
    <message>
        <source>create takes no METHOD but &apos;table_att&apos;.</source>
        <translation>create 的 METHOD 只能是 &apos;table_att&apos;。</translation>
    </message>
    <message>
        <source>Rowsmith knows no such METHOD of alter.</source>
        <translation>Rowsmith 不認得 alter 的這個 METHOD。</translation>
    </message>
    <message>
        <source>The shell takes strings and hashes here, not %1.</source>
        <translation>shell 在這裡只接受字串和雜湊，不接受%1。</translation>
    </message>
    <message>
        <source>This hash is empty. The shell empties a hash as it reads it, so one that is kept in a variable works only once.</source>
        <translation>這個雜湊是空的。shell 讀取雜湊時會將它清空，所以存在變數裡的雜湊只能用一次。</translation>
    </message>
    <message>
        <source>A spec cannot hold a family whose name is not UTF-8 text.</source>
        <translation>設計檔無法儲存名稱不是 UTF-8 文字的列族。</translation>
    </message>
    <message>
        <source>The table is over the limit of %1 families.</source>
        <translation>此表超過 %1 個列族的上限。</translation>
    </message>
    <message>
        <source>There is no family %1 to delete, which the shell would not mention.</source>
        <translation>要刪除的列族 %1 不存在，shell 對此不會提示。</translation>
    </message>
    <message>
        <source>The shell would refuse to unset %1, which is not set.</source>
        <translation>%1 並未設定，shell 會拒絕取消該設定。</translation>
    </message>
    <message>
        <source>To the shell, any string but &apos;true&apos; means false, so %1 is false.</source>
        <translation>shell 把 &apos;true&apos; 以外的字串都當成 false，所以 %1 為 false。</translation>
    </message>
    <message>
        <source>METADATA and CONFIGURATION take a hash, of up to %1 keys.</source>
        <translation>METADATA 和 CONFIGURATION 需要一個雜湊，最多 %1 個鍵。</translation>
    </message>
    <message>
        <source>A key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>The shell ignores SPLITS beside SPLITS_FILE.</source>
        <translation>有 SPLITS_FILE 時，shell 會忽略 SPLITS。</translation>
    </message>
    <message>
        <source>NUMREGIONS and SPLITALGO go together, in one hash.</source>
        <translation>NUMREGIONS 和 SPLITALGO 必須一起寫在同一個雜湊裡。</translation>
    </message>
    <message>
        <source>NUMREGIONS takes a number from 2 to %1, without quotes.</source>
        <translation>NUMREGIONS 需要 2 到 %1 的數字，不加引號。</translation>
    </message>
    <message>
        <source>Rowsmith knows no SPLITALGO %1.%2</source>
        <translation>Rowsmith 不認得 SPLITALGO %1。%2</translation>
    </message>
    <message>
        <source>The splits file %1 is not beside the script, so %2 has no split keys yet. Import that file too.</source>
        <translation>分區點檔案 %1 不在指令碼所在的資料夾中，所以 %2 還沒有分區點。請一併匯入該檔案。</translation>
    </message>
    <message>
        <source> Keys are in upper case, before =&gt;.</source>
        <translation> 鍵要大寫，寫在 =&gt; 之前。</translation>
    </message>
    <message>
        <source> Only alter takes that key.</source>
        <translation> 只有 alter 接受該鍵。</translation>
    </message>
    <message>
        <source> It belongs to the table, in braces of its own.</source>
        <translation> 它是表的屬性，應單獨寫在一對大括號裡。</translation>
    </message>
    <message>
        <source>The shell would ignore %1 here.%2</source>
        <translation>shell 會忽略這裡的 %1。%2</translation>
    </message>
    <message>
        <source>The table %1 exists by now, so the shell would refuse to create it.</source>
        <translation>表 %1 此時已存在，shell 會拒絕建立。</translation>
    </message>
    <message>
        <source>The table %1 is not created above this. Put its create command or describe output first.</source>
        <translation>前面沒有建立表 %1。請把它的 create 指令或 describe 輸出放在前面。</translation>
    </message>
    <message>
        <source>alter needs something to change.</source>
        <translation>alter 需要指定要修改的內容。</translation>
    </message>
    <message>
        <source>padright fills with one byte, such as &quot; &quot; or &quot;\xFF&quot;.</source>
        <translation>padright 以單一位元組填補，例如 &quot; &quot; 或 &quot;\xFF&quot;。</translation>
    </message>
    <message>
        <source>Two lower-case hex digits for each byte.</source>
        <translation>每個位元組轉為兩位小寫十六進位數字。</translation>
    </message>
    <message>
        <source>Hex digits of either case as bytes, skipping &quot;-&quot;. Other text makes a bad row.</source>
        <translation>把十六進位數字（不分大小寫）轉為位元組，略過 &quot;-&quot;。其他文字會產生無效行。</translation>
    </message>
    <message>
        <source>Text as bytes, so that later steps count bytes.</source>
        <translation>把文字轉為位元組，讓後續步驟以位元組計數。</translation>
    </message>
    <message>
        <source>Filled on the right, up to a width, with 0x00 or a byte given in quotes. A longer value stays whole.</source>
        <translation>以 0x00 或引號中指定的位元組在右側補到指定寬度。更長的值保持完整。</translation>
    </message>
    <message>
        <source>1 to 8 bytes read as a big-endian number with a sign.</source>
        <translation>把 1 到 8 個位元組讀成大端序有號數。</translation>
    </message>
    <message>
        <source>1 to 8 bytes read as a big-endian number without a sign.</source>
        <translation>把 1 到 8 個位元組讀成大端序無號數。</translation>
    </message>
    <message>
        <source>The top bit flipped, so that negative numbers sort first, as in Phoenix.</source>
        <translation>反轉最高位元，讓負數排在前面，與 Phoenix 相同。</translation>
    </message>
    <message>
        <source>Every bit flipped, so that values of one length sort downwards.</source>
        <translation>反轉每個位元，讓等長的值遞減排序。</translation>
    </message>
    <message>
        <source>HBase&apos;s OrderedBytes encoding, ascending.</source>
        <translation>HBase 的 OrderedBytes 編碼，遞增排序。</translation>
    </message>
    <message>
        <source>%1 is the week-based year, which is wrong around New Year. Write yyyy.</source>
        <translation>%1 是以週計算的年份，跨年前後會出錯。請寫 yyyy。</translation>
    </message>
    <message>
        <source>%1 is the 12-hour clock, so morning and evening would share keys. Write HH.</source>
        <translation>%1 是 12 小時制，上午和下午會得到相同的鍵。請寫 HH。</translation>
    </message>
    <message>
        <source>A date takes yyyy, yy, MM, dd, DDD, HH, mm, ss and SSS, not %1. Other letters go in single quotes, as in &apos;T&apos;.</source>
        <translation>日期可用 yyyy、yy、MM、dd、DDD、HH、mm、ss 和 SSS，不能用 %1。其他字母要放在單引號裡，如 &apos;T&apos;。</translation>
    </message>
    <message>
        <source>A date needs a pattern, such as &quot;yyyyMMdd&quot;.</source>
        <translation>日期需要格式，例如 &quot;yyyyMMdd&quot;。</translation>
    </message>
    <message>
        <source>Java reserves %1 in a date. Put it in single quotes.</source>
        <translation>%1 是 Java 日期格式的保留字元。請把它放在單引號裡。</translation>
    </message>
    <message>
        <source>A single quote in the date is never closed.</source>
        <translation>日期中有單引號未閉合。</translation>
    </message>
    <message>
        <source>The %1 digest: %2 bytes.</source>
        <translation>%1 摘要：%2 位元組。</translation>
    </message>
    <message>
        <source>Java&apos;s hash code of text, or HBase&apos;s of bytes. It can be negative.</source>
        <translation>文字取 Java 的雜湊碼，位元組取 HBase 的雜湊碼。可能為負。</translation>
    </message>
    <message>
        <source>MurmurHash3, x86 32-bit and signed, with seed 0 or a seed given.</source>
        <translation>MurmurHash3，x86 32 位元，有號，種子為 0 或指定的值。</translation>
    </message>
    <message>
        <source>The CRC-32 checksum, never negative.</source>
        <translation>CRC-32 檢查碼，不會為負。</translation>
    </message>
    <message>
        <source>The remainder, never negative: a bucket number.</source>
        <translation>取餘數，不會為負：即桶號。</translation>
    </message>
    <message>
        <source>Java&apos;s remainder, which is negative for a negative number.</source>
        <translation>Java 的取餘數，負數的餘數為負。</translation>
    </message>
    <message>
        <source>Divided, and rounded down.</source>
        <translation>相除後向下取整。</translation>
    </message>
    <message>
        <source>Without its sign.</source>
        <translation>取絕對值。</translation>
    </message>
    <message>
        <source>With a number added.</source>
        <translation>加上一個數。</translation>
    </message>
    <message>
        <source>Only the bits of a mask.</source>
        <translation>只保留遮罩中的位元。</translation>
    </message>
    <message>
        <source>Subtracted from the largest long, or from a number given, so that the newest sorts first.</source>
        <translation>以 long 的最大值或指定的數減去該值，讓最新的排在最前。</translation>
    </message>
    <message>
        <source>The low 1 to 8 bytes, big-endian.</source>
        <translation>低位的 1 到 8 個位元組，大端序。</translation>
    </message>
    <message>
        <source>Text read as a decimal number. Other text makes a bad row.</source>
        <translation>把文字讀成十進位數。其他文字會產生無效行。</translation>
    </message>
    <message>
        <source>%1 takes bytes, not a number. Put &quot;binary 8&quot; before it for the number&apos;s bytes, or &quot;utf8&quot; for its digits.</source>
        <translation>%1 需要位元組，而不是數字。在它前面加 &quot;binary 8&quot; 可取數字的位元組，加 &quot;utf8&quot; 可取其十進位文字。</translation>
    </message>
    <message>
        <source>Put &quot;number&quot; or &quot;hashcode&quot; before it.</source>
        <translation>請在它前面加 &quot;number&quot; 或 &quot;hashcode&quot;。</translation>
    </message>
    <message>
        <source>Put &quot;hex&quot; before it.</source>
        <translation>請在它前面加 &quot;hex&quot;。</translation>
    </message>
    <message>
        <source>Put &quot;hashcode&quot; or &quot;unsigned&quot; before it.</source>
        <translation>請在它前面加 &quot;hashcode&quot; 或 &quot;unsigned&quot;。</translation>
    </message>
    <message>
        <source>%1 takes %2, but gets %3 here.%4</source>
        <translation>%1 需要 %2，但這裡得到的是 %3。%4</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>There is no field %1.%2</source>
        <translation>沒有欄位 %1。%2</translation>
    </message>
    <message>
        <source>%1 cannot take %2</source>
        <translation>%1 無法處理 %2</translation>
    </message>
    <message>
        <source>%1 has no value</source>
        <translation>%1 沒有值</translation>
    </message>
    <message>
        <source>Hash prefix</source>
        <translation>雜湊前綴</translation>
    </message>
    <message>
        <source>Spreads rows evenly, and a reader who knows the field can compute it.</source>
        <translation>把行均勻打散，讀取端知道該欄位就能算出前綴。</translation>
    </message>
    <message>
        <source>Hash bucket</source>
        <translation>雜湊分桶</translation>
    </message>
    <message>
        <source>Spreads rows over a few buckets, so that a scan can visit each.</source>
        <translation>把行分散到少數幾個桶，方便逐桶 Scan。</translation>
    </message>
    <message>
        <source>Last digits</source>
        <translation>末幾碼</translation>
    </message>
    <message>
        <source>Uses the last digits of a counter as its bucket.</source>
        <translation>以計數器的末幾碼作為桶號。</translation>
    </message>
    <message>
        <source>Random salt</source>
        <translation>隨機鹽值</translation>
    </message>
    <message>
        <source>Spreads writes evenly, but a reader must try every value.</source>
        <translation>把寫入均勻打散，但讀取端必須嘗試每個值。</translation>
    </message>
    <message>
        <source>Reversed id</source>
        <translation>反轉 ID</translation>
    </message>
    <message>
        <source>Puts the digits that change most first.</source>
        <translation>把變化最快的位數放在最前。</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>最新在前</translation>
    </message>
    <message>
        <source>Sorts later times before earlier ones.</source>
        <translation>讓較晚的時間排在較早的之前。</translation>
    </message>
    <message>
        <source>Time bucket</source>
        <translation>時間分桶</translation>
    </message>
    <message>
        <source>The hour of a time, in four bytes, as in OpenTSDB.</source>
        <translation>時間所在的整點，佔四個位元組，與 OpenTSDB 相同。</translation>
    </message>
    <message>
        <source>Phoenix salt</source>
        <translation>Phoenix 鹽值</translation>
    </message>
    <message>
        <source>One byte from a hash of the rest of the key, as in Phoenix and HBaseWD.</source>
        <translation>對鍵的其餘部分計算雜湊，得到一個位元組，與 Phoenix 和 HBaseWD 相同。</translation>
    </message>
    <message>
        <source>%1 needs a time field. Add one under Fields.</source>
        <translation>%1 需要一個時間欄位。請在「欄位」中新增。</translation>
    </message>
    <message>
        <source>%1 needs a field that is not a time. Add one under Fields.</source>
        <translation>%1 需要一個非時間欄位。請在「欄位」中新增。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>數字</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>位元組</translation>
    </message>
    <message>
        <source>Hashes</source>
        <translation>雜湊</translation>
    </message>
    <message>
        <source>Unexpected %1 after the step.</source>
        <translation>步驟後面有多餘的 %1。</translation>
    </message>
    <message>
        <source>This } closes nothing. Write \} for the character.</source>
        <translation>這個 } 沒有對應的左括號。要表示該字元，請寫 \}。</translation>
    </message>
    <message>
        <source>This { is never closed. Write \{ for the character.</source>
        <translation>這個 { 未閉合。要表示該字元，請寫 \{。</translation>
    </message>
    <message>
        <source>Expected | before a step, or } to end the part.</source>
        <translation>這裡應寫 | 接上步驟，或寫 } 結束片段。</translation>
    </message>
    <message>
        <source>@random needs a number of values, as in @random 10.</source>
        <translation>@random 需要值的個數，如 @random 10。</translation>
    </message>
    <message>
        <source>A part starts with a field, @random N or @rest.</source>
        <translation>片段以欄位、@random N 或 @rest 開頭。</translation>
    </message>
    <message>
        <source>%1 is not a field name, @random N or @rest.</source>
        <translation>%1 不是欄位名稱、@random N 或 @rest。</translation>
    </message>
    <message>
        <source>Expected a step, such as md5 or pad 4.</source>
        <translation>這裡應是步驟，例如 md5 或 pad 4。</translation>
    </message>
    <message>
        <source>There is no step %1.%2</source>
        <translation>沒有步驟 %1。%2</translation>
    </message>
    <message>
        <source>%1 is written like this: %2</source>
        <translation>%1 的寫法是：%2</translation>
    </message>
    <message>
        <source>Expected | or } here. %1 is written like this: %2</source>
        <translation>這裡應是 | 或 }。%1 的寫法是：%2</translation>
    </message>
    <message>
        <source>%1 needs at least %2.</source>
        <translation>%1 的引數至少為 %2。</translation>
    </message>
    <message>
        <source>%1 takes %2 to %3.</source>
        <translation>%1 的引數範圍是 %2 到 %3。</translation>
    </message>
    <message>
        <source>This argument goes in double quotes.</source>
        <translation>此引數要放在雙引號裡。</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>此引號未閉合。</translation>
    </message>
    <message>
        <source>A template can have at most %1 characters.</source>
        <translation>範本最多 %1 個字元。</translation>
    </message>
    <message>
        <source>Zeros on the left, up to a width, so that numbers sort as text. A longer value stays whole.</source>
        <translation>在左側補零到指定寬度，讓數字以文字排序時順序正確。更長的值保持完整。</translation>
    </message>
    <message>
        <source>The first code points of text, or the first bytes.</source>
        <translation>文字的前幾個碼位，或前幾個位元組。</translation>
    </message>
    <message>
        <source>The last code points of text, or the last bytes.</source>
        <translation>文字的最後幾個碼位，或最後幾個位元組。</translation>
    </message>
    <message>
        <source>From a place, counted from 0, so many code points or bytes.</source>
        <translation>從指定位置（從 0 算起）取指定個數的碼位或位元組。</translation>
    </message>
    <message>
        <source>Back to front, so that the part that changes most comes first.</source>
        <translation>前後反轉，讓變化最快的部分排在最前。</translation>
    </message>
    <message>
        <source>ASCII letters in upper case.</source>
        <translation>ASCII 字母轉為大寫。</translation>
    </message>
    <message>
        <source>ASCII letters in lower case.</source>
        <translation>ASCII 字母轉為小寫。</translation>
    </message>
    <message>
        <source>www.example.org becomes org.example.www.</source>
        <translation>www.example.org 變成 org.example.www。</translation>
    </message>
    <message>
        <source>The time as text, in the design&apos;s time zone.</source>
        <translation>依設計的時區把時間轉為文字。</translation>
    </message>
    <message>
        <source>Whole seconds since 1970.</source>
        <translation>自 1970 年起的整秒數。</translation>
    </message>
    <message>
        <source>Rounded down to a multiple of the duration since 1970, in UTC.</source>
        <translation>依 UTC 從 1970 年算起，向下取整到指定時間長度的整數倍。</translation>
    </message>
    <message>
        <source>Bytes of the key</source>
        <translation>行鍵位元組數</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>列族</translation>
    </message>
    <message>
        <source>Indexes</source>
        <translation>索引數</translation>
    </message>
    <message>
        <source>Days in one table</source>
        <translation>單表資料天數</translation>
    </message>
    <message>
        <source>Requests of a query</source>
        <translation>單一查詢的請求數</translation>
    </message>
    <message>
        <source>Queries that sort or scan backwards</source>
        <translation>需要排序或反向掃描的查詢數</translation>
    </message>
    <message>
        <source>Keep the fields, workload, queries and cluster as they were given</source>
        <translation>維持給定的欄位、負載、查詢和叢集不變</translation>
    </message>
    <message>
        <source>Keep %1 in the key or in a column</source>
        <translation>把 %1 保留在行鍵或某一列中</translation>
    </message>
    <message>
        <source>Give the table a row key</source>
        <translation>為表設定行鍵</translation>
    </message>
    <message>
        <source>No error or warning</source>
        <translation>沒有錯誤或警告</translation>
    </message>
    <message>
        <source>No error or warning, in an index either</source>
        <translation>沒有錯誤或警告，索引中也沒有</translation>
    </message>
    <message>
        <source>No advice of the rule %1</source>
        <translation>沒有來自規則 %1 的建議</translation>
    </message>
    <message>
        <source>%1: at most %2 (now %3)</source>
        <translation>%1：最多 %2（目前 %3）</translation>
    </message>
    <message>
        <source>%1: at least %2 (now %3)</source>
        <translation>%1：至少 %2（目前 %3）</translation>
    </message>
    <message>
        <source>A lesson needs the key %1.</source>
        <translation>課程需要鍵 %1。</translation>
    </message>
    <message>
        <source>There is no rule %1.%2</source>
        <translation>沒有規則 %1。%2</translation>
    </message>
    <message>
        <source>This is not a lesson that this Rowsmith reads, which starts with &quot;lesson: 1&quot;.</source>
        <translation>這不是此版本 Rowsmith 能讀取的課程，課程應以 &quot;lesson: 1&quot; 開頭。</translation>
    </message>
    <message>
        <source>Rows are not imported. To simulate them, export them as CSV and use that as the sample file.</source>
        <translation>不會匯入資料。要模擬這些資料，請匯出為 CSV 並當作樣本檔。</translation>
    </message>
    <message>
        <source>This change is left out. Import the table&apos;s SHOW CREATE TABLE instead.</source>
        <translation>已略過此變更。請改為匯入該表的 SHOW CREATE TABLE 輸出。</translation>
    </message>
    <message>
        <source>This quote or comment is never closed, so the rest is left out.</source>
        <translation>此引號或註解未閉合，已略過其餘內容。</translation>
    </message>
    <message>
        <source>Views, triggers and routines have no place in an HBase design, and are skipped.</source>
        <translation>檢視表、觸發程序和預存常式不適用於 HBase 設計，已略過。</translation>
    </message>
    <message>
        <source>%1 is made from another table or a query, and is left out. Import its SHOW CREATE TABLE.</source>
        <translation>%1 由其他表或查詢產生，已略過。請匯入它的 SHOW CREATE TABLE 輸出。</translation>
    </message>
    <message>
        <source>The brackets of %1 are never closed, so it is left out. Was the text cut short?</source>
        <translation>%1 的括號未閉合，已略過。文字是否被截斷了？</translation>
    </message>
    <message>
        <source>There is no table %1 before this, so it is left out.</source>
        <translation>前面沒有表 %1，已略過此處。</translation>
    </message>
    <message>
        <source>This change to %1 is left out. Import its SHOW CREATE TABLE instead.</source>
        <translation>已略過對 %1 的這項變更。請改為匯入它的 SHOW CREATE TABLE 輸出。</translation>
    </message>
    <message>
        <source>No row key can serve a full-text or spatial index, so it becomes no query.</source>
        <translation>行鍵無法實作全文索引或空間索引，所以不為它產生查詢。</translation>
    </message>
    <message>
        <source>This is no column or index, and is left out.</source>
        <translation>這不是列或索引，已略過。</translation>
    </message>
    <message>
        <source>An index on an expression becomes no query. Add a derived field, and a query on that.</source>
        <translation>運算式索引不會產生查詢。請新增衍生欄位，再為該欄位新增查詢。</translation>
    </message>
    <message>
        <source>A comma is missing after the column %1, so the next is left out.</source>
        <translation>列 %1 後面缺少逗號，已略過下一列。</translation>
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
        <translation>1 次全表掃描</translation>
    </message>
    <message>
        <source>%1 in each of %2 periods</source>
        <translation>%2 個週期各 %1</translation>
    </message>
    <message>
        <source>%1, then about %2 gets of data rows</source>
        <translation>%1，再對資料所在的行做約 %2 次 Get</translation>
    </message>
    <message>
        <source>%1, then 1 get of the data row</source>
        <translation>%1，再對資料所在的行做 1 次 Get</translation>
    </message>
    <message>
        <source>reads only the rows that it returns</source>
        <translation>只讀取要傳回的行</translation>
    </message>
    <message>
        <source>reads %1 rows for each that it returns</source>
        <translation>每傳回 1 行要讀取 %1 行</translation>
    </message>
    <message>
        <source>The query %1 takes no %2.%3</source>
        <translation>查詢 %1 不接受 %2。%3</translation>
    </message>
    <message>
        <source>The query %1 needs a value for %2.</source>
        <translation>查詢 %1 需要 %2 的值。</translation>
    </message>
    <message>
        <source>%1 takes a range, as in FROM..TO. TO is not included.</source>
        <translation>%1 需要一個範圍，如 FROM..TO，不含 TO。</translation>
    </message>
    <message>
        <source>%1: the range is empty. It runs from the first value up to, but not including, the second.</source>
        <translation>%1：範圍是空的。範圍從第一個值開始，到第二個值為止，但不含第二個值。</translation>
    </message>
    <message>
        <source>No row can have these values: %1.</source>
        <translation>沒有任何行能有這些值：%1。</translation>
    </message>
    <message>
        <source>These values need over %1 requests.</source>
        <translation>這些值需要超過 %1 次請求。</translation>
    </message>
    <message>
        <source>This nests deeper than the limit of %1.</source>
        <translation>巢狀結構超過 %1 層的上限。</translation>
    </message>
    <message>
        <source>%1 depends on line %2, which was not understood.</source>
        <translation>%1 相依於第 %2 行，而該行無法解析。</translation>
    </message>
    <message>
        <source>Rowsmith does not follow loops, or assignments within a command.</source>
        <translation>Rowsmith 不處理迴圈，也不處理指令內部的指派。</translation>
    </message>
    <message>
        <source>Rowsmith does not work out %1 of %2.</source>
        <translation>Rowsmith 不會計算 %2 的 %1。</translation>
    </message>
    <message>
        <source>%1 needs a format.</source>
        <translation>%1 需要格式字串。</translation>
    </message>
    <message>
        <source>%1 is not set, so the shell would refuse this. Should it be in quotes?</source>
        <translation>%1 未定義，shell 會拒絕執行。是否應加引號？</translation>
    </message>
    <message>
        <source>A key is a string, not %1.</source>
        <translation>鍵應是字串，而不是%1。</translation>
    </message>
    <message>
        <source>The script is over the limit of %1 words and signs.</source>
        <translation>指令碼超過 %1 個單字和符號的上限。</translation>
    </message>
    <message>
        <source>This string has a backslash escape that is not understood.</source>
        <translation>此字串含有無法解析的反斜線跳脫序列。</translation>
    </message>
    <message>
        <source>This string has a #{ that is not closed.</source>
        <translation>此字串中有未閉合的 #{。</translation>
    </message>
    <message>
        <source>In double quotes, #$ and #@ put in a variable from outside the script.</source>
        <translation>在雙引號中，#$ 和 #@ 會插入指令碼之外的變數。</translation>
    </message>
    <message>
        <source>Ruby would refuse %1: a number that starts with 0 is octal.</source>
        <translation>Ruby 會拒絕 %1：以 0 開頭的數字是八進位數。</translation>
    </message>
    <message>
        <source>%1 is not a number that Rowsmith reads. Should it be in quotes?</source>
        <translation>%1 不是 Rowsmith 能讀取的數字。是否應加引號？</translation>
    </message>
    <message>
        <source>Rowsmith does not read backslashes in %w. Put each word in quotes.</source>
        <translation>Rowsmith 不解析 %w 中的反斜線。請為每個詞加上引號。</translation>
    </message>
    <message>
        <source>This divides by zero, or makes a number too large to work out.</source>
        <translation>這裡除以零，或得到的數太大，無法計算。</translation>
    </message>
    <message>
        <source>Rowsmith pads and cuts only ASCII strings.</source>
        <translation>Rowsmith 只能填補和截取 ASCII 字串。</translation>
    </message>
    <message>
        <source>Rowsmith does not work out %1 of this value.</source>
        <translation>Rowsmith 不會計算此值的 %1。</translation>
    </message>
    <message>
        <source>A format is a string, not %1.</source>
        <translation>格式應是字串，而不是%1。</translation>
    </message>
    <message>
        <source>This format lacks a value, or has a % that Rowsmith does not read.</source>
        <translation>此格式缺少值，或含有 Rowsmith 無法解析的 %。</translation>
    </message>
    <message>
        <source>Ruby would refuse to join these bytes to text that is not ASCII.</source>
        <translation>Ruby 會拒絕把這些位元組與非 ASCII 文字串接。</translation>
    </message>
    <message>
        <source>Rowsmith reads a range of strings only if both ends have the same form.</source>
        <translation>只有兩端形式相同，Rowsmith 才能讀取字串範圍。</translation>
    </message>
    <message>
        <source>Rowsmith does not work out the text of %1.</source>
        <translation>Rowsmith 不會把%1轉為文字。</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布林值</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>數字</translation>
    </message>
    <message>
        <source>a decimal</source>
        <translation>小數</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>字串</translation>
    </message>
    <message>
        <source>a symbol</source>
        <translation>符號</translation>
    </message>
    <message>
        <source>a range</source>
        <translation>範圍</translation>
    </message>
    <message>
        <source>an array</source>
        <translation>陣列</translation>
    </message>
    <message>
        <source>a hash</source>
        <translation>雜湊</translation>
    </message>
    <message>
        <source>This would take the script over the limit of %1 values.</source>
        <translation>這會讓指令碼超過 %1 個值的上限。</translation>
    </message>
    <message>
        <source>An array or a range belongs here, not %1.</source>
        <translation>這裡應是陣列或範圍，而不是%1。</translation>
    </message>
    <message>
        <source>The command ends without its %1.</source>
        <translation>指令結尾缺少 %1。</translation>
    </message>
    <message>
        <source>The command ends too soon.</source>
        <translation>指令不完整。</translation>
    </message>
    <message>
        <source>= assigns to a variable. Between a key and its value, write =&gt;.</source>
        <translation>= 用於指派變數的值。鍵和值之間請寫 =&gt;。</translation>
    </message>
    <message>
        <source>Rowsmith does not follow conditions or loops.</source>
        <translation>Rowsmith 不處理條件和迴圈。</translation>
    </message>
    <message>
        <source>The variable %1 is set outside the script.</source>
        <translation>變數 %1 是在指令碼之外設定的。</translation>
    </message>
    <message>
        <source>This quote is not closed on its line.</source>
        <translation>此引號未在同一行內閉合。</translation>
    </message>
    <message>
        <source>Ruby would refuse this. Is a comma missing before it?</source>
        <translation>Ruby 會拒絕這種寫法。前面是否缺少逗號？</translation>
    </message>
    <message>
        <source>%1 is not understood here.</source>
        <translation>無法解析這裡的 %1。</translation>
    </message>
    <message>
        <source>In braces, each key needs =&gt; and a value.</source>
        <translation>大括號中的每個鍵都需要 =&gt; 和值。</translation>
    </message>
    <message>
        <source>Ruby would refuse this: pairs without braces must come last.</source>
        <translation>Ruby 會拒絕這種寫法：不加大括號的鍵值對必須放在最後。</translation>
    </message>
    <message>
        <source>Ruby would refuse this. Take out the space before the bracket.</source>
        <translation>Ruby 會拒絕這種寫法。請移除括號前的空格。</translation>
    </message>
    <message>
        <source>HBase would refuse this</source>
        <translation>HBase 會拒絕此設計</translation>
    </message>
    <message>
        <source>Keys reach %1 bytes, and clients cannot find the region of one over %2.</source>
        <translation>鍵長達 %1 位元組，而鍵超過 %2 位元組時，用戶端就找不到它所在的 Region。</translation>
    </message>
    <message>
        <source>Some rows cannot be written</source>
        <translation>部分行無法寫入</translation>
    </message>
    <message>
        <source>Values that do not fit their field&apos;s type count as missing: %1 in all.</source>
        <translation>與欄位型別不符的值視為缺漏：共 %1 個。</translation>
    </message>
    <message>
        <source>Some values cannot be read</source>
        <translation>部分值無法讀取</translation>
    </message>
    <message>
        <source>1 row gives no key, and is left out.</source>
        <translation>有 1 行無法產生鍵，已略過。</translation>
    </message>
    <message>
        <source>%1 rows give no key, and are left out.</source>
        <translation>有 %1 行無法產生鍵，已略過。</translation>
    </message>
    <message>
        <source>Some values of %1 do not fit.</source>
        <translation>%1 的部分值超出寬度。</translation>
    </message>
    <message>
        <source>At %1 rows a day, %2 stops fitting on %3.</source>
        <translation>以每天 %1 行計算，%2 將在 %3 超出寬度。</translation>
    </message>
    <message>
        <source>%1 then %2</source>
        <translation>%1 接 %2</translation>
    </message>
    <message>
        <source>%1 makes the same key as %2.</source>
        <translation>%1 與 %2 會產生相同的鍵。</translation>
    </message>
    <message>
        <source>The separator %1 can also occur inside a value.</source>
        <translation>分隔符號 %1 也可能出現在值裡。</translation>
    </message>
    <message>
        <source>Nothing marks where the first one ends.</source>
        <translation>沒有標記指出前者在哪裡結束。</translation>
    </message>
    <message>
        <source>An hour of each autumn overwrites another</source>
        <translation>每年秋季有一小時的資料會覆寫另一小時</translation>
    </message>
    <message>
        <source>%1 is in local time, and the clocks go back within a day of %2. About %3 records of the repeated hour get the keys of the hour before. Use the time itself, or set the design&apos;s time zone to UTC.</source>
        <translation>%1 使用當地時間，而時鐘會在 %2 前後一天內往回調。重複的那一小時裡，約 %3 筆記錄會得到與前一小時相同的鍵。請直接使用時間值，或把設計的時區設為 UTC。</translation>
    </message>
    <message>
        <source>An update moves its index row</source>
        <translation>更新會移動索引行</translation>
    </message>
    <message>
        <source>A record&apos;s %1 can change. Whoever writes it must then delete the old index row, or reads find the record under its old value too. Sizes and query costs assume that they do.</source>
        <translation>記錄的 %1 可能改變。屆時寫入端必須刪除舊的索引行，否則用舊值也能讀到該記錄。容量和查詢成本都以寫入端會刪除來估算。</translation>
    </message>
    <message>
        <source>HBase keeps the later one and reports nothing. Add to the key whatever tells them apart. If they are updates of one record, set the table&apos;s identity.</source>
        <translation>HBase 會保留後寫入的一筆，且不會回報。請把能區分它們的欄位加入鍵。如果它們是同一筆記錄的更新，請設定表的唯一識別。</translation>
    </message>
    <message>
        <source>Records overwrite each other</source>
        <translation>記錄互相覆寫</translation>
    </message>
    <message>
        <source>Both %1 and %2 write the key %3. Records lost in the sample: %4. %5</source>
        <translation>%1 和 %2 都寫入鍵 %3。樣本中遺失的記錄數：%4。%5</translation>
    </message>
    <message>
        <source>Records will overwrite each other</source>
        <translation>記錄將會互相覆寫</translation>
    </message>
    <message>
        <source>The sample has no such pair, but at %1 rows a day, arriving at random, about %2 records will get the key of an earlier one. %3</source>
        <translation>樣本中沒有這種衝突，但以每天 %1 行、隨機到達計算，約 %2 筆記錄會得到與先前記錄相同的鍵。%3</translation>
    </message>
    <message>
        <source>An update makes a new row</source>
        <translation>更新會產生新的一行</translation>
    </message>
    <message>
        <source>By %1, %2 and %3 are one record, yet they get the keys %4 and %5, because %6 changes between writes. The old row stays, and reads find both. Build the key from the identity alone.</source>
        <translation>依 %1 判斷，%2 和 %3 是同一筆記錄，卻分別得到鍵 %4 和 %5，因為 %6 在兩次寫入之間變了。舊的行仍在，讀取時兩行都會讀到。請只用唯一識別來組成鍵。</translation>
    </message>
    <message>
        <source>Longer values sort among the shorter ones, so a scan over a range would miss rows.</source>
        <translation>較長的值會排在較短的值之間，範圍 Scan 會漏掉部分行。</translation>
    </message>
    <message>
        <source>The value is cut short, so different records get one key and overwrite each other.</source>
        <translation>值會被截斷，不同的記錄會得到同一個鍵並互相覆寫。</translation>
    </message>
    <message>
        <source>The bytes start again from zero, so a scan over a range would miss rows.</source>
        <translation>位元組會繞回零，範圍 Scan 會漏掉部分行。</translation>
    </message>
    <message>
        <source>%1 outgrows %2</source>
        <translation>%1 會超出 %2 的寬度</translation>
    </message>
    <message>
        <source>%1 %2 Make it wider now: a key cannot change once data is in.</source>
        <translation>%1 %2 請現在就加寬：資料寫入後，鍵就不能再改了。</translation>
    </message>
    <message>
        <source>Different values can make the same key</source>
        <translation>不同的值可能產生相同的鍵</translation>
    </message>
    <message>
        <source>%1 and %2 both vary in length. %3 Give the first a fixed width, or end it with a separator that it never holds.</source>
        <translation>%1 和 %2 的長度都不固定。%3 請把前者設為固定寬度，或在其後加上值裡不會出現的分隔符號。</translation>
    </message>
    <message>
        <source>A bucket number can be negative</source>
        <translation>桶號可能為負</translation>
    </message>
    <message>
        <source>%1 gives %2 to %3, because Java&apos;s % keeps the sign. The negative buckets sort apart from the rest, where split points and readers do not expect them. Use mod, which is Math.floorMod.</source>
        <translation>%1 的結果是 %2 到 %3，因為 Java 的 % 會保留正負號。負數桶不會和其他桶排在一起，分區點和讀取端都不會考慮到那裡。請用 mod，即 Math.floorMod。</translation>
    </message>
    <message>
        <source>Keys reach %1 bytes</source>
        <translation>鍵長達 %1 位元組</translation>
    </message>
    <message>
        <source>HBase stores the key again in every cell and in its block indexes, so keys make up %1 of this table. The longest part is %2. A hash of it is as unique, in 16 bytes.</source>
        <translation>HBase 在每個儲存格和區塊索引中都會再存一次鍵，所以鍵佔了此表的 %1。最長的片段是 %2。改用它的雜湊同樣唯一，且只需 16 位元組。</translation>
    </message>
    <message>
        <source>%1 gives %2 and %3 gives %4, which sort the wrong way round.</source>
        <translation>%1 得到 %2，%3 得到 %4，兩者的順序顛倒了。</translation>
    </message>
    <message>
        <source>Its values vary in length, and a short one can sort after a longer one that it starts.</source>
        <translation>值的長度不固定，短值可能排在以它開頭的長值之後。</translation>
    </message>
    <message>
        <source>%1 does not sort as its values do</source>
        <translation>%1 的排序與值的順序不一致</translation>
    </message>
    <message>
        <source>HBase compares keys byte by byte. In %1, %2 A scan for %3 would miss rows or give them out of order. Encode it so that it sorts.</source>
        <translation>HBase 逐位元組比較鍵。在 %1 中，%2 查詢 %3 的 Scan 會漏掉部分行，或傳回的順序錯亂。請改用能保持順序的編碼。</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <translation>%1 需要 %2</translation>
    </message>
    <message>
        <source>One for each value that the start of the key can take, since the reader does not know it. Send them in parallel.</source>
        <translation>讀取端不知道鍵的開頭，所以每個可能的值都要請求一次。請平行傳送。</translation>
    </message>
    <message>
        <source>It may have to look in every period. Knowing %1 would narrow that.</source>
        <translation>可能要搜尋每個週期。知道 %1 就能縮小範圍。</translation>
    </message>
    <message>
        <source>It wants one record, but cannot compute the salt, so it must try every value. Make the salt a hash of a field that the reader knows.</source>
        <translation>它只要一筆記錄，卻算不出鹽值，只能嘗試每個值。請以讀取端已知欄位的雜湊作為鹽值。</translation>
    </message>
    <message>
        <source>HBase finds rows only by the start of their key, and this query gets no further than %1. It reads about %2 rows to return %3. Put the fields that it knows first, or add an index.</source>
        <translation>HBase 只能依鍵的開頭尋找行，而此查詢到 %1 就無法繼續定位。它要讀取約 %2 行才能傳回 %3 行。請把它已知的欄位放在前面，或新增索引。</translation>
    </message>
    <message>
        <source>The scan of %1 for %2 also returns the rows of any longer value that starts so.</source>
        <translation>%1 尋找 %2 的 Scan 也會傳回以此開頭的所有更長值的行。</translation>
    </message>
    <message>
        <source>A prefix matches longer values</source>
        <translation>前綴會比對到更長的值</translation>
    </message>
    <message>
        <source>%1 varies in length, and nothing marks its end. %2 Give it a fixed width, or end it with a separator that it never holds.</source>
        <translation>%1 的長度不固定，也沒有結束標記。%2 請把它設為固定寬度，或在其後加上值裡不會出現的分隔符號。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>No query can use the bloom filter of %1</source>
        <translation>沒有查詢用得到 %1 的布隆過濾器</translation>
    </message>
    <message>
        <source>ROWCOL helps only a get that names its columns. For gets of whole rows, use ROW, which is also smaller.</source>
        <translation>ROWCOL 只對指定了列的 Get 有用。整行 Get 請用 ROW，它也更省空間。</translation>
    </message>
    <message>
        <source>A bloom filter lets a get skip files, and these queries are all scans. It only takes memory.</source>
        <translation>布隆過濾器能讓 Get 略過檔案，而這些查詢都是 Scan，它只會白佔記憶體。</translation>
    </message>
    <message>
        <source>A row grows to %1</source>
        <translation>單行會成長到 %1</translation>
    </message>
    <message>
        <source>Cells keep adding up under one key: about %1 by their time to live, or in five years. HBase never splits a row, and a get of it can exhaust a server&apos;s memory. Move what tells the cells apart into the key.</source>
        <translation>儲存格在同一個鍵下不斷累積：到 TTL 期滿或五年時約有 %1 個。HBase 從不分割一行，Get 這一行可能耗盡伺服器記憶體。請把區分這些儲存格的內容移入鍵。</translation>
    </message>
    <message>
        <source>One prefix grows to %1</source>
        <translation>單一前綴會成長到 %1</translation>
    </message>
    <message>
        <source>The split policy keeps all rows with one value of %1 in one region, which then cannot split at %2. Use a longer prefix, or another policy.</source>
        <translation>分割原則把 %1 值相同的行都放在一個 Region，使它達到 %2 時也無法分割。請使用更長的前綴或其他原則。</translation>
    </message>
    <message>
        <source>%1 regions would suit its %2.</source>
        <translation>%2 的資料量適合用 %1 個 Region。</translation>
    </message>
    <message>
        <source>%1 regions on each server</source>
        <translation>每台伺服器有 %1 個 Region</translation>
    </message>
    <message>
        <source>Each costs memory and slows recovery; 20 to 200 is usual. Use fewer and larger regions, keep fewer periods, or add servers. %1</source>
        <translation>每個 Region 都佔記憶體並拖慢復原，通常以 20 到 200 個為宜。請使用更少、更大的 Region，少保留一些週期，或增加伺服器。%1</translation>
    </message>
    <message>
        <source>Regions would grow to %1</source>
        <translation>Region 會成長到 %1</translation>
    </message>
    <message>
        <source>That is after %1. HBase splits a region at %2, which stalls its writes for a moment and moves data. %3</source>
        <translation>這是 %1 後的大小。Region 達到 %2 時 HBase 會將它分割，這會短暫阻塞寫入並搬移資料。%3</translation>
    </message>
    <message>
        <source>Regions would hold only %1</source>
        <translation>每個 Region 只有 %1</translation>
    </message>
    <message>
        <source>That is after %1. Each region costs memory and makes files of its own, however little it holds. %2</source>
        <translation>這是 %1 後的大小。無論資料多麼少，每個 Region 都要佔記憶體並產生自己的檔案。%2</translation>
    </message>
    <message>
        <source>More memstores than the heap holds</source>
        <translation>MemStore 多到堆積記憶體放不下</translation>
    </message>
    <message>
        <source>Each server writes to %1 memstores, one for each family of each active region, and has room for %2 full ones. They are flushed early, into many small files. Use fewer regions or families, or more heap.</source>
        <translation>每台伺服器要寫入 %1 個 MemStore（每個作用中 Region 的每個列族各一個），但只容得下 %2 個寫滿的。它們會提早寫出到磁碟，產生大量小檔案。請減少 Region 或列族，或加大堆積記憶體。</translation>
    </message>
    <message>
        <source>%1 families</source>
        <translation>%1 個列族</translation>
    </message>
    <message>
        <source>Each has its own memstore and files in every region, and a read of a row visits them all. Keep to three, and part only columns that are read apart.</source>
        <translation>每個列族在每個 Region 中都有自己的 MemStore 和檔案，讀取一行要存取所有列族。請勿超過三個，只把分開讀取的列分到不同列族。</translation>
    </message>
    <message>
        <source>The qualifier %1 is long</source>
        <translation>列限定符 %1 太長</translation>
    </message>
    <message>
        <source>It is stored in every cell, where it takes %1 of the bytes. A letter or two will do.</source>
        <translation>它存放在每個儲存格中，佔其位元組數的 %1。一兩個字母就夠了。</translation>
    </message>
    <message>
        <source>The family name %1 is long</source>
        <translation>列族名稱 %1 太長</translation>
    </message>
    <message>
        <source>Its %1 bytes are stored in every cell. One letter will do.</source>
        <translation>它的 %1 個位元組會存放在每個儲存格中。一個字母就夠了。</translation>
    </message>
    <message>
        <source>%1 keeps %2 versions</source>
        <translation>%1 保留 %2 個版本</translation>
    </message>
    <message>
        <source>They all stay in one row, and reads must skip them. For a history, put the time in the key.</source>
        <translation>這些版本都留在同一行，讀取時必須略過它們。要保存歷程，請把時間放進鍵裡。</translation>
    </message>
    <message>
        <source>Every key starts with %1, and the split points do not.</source>
        <translation>所有鍵都以 %1 開頭，分區點卻不是。</translation>
    </message>
    <message>
        <source>Every key starts with the byte %1.</source>
        <translation>所有鍵都以位元組 %1 開頭。</translation>
    </message>
    <message>
        <source>The keys are upper-case hex and the split points lower-case, and A–F all sort before a.</source>
        <translation>鍵是大寫十六進位，分區點是小寫，而 A–F 都排在 a 之前。</translation>
    </message>
    <message>
        <source>The keys are hex text, which uses only 0–9 and a–f, but the split points divide all bytes.</source>
        <translation>鍵是十六進位文字，只用到 0–9 和 a–f，分區點卻依所有位元組值劃分。</translation>
    </message>
    <message>
        <source>Keys start with %1, and the split points with %2.</source>
        <translation>鍵以 %1 開頭，分區點則以 %2 開頭。</translation>
    </message>
    <message>
        <source>%1 takes only %2 of its %3 values, because its input is not spread evenly. Hash the field first.</source>
        <translation>%1 有 %3 個可能的值，卻只用到 %2 個，因為輸入分布不均。請先對欄位計算雜湊。</translation>
    </message>
    <message>
        <source>The salt %1 depends only on the time, so rows that arrive together share it. Make it from a field that differs from row to row.</source>
        <translation>鹽值 %1 只取決於時間，同時抵達的行鹽值相同。請改用每行都不同的欄位來產生。</translation>
    </message>
    <message>
        <source>The key starts with %1, which runs on in order, so each new row sorts beside the last. Put a salt before it, and split to match.</source>
        <translation>行鍵以 %1 開頭，它依序變化，所以每個新行都緊鄰上一行。請在它前面加鹽，並配合鹽值預分區。</translation>
    </message>
    <message>
        <source>A region lives on one server, so make at least as many as there are servers.</source>
        <translation>一個 Region 只在一台伺服器上，所以 Region 數至少要等於伺服器數。</translation>
    </message>
    <message>
        <source>The split points do not divide the keys that are being written. Split to fit the key, or put a salt first.</source>
        <translation>分區點沒有把正在寫入的行鍵分開。請配合行鍵預分區，或在最前面加鹽。</translation>
    </message>
    <message>
        <source>The table starts as one region</source>
        <translation>表一開始只有一個 Region</translation>
    </message>
    <message>
        <source>One server takes every write until HBase splits it. At %1 a day, it will cope.</source>
        <translation>在 HBase 分割它之前，所有寫入都由一台伺服器承擔。每天 %1 次寫入，還應付得來。</translation>
    </message>
    <message>
        <source>A region lives on one server, so one of %1 takes all %2 writes a second until HBase splits it, however well the key is hashed. Give it split points.</source>
        <translation>一個 Region 只在一台伺服器上，所以無論行鍵雜湊得多均勻，在 HBase 分割它之前，每秒 %2 次寫入都由 %1 台中的一台承擔。請設定分區點。</translation>
    </message>
    <message>
        <source>The key fills only %1 regions</source>
        <translation>行鍵只能填入 %1 個 Region</translation>
    </message>
    <message>
        <source>It starts in too few ways for %1, so no more are made. For more regions, give it more buckets.</source>
        <translation>行鍵開頭的值太少，不夠分出 %1 個，所以不再多建。若要更多 Region，請增加桶數。</translation>
    </message>
    <message>
        <source>No key can reach %1 of %2 regions</source>
        <translation>%2 個 Region 中有 %1 個不會有行鍵落入</translation>
    </message>
    <message>
        <source>%1 Region %2, from %3 up to %4, stays empty for ever, and the others do its work. Use split points that fit the key.</source>
        <translation>%1Region %2（從 %3 到 %4）將永遠是空的，負載由其他 Region 承擔。請使用符合行鍵的分區點。</translation>
    </message>
    <message>
        <source>One region holds %1 times its share</source>
        <translation>一個 Region 的資料是平均份額的 %1 倍</translation>
    </message>
    <message>
        <source>Region %1 of %2 gets %3 of the rows. Its server fills up, compacts and answers for them alone. %4</source>
        <translation>Region %1（共 %2 個）分到了 %3 的行。這些行的儲存、合併和請求全由它所在的伺服器承擔。%4</translation>
    </message>
    <message>
        <source>Use split points that follow the key, or spread the key with a hash.</source>
        <translation>請使用依行鍵決定的分區點，或用雜湊打散行鍵。</translation>
    </message>
    <message>
        <source>At any moment one server of %1 takes %2 of the %3 writes a second. %4</source>
        <translation>任一時刻，每秒 %3 次寫入中有 %2 次落在 %1 台伺服器中的一台上。%4</translation>
    </message>
    <message>
        <source>The salt comes from the clock alone</source>
        <translation>鹽值只來自時鐘</translation>
    </message>
    <message>
        <source>It spreads this workload, but a burst would land in one region. %1</source>
        <translation>它能打散目前的負載，但突發寫入會落在同一個 Region。%1</translation>
    </message>
    <message>
        <source>Old regions empty, and stay</source>
        <translation>舊 Region 變空後仍會留著</translation>
    </message>
    <message>
        <source>%1 orders the rows by age, so once a region&apos;s rows expire, after %2, nothing is written there again. HBase does not remove it. Roll over to a new table each period, and drop the old ones.</source>
        <translation>%1 使行依時間先後排列，所以一個 Region 的行在 %2 後過期，那裡就不會再有寫入。HBase 不會移除它。請按時間分表，每個週期一張新表，並刪除舊表。</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 不是整數</translation>
    </message>
    <message>
        <source>%1 was rounded by a spreadsheet, which lost its digits; save that column as text</source>
        <translation>%1 被試算表捨入，遺失了位數；請將該列儲存為文字</translation>
    </message>
    <message>
        <source>%1 is not a time, or needs the field&apos;s format to say how it is spelled</source>
        <translation>%1 不是時間，或需要用欄位的 format 指明其寫法</translation>
    </message>
    <message>
        <source>%1 does not fit in 64 bits; make the field text</source>
        <translation>%1 超出 64 位元；請將欄位改為 text</translation>
    </message>
    <message>
        <source>%1 could have decimals or a thousands mark; save numbers without marks</source>
        <translation>%1 可能帶小數，也可能帶千分位符號；儲存數字時請勿帶分隔符號</translation>
    </message>
    <message>
        <source>This is a workbook or an archive. Save the sheet as CSV.</source>
        <translation>這是活頁簿或壓縮檔。請將工作表另存為 CSV。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Unpack it if it is compressed, or set the sample&apos;s encoding, such as UTF-16LE.</source>
        <translation>這不是 UTF-8 文字。如果是壓縮檔，請先解壓縮；或設定樣本的編碼，例如 UTF-16LE。</translation>
    </message>
    <message>
        <source>This is one JSON array. Save it as JSON Lines: one object on each line.</source>
        <translation>這是一整個 JSON 陣列。請儲存為 JSON Lines：每行一個物件。</translation>
    </message>
    <message>
        <source>The file has no header and no rows.</source>
        <translation>檔案沒有標頭，也沒有資料行。</translation>
    </message>
    <message>
        <source>Several columns are headed %1. Rename all but one.</source>
        <translation>有多列的標頭都是 %1。請只保留一個，其餘重新命名。</translation>
    </message>
    <message>
        <source>No column is headed %1.%2 Set the field&apos;s header to name a column, or its values to generate it.</source>
        <translation>沒有標頭為 %1 的列。%2請設定欄位的 header 來指定一列，或設定 values 來產生它。</translation>
    </message>
    <message>
        <source>A double quote is out of place. A cell that holds one goes in quotes, with its own doubled.</source>
        <translation>雙引號位置不對。含雙引號的儲存格要用雙引號括住，其中的雙引號要寫兩次。</translation>
    </message>
    <message>
        <source>A double quote in this row is never closed.</source>
        <translation>這一行有個雙引號缺少結尾。</translation>
    </message>
    <message>
        <source>the row has more cells than the header</source>
        <translation>該行的儲存格比標頭多</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在讀取 %1</translation>
    </message>
    <message>
        <source>A line is over the limit of %1.</source>
        <translation>有一行超過 %1 的上限。</translation>
    </message>
    <message>
        <source>The file is over the limit of %1 rows or %2 of values. Set the rows to simulate, to thin it.</source>
        <translation>檔案超過 %1 行或 %2 資料的上限。請設定模擬行數，對它抽樣。</translation>
    </message>
    <message>
        <source>There are no rows under the header.</source>
        <translation>標頭下方沒有資料行。</translation>
    </message>
    <message>
        <source>The rows have over %1 different names.</source>
        <translation>各行中不同的名稱超過 %1 個。</translation>
    </message>
    <message>
        <source>No line at the start of the file inserts or updates a row.</source>
        <translation>檔案開頭沒有任何插入或更新行的記錄。</translation>
    </message>
    <message>
        <source>This is not JSON. Each line must hold one whole object.</source>
        <translation>這不是 JSON。每行必須是一個完整的物件。</translation>
    </message>
    <message>
        <source>This is nested over %1 levels deep.</source>
        <translation>巢狀結構超過 %1 層。</translation>
    </message>
    <message>
        <source>This is an array. Each line must hold one object.</source>
        <translation>這是陣列。每行必須是一個物件。</translation>
    </message>
    <message>
        <source>This is a bare value. Each line must hold one object.</source>
        <translation>這是單獨的值。每行必須是一個物件。</translation>
    </message>
    <message>
        <source>A sample must be an ordinary file, not a pipe or a device.</source>
        <translation>樣本必須是一般檔案，不能是管線或裝置。</translation>
    </message>
    <message>
        <source>A file over %1 must be in UTF-8.</source>
        <translation>超過 %1 的檔案必須使用 UTF-8 編碼。</translation>
    </message>
    <message>
        <source>This is not %1 text.</source>
        <translation>這不是 %1 文字。</translation>
    </message>
    <message>
        <source>The file changed or went away while it was read.</source>
        <translation>檔案在讀取期間遭到變更或已不存在。</translation>
    </message>
    <message>
        <source>%1 is not a known encoding. Try a name such as GB18030, Big5 or windows-1252.</source>
        <translation>%1 不是已知的編碼。請試試 GB18030、Big5 或 windows-1252 等名稱。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file as UTF-8, or set the sample&apos;s encoding, such as GB18030 or windows-1252.</source>
        <translation>這不是 UTF-8 文字。請將檔案另存為 UTF-8，或設定樣本的編碼，例如 GB18030 或 windows-1252。</translation>
    </message>
    <message>
        <source>%1 is not a date format such as dd/MM/yyyy, nor seconds or milliseconds.</source>
        <translation>%1 不是 dd/MM/yyyy 這類日期格式，也不是 seconds 或 milliseconds。</translation>
    </message>
    <message>
        <source>%1 has the day first, but %2 on line %3 has the month first. Mend the file, or set the format of %4.</source>
        <translation>%1 是日在前，但第 %3 行的 %2 是月在前。請修正檔案，或設定 %4 的 format。</translation>
    </message>
    <message>
        <source>%1 could have the day or the month first. Set the format of %2 to dd/MM/yyyy or MM/dd/yyyy.</source>
        <translation>%1 可能是日在前，也可能是月在前。請將 %2 的 format 設為 dd/MM/yyyy 或 MM/dd/yyyy。</translation>
    </message>
    <message>
        <source>%1 could be a date or seconds since 1970. Set the format of %2 to yyyyMMddHH or seconds.</source>
        <translation>%1 可能是日期，也可能是自 1970 年起的秒數。請將 %2 的 format 設為 yyyyMMddHH 或 seconds。</translation>
    </message>
    <message>
        <source>%1 looks like a spreadsheet&apos;s count of days. Save the column as dates, or set the format of %2 to seconds or milliseconds.</source>
        <translation>%1 像是試算表的天數序號。請將該列儲存為日期，或將 %2 的 format 設為 seconds 或 milliseconds。</translation>
    </message>
    <message>
        <source>%1 is no date, though others in its column are. Set the format of %2 to yyyyMMddHHmm or milliseconds.</source>
        <translation>%1 不是日期，但同列的其他值是。請將 %2 的 format 設為 yyyyMMddHHmm 或 milliseconds。</translation>
    </message>
    <message>
        <source>%1 seems to be in another unit than the times above it. Mend the file, or set the format of %2 to seconds or milliseconds.</source>
        <translation>%1 的單位似乎與上方的時間不同。請修正檔案，或將 %2 的 format 設為 seconds 或 milliseconds。</translation>
    </message>
    <message>
        <source>What the design is called.</source>
        <translation>設計的名稱。</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>時區</translation>
    </message>
    <message>
        <source>An IANA name, such as Asia/Shanghai: for dates in keys, rollover, and times with no offset.</source>
        <translation>IANA 名稱，例如 Asia/Shanghai：用於行鍵中的日期、按時間分表，以及不帶時區位移的時間。</translation>
    </message>
    <message>
        <source>HBase version</source>
        <translation>HBase 版本</translation>
    </message>
    <message>
        <source>Decides which settings exist.</source>
        <translation>決定有哪些設定可用。</translation>
    </message>
    <message>
        <source>Region servers</source>
        <translation>RegionServer 數</translation>
    </message>
    <message>
        <source>The servers that share the regions.</source>
        <translation>分擔各 Region 的伺服器。</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>堆積記憶體</translation>
    </message>
    <message>
        <source>The Java heap of each region server.</source>
        <translation>每台 RegionServer 的 Java 堆積大小。</translation>
    </message>
    <message>
        <source>Letters, digits and _.</source>
        <translation>字母、數字和 _。</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>屬性</translation>
    </message>
    <message>
        <source>Such as hbase.namespace.quota.maxtables.</source>
        <translation>例如 hbase.namespace.quota.maxtables。</translation>
    </message>
    <message>
        <source>the rollover</source>
        <translation>按時間分表</translation>
    </message>
    <message>
        <source>the field %1</source>
        <translation>欄位 %1</translation>
    </message>
    <message>
        <source>the query %1</source>
        <translation>查詢 %1</translation>
    </message>
    <message>
        <source>There is already a field %1.</source>
        <translation>已有欄位 %1。</translation>
    </message>
    <message>
        <source>%1 cannot be deleted while %2 uses it.</source>
        <translation>無法刪除 %1，下列項目正在使用它：%2。</translation>
    </message>
    <message>
        <source>A table needs at least one family.</source>
        <translation>表至少需要一個列族。</translation>
    </message>
    <message>
        <source>Letters, digits and _. Templates refer to the field by it.</source>
        <translation>字母、數字和 _。範本以這個名稱參照欄位。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>類型</translation>
    </message>
    <message>
        <source>An int has 64 bits and a sign. A time is milliseconds since 1970.</source>
        <translation>int 是 64 位元有號整數。time 是自 1970 年起的毫秒數。</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>Where its values come from. Automatic: the sample file, or else by type.</source>
        <translation>值的來源。自動：取自樣本檔，否則依類型產生。</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起始值</translation>
    </message>
    <message>
        <source>The counter&apos;s value for the first row.</source>
        <translation>第一行的計數器值。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>增量</translation>
    </message>
    <message>
        <source>What each row adds to the counter.</source>
        <translation>計數器每行增加多少。</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>延遲</translation>
    </message>
    <message>
        <source>The clock is behind the row&apos;s arrival by a random delay up to this.</source>
        <translation>時鐘比行的抵達時間落後一段隨機時間，最多為此值。</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>The least uniform value, included.</source>
        <translation>均勻分布的最小值（含）。</translation>
    </message>
    <message>
        <source>1, or the workload&apos;s start</source>
        <translation>1，或負載的開始時間</translation>
    </message>
    <message>
        <source>Greatest</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>The greatest uniform value, included.</source>
        <translation>均勻分布的最大值（含）。</translation>
    </message>
    <message>
        <source>1000000, or the workload&apos;s end</source>
        <translation>1000000，或負載的結束時間</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>候選值</translation>
    </message>
    <message>
        <source>The values to choose from, with weights if some are more common.</source>
        <translation>可供選取的值；若有些較常見，可加上權重。</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Literals, classes and counts, as in 1[3-9][0-9]{9} or [a-z]{3,8}.</source>
        <translation>常數、字元類別和次數，例如 1[3-9][0-9]{9} 或 [a-z]{3,8}。</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>機器數</translation>
    </message>
    <message>
        <source>The machines that hand out snowflake ids, in turn.</source>
        <translation>輪流配發 Snowflake ID 的機器。</translation>
    </message>
    <message>
        <source>How many random bytes, or letters, a blob has.</source>
        <translation>一個 blob 有多少個隨機位元組或字母。</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>範本</translation>
    </message>
    <message>
        <source>How a derived value is made from other fields.</source>
        <translation>如何由其他欄位得出衍生值。</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>取值池</translation>
    </message>
    <message>
        <source>Limits it to so many different values: a million users, 8,000 hosts.</source>
        <translation>限定不同值的個數：例如一百萬個使用者、8,000 台主機。</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>傾斜度</translation>
    </message>
    <message>
        <source>How much more popular some of the pool are: 0 is even, 1 is Zipf&apos;s law.</source>
        <translation>取值池中部分值的熱門程度：0 為均勻，1 為 Zipf 定律。</translation>
    </message>
    <message>
        <source>a pool that is not in_turn</source>
        <translation>未設 in_turn 的 pool</translation>
    </message>
    <message>
        <source>In turn</source>
        <translation>輪流</translation>
    </message>
    <message>
        <source>Takes the pool in rotation, as sensors report.</source>
        <translation>依序輪流使用取值池中的值，就像感測器回報那樣。</translation>
    </message>
    <message>
        <source>Per</source>
        <translation>關聯欄位</translation>
    </message>
    <message>
        <source>Ties it to another field&apos;s value: a user&apos;s phone, or with a pool of 3 a user&apos;s cards.</source>
        <translation>將它繫結到另一個欄位的值：例如使用者的手機號碼，或取值池為 3 時使用者的幾張卡。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>The cell that stores it, as in d:name. c:{card_no} makes a column for each card.</source>
        <translation>存放它的儲存格，例如 d:name。c:{card_no} 會為每張卡產生一列。</translation>
    </message>
    <message>
        <source>not stored</source>
        <translation>不儲存</translation>
    </message>
    <message>
        <source>Stored as</source>
        <translation>儲存形式</translation>
    </message>
    <message>
        <source>A template for the cell&apos;s bytes, as in {amount | binary 8}.</source>
        <translation>產生儲存格位元組的範本，例如 {amount | binary 8}。</translation>
    </message>
    <message>
        <source>the value</source>
        <translation>原值</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>標頭</translation>
    </message>
    <message>
        <source>The column of the sample file to read it from.</source>
        <translation>從樣本檔的哪一列讀取它。</translation>
    </message>
    <message>
        <source>its name</source>
        <translation>其名稱</translation>
    </message>
    <message>
        <source>Date format</source>
        <translation>日期格式</translation>
    </message>
    <message>
        <source>How the sample file spells a time, where that is ambiguous: dd/MM/yyyy, MM/dd/yyyy, seconds, milliseconds.</source>
        <translation>樣本檔中時間的寫法，有歧義時填寫：dd/MM/yyyy、MM/dd/yyyy、seconds、milliseconds。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>亂數種子</translation>
    </message>
    <message>
        <source>Another seed gives other random values.</source>
        <translation>換一個種子會得到不同的隨機值。</translation>
    </message>
    <message>
        <source>A value can have at most %1 bytes.</source>
        <translation>一個值最多 %1 個位元組。</translation>
    </message>
    <message>
        <source>The least value of %1, %2, is above its greatest, %3.</source>
        <translation>%1 的最小值 %2 大於其最大值 %3。</translation>
    </message>
    <message>
        <source>A weight is from 0 to 1e18, not %1.</source>
        <translation>權重應介於 0 到 1e18，不能是 %1。</translation>
    </message>
    <message>
        <source>%1 needs values to choose from, as in of: [a, b].</source>
        <translation>%1 需要候選值，例如 of: [a, b]。</translation>
    </message>
    <message>
        <source>%1 is an int, so its pattern must give 1 to 18 digits.</source>
        <translation>%1 是 int，所以它的模式必須產生 1 到 18 位數字。</translation>
    </message>
    <message>
        <source>%1 is derived, so it needs a template.</source>
        <translation>%1 是衍生欄位，需要範本。</translation>
    </message>
    <message>
        <source>This template gives bytes. Make %1 a bytes field, or end each part with hex.</source>
        <translation>此範本產生的是位元組。請將 %1 改為 bytes 欄位，或讓每個片段以 hex 結尾。</translation>
    </message>
    <message>
        <source>%1 is too small: the least is %2.</source>
        <translation>%1 太小：最小為 %2。</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2.</source>
        <translation>%1 超過上限 %2。</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 出現了兩次。</translation>
    </message>
    <message>
        <source>A column is family:qualifier, as in d:name.</source>
        <translation>列應寫成「列族:列限定符」，例如 d:name。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>說明</translation>
    </message>
    <message>
        <source>For whoever reads the design.</source>
        <translation>寫給閱讀此設計的人。</translation>
    </message>
    <message>
        <source>a namespace has 1 to 255 bytes of letters, digits and _, and is not zookeeper.</source>
        <translation>命名空間由 1 到 255 個位元組的字母、數字和 _ 組成，且不能是 zookeeper。</translation>
    </message>
    <message>
        <source>a table&apos;s name has only letters, digits, _, - and dots, does not start with - or a dot, and is not zookeeper.</source>
        <translation>表名只能含字母、數字、_、- 和點，不能以 - 或點開頭，也不能是 zookeeper。</translation>
    </message>
    <message>
        <source>the name is over 255 bytes, too long for a folder, so create would hang.</source>
        <translation>名稱超過 255 個位元組，無法當作資料夾名稱，create 會卡住。</translation>
    </message>
    <message>
        <source>a family&apos;s name has no colon, slash, backslash or control character, does not start with a dot, and is not recovered.edits.</source>
        <translation>列族名稱不能含冒號、斜線、反斜線或控制字元，不能以點開頭，也不能是 recovered.edits。</translation>
    </message>
    <message>
        <source>a family&apos;s name has at most 127 bytes.</source>
        <translation>列族名稱最多 127 個位元組。</translation>
    </message>
    <message>
        <source>HBase cannot store an empty key or value, as in %1.</source>
        <translation>HBase 無法儲存空的鍵或值，例如 %1。</translation>
    </message>
    <message>
        <source>%1 would override the setting, unchecked. Set %2 instead.</source>
        <translation>%1 會未經檢查就覆寫該設定。請改為設定 %2。</translation>
    </message>
    <message>
        <source>INDEX_BLOCK_ENCODING can abort a region server at the first flush.</source>
        <translation>INDEX_BLOCK_ENCODING 可能使 RegionServer 在第一次 Flush 時中止。</translation>
    </message>
    <message>
        <source>%1 takes %2; with anything else the regions never open.</source>
        <translation>%1 的值必須是%2，否則 Region 永遠無法開啟。</translation>
    </message>
    <message>
        <source>min_versions cannot be above versions.</source>
        <translation>min_versions 不能大於 versions。</translation>
    </message>
    <message>
        <source>ROWPREFIX_FIXED_LENGTH needs RowPrefixBloomFilter.prefix_length, from 1 to 32767, in the family&apos;s configuration.</source>
        <translation>ROWPREFIX_FIXED_LENGTH 需要在列族的 configuration 中設定 RowPrefixBloomFilter.prefix_length，值為 1 到 32767。</translation>
    </message>
    <message>
        <source>FIFO compaction needs a ttl, no min_versions, and hbase.hstore.blockingStoreFiles of at least 1000.</source>
        <translation>FIFO 合併需要設定 ttl、不設 min_versions，且 hbase.hstore.blockingStoreFiles 至少為 1000。</translation>
    </message>
    <message>
        <source>TIME_RANGE data tiering needs the DateTieredStoreEngine as hbase.hstore.engine.class.</source>
        <translation>TIME_RANGE 資料分層需要將 hbase.hstore.engine.class 設為 DateTieredStoreEngine。</translation>
    </message>
    <message>
        <source>%1 must be at least %2.</source>
        <translation>%1 不能小於 %2。</translation>
    </message>
    <message>
        <source>split_policy takes a class with its package. HBase&apos;s own are in org.apache.hadoop.hbase.regionserver.</source>
        <translation>split_policy 需要含套件名稱的類別名稱。HBase 內建的類別在 org.apache.hadoop.hbase.regionserver 中。</translation>
    </message>
    <message>
        <source>the coprocessor %1 is not of the form jar|class|priority|args.</source>
        <translation>協同處理器 %1 不符合 jar|class|priority|args 格式。</translation>
    </message>
    <message>
        <source>the coprocessor %1 is given twice.</source>
        <translation>協同處理器 %1 出現了兩次。</translation>
    </message>
    <message>
        <source>%1 would be set twice: metadata, configuration and coprocessors share one map.</source>
        <translation>%1 會被設定兩次：metadata、configuration 和 coprocessors 共用同一份對應表。</translation>
    </message>
    <message>
        <source>one of its periods has the name of the table %1.</source>
        <translation>它某個週期的表與表 %1 同名。</translation>
    </message>
    <message>
        <source>its splits follow the row key, and it has none.</source>
        <translation>它的預分區取決於行鍵，但它沒有行鍵。</translation>
    </message>
    <message>
        <source>a split key cannot be empty.</source>
        <translation>分區點不能是空的。</translation>
    </message>
    <message>
        <source>the split key %1 is given twice.</source>
        <translation>分區點 %1 出現了兩次。</translation>
    </message>
    <message>
        <source>a split key can have at most %1 bytes.</source>
        <translation>分區點最多 %1 個位元組。</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>表 %1</translation>
    </message>
    <message>
        <source>Namespace %1</source>
        <translation>命名空間 %1</translation>
    </message>
    <message>
        <source>the shell would take the property METHOD for a command.</source>
        <translation>shell 會把屬性 METHOD 當成命令。</translation>
    </message>
    <message>
        <source>%1 must be a number above 0.</source>
        <translation>%1 必須是大於 0 的數字。</translation>
    </message>
    <message>
        <source>Family %1 of %2</source>
        <translation>%2 的列族 %1</translation>
    </message>
    <message>
        <source>%1 needs HBase %2 or later, and the design is for %3.</source>
        <translation>%1 需要 HBase %2 或更新版本，而此設計是針對 %3。</translation>
    </message>
    <message>
        <source>%1 is gone after HBase %2, and the design is for %3.</source>
        <translation>%1 在 HBase %2 之後已移除，而此設計是針對 %3。</translation>
    </message>
    <message>
        <source>%1 can be at most %2.</source>
        <translation>%1 不能大於 %2。</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本數</translation>
    </message>
    <message>
        <source>How many values of each cell are kept.</source>
        <translation>每個儲存格保留多少個值。</translation>
    </message>
    <message>
        <source>Time to live</source>
        <translation>存留時間</translation>
    </message>
    <message>
        <source>Cells older than this are deleted, as in 180d or 12h.</source>
        <translation>超過此時間的儲存格會被刪除，例如 180d 或 12h。</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>壓縮</translation>
    </message>
    <message>
        <source>The codec for store files. Only GZ needs nothing installed on the cluster.</source>
        <translation>StoreFile 的壓縮演算法。只有 GZ 不必在叢集上另外安裝。</translation>
    </message>
    <message>
        <source>Block encoding</source>
        <translation>區塊編碼</translation>
    </message>
    <message>
        <source>Stores what neighbouring keys share only once. It helps long keys most.</source>
        <translation>相鄰鍵的相同部分只存一次。鍵越長，效果越好。</translation>
    </message>
    <message>
        <source>Bloom filter</source>
        <translation>布隆過濾器</translation>
    </message>
    <message>
        <source>Lets a get skip files that cannot hold its row.</source>
        <translation>讓 Get 略過不可能含有目標行的檔案。</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>區塊大小</translation>
    </message>
    <message>
        <source>The unit of reading: smaller suits gets, larger suits scans.</source>
        <translation>讀取的單位：小的適合 Get，大的適合 Scan。</translation>
    </message>
    <message>
        <source>Minimum versions</source>
        <translation>最少版本數</translation>
    </message>
    <message>
        <source>Versions that are kept even past their time to live.</source>
        <translation>即使超過存留時間也保留的版本數。</translation>
    </message>
    <message>
        <source>Keep deleted cells</source>
        <translation>保留已刪除儲存格</translation>
    </message>
    <message>
        <source>Whether reads of the past still see cells that were deleted.</source>
        <translation>讀取歷史資料時是否仍能看到已刪除的儲存格。</translation>
    </message>
    <message>
        <source>New version behaviour</source>
        <translation>新的版本行為</translation>
    </message>
    <message>
        <source>A delete does not hide later puts with older timestamps.</source>
        <translation>Delete 不會遮蔽之後寫入但時間戳記較早的 Put。</translation>
    </message>
    <message>
        <source>Replication scope</source>
        <translation>複寫範圍</translation>
    </message>
    <message>
        <source>1 sends edits to peer clusters; 0 keeps them here.</source>
        <translation>1 將變更傳送到對等叢集；0 只留在本叢集。</translation>
    </message>
    <message>
        <source>Block cache</source>
        <translation>區塊快取</translation>
    </message>
    <message>
        <source>Keeps blocks in memory once they are read.</source>
        <translation>將讀過的區塊留在記憶體中。</translation>
    </message>
    <message>
        <source>In memory</source>
        <translation>常駐記憶體</translation>
    </message>
    <message>
        <source>Its blocks are the last to leave the block cache.</source>
        <translation>它的區塊最後才會移出區塊快取。</translation>
    </message>
    <message>
        <source>Cache data on write</source>
        <translation>寫入時快取資料</translation>
    </message>
    <message>
        <source>Caches data blocks as they are written.</source>
        <translation>寫入資料區塊時即快取。</translation>
    </message>
    <message>
        <source>Cache index on write</source>
        <translation>寫入時快取索引</translation>
    </message>
    <message>
        <source>Caches index blocks as they are written.</source>
        <translation>寫入索引區塊時即快取。</translation>
    </message>
    <message>
        <source>Cache blooms on write</source>
        <translation>寫入時快取布隆區塊</translation>
    </message>
    <message>
        <source>Caches bloom blocks as they are written.</source>
        <translation>寫入布隆過濾器區塊時即快取。</translation>
    </message>
    <message>
        <source>Cache data in L1</source>
        <translation>在 L1 快取資料</translation>
    </message>
    <message>
        <source>Keeps data blocks in the on-heap cache.</source>
        <translation>將資料區塊放在堆積內的快取中。</translation>
    </message>
    <message>
        <source>Evict blocks on close</source>
        <translation>關閉時移出區塊</translation>
    </message>
    <message>
        <source>Drops a file&apos;s blocks from the cache when it closes.</source>
        <translation>檔案關閉時將它的區塊從快取中清除。</translation>
    </message>
    <message>
        <source>Prefetch blocks on open</source>
        <translation>開啟時預先讀取區塊</translation>
    </message>
    <message>
        <source>Reads a file into the cache when it opens.</source>
        <translation>檔案開啟時將它讀入快取。</translation>
    </message>
    <message>
        <source>Compaction codec</source>
        <translation>合併壓縮演算法</translation>
    </message>
    <message>
        <source>The codec for compacted files, if it is to differ.</source>
        <translation>合併後檔案的壓縮演算法，需要不同演算法時設定。</translation>
    </message>
    <message>
        <source>Major compaction codec</source>
        <translation>Major 合併壓縮演算法</translation>
    </message>
    <message>
        <source>The codec for files from major compactions.</source>
        <translation>Major 合併所產生檔案的壓縮演算法。</translation>
    </message>
    <message>
        <source>Minor compaction codec</source>
        <translation>Minor 合併壓縮演算法</translation>
    </message>
    <message>
        <source>The codec for files from minor compactions.</source>
        <translation>Minor 合併所產生檔案的壓縮演算法。</translation>
    </message>
    <message>
        <source>Compress tags</source>
        <translation>壓縮標籤</translation>
    </message>
    <message>
        <source>Compresses cell tags where a block encoding is used.</source>
        <translation>使用區塊編碼時壓縮儲存格標籤。</translation>
    </message>
    <message>
        <source>In-memory compaction</source>
        <translation>記憶體內合併</translation>
    </message>
    <message>
        <source>Compacts the memstore before it is flushed.</source>
        <translation>Flush 前先合併 MemStore。</translation>
    </message>
    <message>
        <source>Medium objects (MOB)</source>
        <translation>中型物件（MOB）</translation>
    </message>
    <message>
        <source>Keeps large cells in files of their own, out of most compactions.</source>
        <translation>將大型儲存格存入獨立的檔案，不參與大多數合併。</translation>
    </message>
    <message>
        <source>MOB threshold</source>
        <translation>MOB 門檻</translation>
    </message>
    <message>
        <source>Cells larger than this are medium objects.</source>
        <translation>大於此值的儲存格即為中型物件。</translation>
    </message>
    <message>
        <source>MOB partitions</source>
        <translation>MOB 分區</translation>
    </message>
    <message>
        <source>The period by which MOB files are compacted together.</source>
        <translation>MOB 檔案依此週期歸在一起合併。</translation>
    </message>
    <message>
        <source>HDFS replicas</source>
        <translation>HDFS 複本數</translation>
    </message>
    <message>
        <source>Copies of each store file; 0 leaves it to the file system.</source>
        <translation>每個 StoreFile 的複本數；0 表示由檔案系統決定。</translation>
    </message>
    <message>
        <source>Storage policy</source>
        <translation>儲存原則</translation>
    </message>
    <message>
        <source>The kind of HDFS storage for its files.</source>
        <translation>其檔案使用的 HDFS 儲存類型。</translation>
    </message>
    <message>
        <source>Encryption</source>
        <translation>加密</translation>
    </message>
    <message>
        <source>A cipher, such as AES. The cluster needs a key provider.</source>
        <translation>加密演算法，例如 AES。叢集需要有金鑰提供者。</translation>
    </message>
    <message>
        <source>Region size</source>
        <translation>Region 大小</translation>
    </message>
    <message>
        <source>A region splits by itself past this size.</source>
        <translation>Region 超過此大小會自動分割。</translation>
    </message>
    <message>
        <source>Flush size</source>
        <translation>Flush 大小</translation>
    </message>
    <message>
        <source>A region&apos;s memstore is written to disk at this size.</source>
        <translation>Region 的 MemStore 達到此大小時寫入磁碟。</translation>
    </message>
    <message>
        <source>Durability</source>
        <translation>持久性</translation>
    </message>
    <message>
        <source>How far a write reaches the log before it is acknowledged.</source>
        <translation>寫入獲得確認前，日誌要保存到什麼程度。</translation>
    </message>
    <message>
        <source>Split policy</source>
        <translation>分割原則</translation>
    </message>
    <message>
        <source>The full name of the class that decides when a region splits.</source>
        <translation>決定 Region 何時分割的類別完整名稱。</translation>
    </message>
    <message>
        <source>Flush policy</source>
        <translation>Flush 原則</translation>
    </message>
    <message>
        <source>The full name of the class that picks the families to flush.</source>
        <translation>決定要 Flush 哪些列族的類別完整名稱。</translation>
    </message>
    <message>
        <source>Read only</source>
        <translation>唯讀</translation>
    </message>
    <message>
        <source>Refuses writes.</source>
        <translation>拒絕寫入。</translation>
    </message>
    <message>
        <source>Compactions</source>
        <translation>檔案合併</translation>
    </message>
    <message>
        <source>Whether store files are compacted.</source>
        <translation>是否合併 StoreFile。</translation>
    </message>
    <message>
        <source>Region splits</source>
        <translation>Region 分割</translation>
    </message>
    <message>
        <source>Whether regions may split.</source>
        <translation>是否允許 Region 分割。</translation>
    </message>
    <message>
        <source>Region merges</source>
        <translation>Region 合併</translation>
    </message>
    <message>
        <source>Whether regions may merge.</source>
        <translation>是否允許 Region 相互合併。</translation>
    </message>
    <message>
        <source>Normalizer</source>
        <translation>Normalizer</translation>
    </message>
    <message>
        <source>Splits and merges regions to even their sizes, which can undo a presplit.</source>
        <translation>透過分割與合併使 Region 大小平均，可能會破壞預分區。</translation>
    </message>
    <message>
        <source>Normalizer regions</source>
        <translation>Normalizer Region 數</translation>
    </message>
    <message>
        <source>The number of regions that the normalizer aims for.</source>
        <translation>Normalizer 的目標 Region 數。</translation>
    </message>
    <message>
        <source>Normalizer size (MB)</source>
        <translation>Normalizer 大小（MB）</translation>
    </message>
    <message>
        <source>The region size that the normalizer aims for, in MB.</source>
        <translation>Normalizer 的目標 Region 大小，單位為 MB。</translation>
    </message>
    <message>
        <source>Normalizer size, new name</source>
        <translation>Normalizer 大小（新名稱）</translation>
    </message>
    <message>
        <source>The same size in MB, under the name that HBase 2.6 prefers.</source>
        <translation>同一個大小（MB），使用 HBase 2.6 建議的名稱。</translation>
    </message>
    <message>
        <source>Region replicas</source>
        <translation>Region 複本數</translation>
    </message>
    <message>
        <source>Copies of each region; the extra ones serve stale reads.</source>
        <translation>每個 Region 的複本數；額外的複本提供讀取，但資料可能過時。</translation>
    </message>
    <message>
        <source>Memstore replication</source>
        <translation>MemStore 複寫</translation>
    </message>
    <message>
        <source>Sends unflushed writes to the replicas too.</source>
        <translation>將尚未 Flush 的寫入也傳送給複本。</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>優先順序</translation>
    </message>
    <message>
        <source>Regions of a higher priority are opened first.</source>
        <translation>優先順序高的 Region 先開啟。</translation>
    </message>
    <message>
        <source>Deferred log flush</source>
        <translation>延後寫出日誌</translation>
    </message>
    <message>
        <source>The old way to ask for ASYNC_WAL.</source>
        <translation>啟用 ASYNC_WAL 的舊寫法。</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>擁有者</translation>
    </message>
    <message>
        <source>The user who owns the table.</source>
        <translation>擁有此表的使用者。</translation>
    </message>
    <message>
        <source>Erasure coding</source>
        <translation>糾刪碼</translation>
    </message>
    <message>
        <source>An HDFS policy, such as RS-6-3-1024k.</source>
        <translation>HDFS 原則，例如 RS-6-3-1024k。</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整數</translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation>組態</translation>
    </message>
    <message>
        <source>Keys of hbase-site.xml, to override here.</source>
        <translation>要在此覆寫的 hbase-site.xml 組態項目。</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>中繼資料</translation>
    </message>
    <message>
        <source>Keys and values that HBase keeps with the schema.</source>
        <translation>HBase 隨表結構一起保存的鍵和值。</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>分區方式</translation>
    </message>
    <message>
        <source>How the split points are chosen.</source>
        <translation>如何選取分區點。</translation>
    </message>
    <message>
        <source>First split key</source>
        <translation>第一個分區點</translation>
    </message>
    <message>
        <source>Where the range starts. \xNN is a byte.</source>
        <translation>範圍的起點。\xNN 表示一個位元組。</translation>
    </message>
    <message>
        <source>Last split key</source>
        <translation>最後一個分區點</translation>
    </message>
    <message>
        <source>Where the range ends.</source>
        <translation>範圍的終點。</translation>
    </message>
    <message>
        <source>How many regions to make. With buckets it may be left out, for one a bucket.</source>
        <translation>要建立多少個 Region。使用 buckets 時可不填，即每桶一個。</translation>
    </message>
    <message>
        <source>a method other than none and keys</source>
        <translation>none 和 keys 以外的 method</translation>
    </message>
    <message>
        <source>Split keys</source>
        <translation>分區點</translation>
    </message>
    <message>
        <source>Each starts a region. \xNN is a byte.</source>
        <translation>每個分區點是一個 Region 的起點。\xNN 表示一個位元組。</translation>
    </message>
    <message>
        <source>Rows a day</source>
        <translation>每日行數</translation>
    </message>
    <message>
        <source>The real traffic: writes to the table each day.</source>
        <translation>實際流量：每天對該表的寫入次數。</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>開始日期</translation>
    </message>
    <message>
        <source>When the first row arrives.</source>
        <translation>第一行抵達的時間。</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>天數</translation>
    </message>
    <message>
        <source>How long the traffic lasts.</source>
        <translation>流量持續多久。</translation>
    </message>
    <message>
        <source>Sample file</source>
        <translation>樣本檔</translation>
    </message>
    <message>
        <source>A CSV, TSV or JSON Lines file of real rows, to use instead of generated ones.</source>
        <translation>含真實資料行的 CSV、TSV 或 JSON Lines 檔案，用來取代產生的行。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Arrival order</source>
        <translation>抵達順序</translation>
    </message>
    <message>
        <source>The field by which the file&apos;s rows arrive.</source>
        <translation>檔案中的行依哪個欄位的順序抵達。</translation>
    </message>
    <message>
        <source>file order</source>
        <translation>檔案中的順序</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>編碼</translation>
    </message>
    <message>
        <source>The file&apos;s encoding if it is not Unicode, such as GB18030 or windows-1252.</source>
        <translation>檔案不是 Unicode 時所用的編碼，例如 GB18030 或 windows-1252。</translation>
    </message>
    <message>
        <source>Rows to simulate</source>
        <translation>模擬行數</translation>
    </message>
    <message>
        <source>More rows give finer estimates and take longer. It thins a large file.</source>
        <translation>行數越多，估算越精細，耗時也越久。大型檔案會依此抽樣。</translation>
    </message>
    <message>
        <source>100000, or the whole file</source>
        <translation>100000，或整個檔案</translation>
    </message>
    <message>
        <source>Another seed gives another sample.</source>
        <translation>換一個種子會得到不同的樣本。</translation>
    </message>
    <message>
        <source>Days to plan for</source>
        <translation>規劃天數</translation>
    </message>
    <message>
        <source>How long writes add up, if no time to live ends them sooner.</source>
        <translation>寫入的資料累積多久（若未因存留時間而提前過期）。</translation>
    </message>
    <message>
        <source>the TTL, or the workload</source>
        <translation>TTL，或負載的天數</translation>
    </message>
    <message>
        <source>Compression ratio</source>
        <translation>壓縮比</translation>
    </message>
    <message>
        <source>How many times smaller a family with a codec becomes.</source>
        <translation>啟用壓縮的列族壓縮前後的大小比。</translation>
    </message>
    <message>
        <source>HDFS copies</source>
        <translation>HDFS 複本數</translation>
    </message>
    <message>
        <source>How often the file system stores each byte.</source>
        <translation>檔案系統將每個位元組存幾份。</translation>
    </message>
    <message>
        <source>New table every</source>
        <translation>分表週期</translation>
    </message>
    <message>
        <source>Makes a table for each period, as in orders_202701.</source>
        <translation>每個週期建立一張表，例如 orders_202701。</translation>
    </message>
    <message>
        <source>never</source>
        <translation>永不</translation>
    </message>
    <message>
        <source>By</source>
        <translation>依據</translation>
    </message>
    <message>
        <source>The time field that picks a row&apos;s period.</source>
        <translation>決定一行屬於哪個週期的時間欄位。</translation>
    </message>
    <message>
        <source>Accepted findings</source>
        <translation>已接受的診斷</translation>
    </message>
    <message>
        <source>Rules that are not to fail a check, each with your reason.</source>
        <translation>不會導致檢查失敗的規則，每條附上你的理由。</translation>
    </message>
    <message>
        <source>It is stored in every cell, so keep it short.</source>
        <translation>每個儲存格都會儲存它，所以要盡量短。</translation>
    </message>
    <message>
        <source>As in orders, or with a namespace pay:orders.</source>
        <translation>例如 orders，或帶命名空間的 pay:orders。</translation>
    </message>
    <message>
        <source>Row key</source>
        <translation>行鍵</translation>
    </message>
    <message>
        <source>The template that makes each row&apos;s key.</source>
        <translation>產生每行行鍵的範本。</translation>
    </message>
    <message>
        <source>Coprocessors</source>
        <translation>協同處理器</translation>
    </message>
    <message>
        <source>Each as jar|class|priority|args. The least is |org.example.Observer||</source>
        <translation>每項寫成 jar|class|priority|args。最簡形式為 |org.example.Observer||</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>唯一識別</translation>
    </message>
    <message>
        <source>The fields that make two rows the same record, so that a repeat is an update.</source>
        <translation>這些欄位相同的兩行是同一筆記錄，重複寫入即為更新。</translation>
    </message>
    <message>
        <source>every row is a new record</source>
        <translation>每行都是新記錄</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>包含欄位</translation>
    </message>
    <message>
        <source>Fields to copy into the index, beside the data row&apos;s key.</source>
        <translation>除了資料行的行鍵，還要複製到索引中的欄位。</translation>
    </message>
    <message>
        <source>What the reader wants.</source>
        <translation>讀取端想要什麼。</translation>
    </message>
    <message>
        <source>Known fields</source>
        <translation>已知欄位</translation>
    </message>
    <message>
        <source>The fields whose values the reader knows.</source>
        <translation>讀取端已知其值的欄位。</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>範圍</translation>
    </message>
    <message>
        <source>The field of which the reader wants a range.</source>
        <translation>讀取端要依範圍查詢的欄位。</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>跨度</translation>
    </message>
    <message>
        <source>How wide the range is: a duration for a time, or else a number.</source>
        <translation>範圍有多寬：時間欄位填時間長度，其他填數字。</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>The field by which the rows must be sorted.</source>
        <translation>結果行必須依此欄位排序。</translation>
    </message>
    <message>
        <source>Descending</source>
        <translation>遞減</translation>
    </message>
    <message>
        <source>The greatest comes first.</source>
        <translation>最大的排在最前面。</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>行數上限</translation>
    </message>
    <message>
        <source>The most rows that the reader wants.</source>
        <translation>讀取端最多需要的行數。</translation>
    </message>
    <message>
        <source>Give a count such as {3} or {1,8}, or write \%1 for the character.</source>
        <translation>請指定次數，如 {3} 或 {1,8}；要表示該字元本身，請寫 \%1。</translation>
    </message>
    <message>
        <source>A pattern can give at most %1 characters.</source>
        <translation>一個模式最多產生 %1 個字元。</translation>
    </message>
    <message>
        <source>In a pattern a backslash stands before punctuation, or makes \d.</source>
        <translation>在模式中，反斜線只能放在標點前，或寫成 \d。</translation>
    </message>
    <message>
        <source>A pattern&apos;s classes can hold at most %1 characters.</source>
        <translation>一個模式的字元類別最多包含 %1 個字元。</translation>
    </message>
    <message>
        <source>Write \%1 for this character.</source>
        <translation>這個字元請寫成 \%1。</translation>
    </message>
    <message>
        <source>This range runs backwards.</source>
        <translation>這個範圍的起訖寫反了。</translation>
    </message>
    <message>
        <source>A class lists the characters that it has; [^...] is not supported.</source>
        <translation>字元類別要列出它包含的字元；不支援 [^...]。</translation>
    </message>
    <message>
        <source>A class is written like [a-z0-9].</source>
        <translation>字元類別的寫法如 [a-z0-9]。</translation>
    </message>
    <message>
        <source>A count is written like {3} or {1,8}.</source>
        <translation>次數的寫法如 {3} 或 {1,8}。</translation>
    </message>
    <message>
        <source>A workload starts on a date such as 2027-01-01.</source>
        <translation>負載的起點應為日期，如 2027-01-01。</translation>
    </message>
    <message>
        <source>Rollover needs times in the years 1000 to 9999.</source>
        <translation>按時間分表的時間必須在 1000 年到 9999 年之間。</translation>
    </message>
    <message>
        <source>Times from %1 to %2 need more than the limit of %3 tables. Choose a longer period.</source>
        <translation>從 %1 到 %2 所需的表超過 %3 張的上限。請選擇更長的週期。</translation>
    </message>
    <message>
        <source>Splitting by %1 needs a number of regions.</source>
        <translation>依 %1 分區需要指定 Region 數。</translation>
    </message>
    <message>
        <source>Splitting by range needs a start and an end.</source>
        <translation>依 range 分區需要指定起點和終點。</translation>
    </message>
    <message>
        <source>%1 needs at least one family.</source>
        <translation>%1 至少需要一個列族。</translation>
    </message>
    <message>
        <source>A field needs a name.</source>
        <translation>欄位需要名稱。</translation>
    </message>
    <message>
        <source>A query needs a name.</source>
        <translation>查詢需要名稱。</translation>
    </message>
    <message>
        <source>There is already a query %1.</source>
        <translation>查詢 %1 已存在。</translation>
    </message>
    <message>
        <source>A family needs a name.</source>
        <translation>列族需要名稱。</translation>
    </message>
    <message>
        <source>There is already a family %1.</source>
        <translation>列族 %1 已存在。</translation>
    </message>
    <message>
        <source>A field&apos;s name has only letters, digits and _, unlike %1.</source>
        <translation>欄位名稱只能包含字母、數字和 _，%1 不符合。</translation>
    </message>
    <message>
        <source>%1 is stored in the family %2, which the table does not have.%3</source>
        <translation>%1 存放在列族 %2 中，但表裡沒有這個列族。%3</translation>
    </message>
    <message>
        <source>%1 values cannot fill %2, whose type is %3. Make it text or bytes.</source>
        <translation>%1 產生的值無法填入型別為 %3 的 %2。請將型別改為 text 或 bytes。</translation>
    </message>
    <message>
        <source>A snowflake worker makes 4,096 ids a millisecond, so this rate needs more workers.</source>
        <translation>一個 snowflake worker 每毫秒產生 4,096 個 ID，這個速率需要更多 worker。</translation>
    </message>
    <message>
        <source>%1 depends on itself, through template or per.</source>
        <translation>%1 透過 template 或 per 相依於自身。</translation>
    </message>
    <message>
        <source>%1 is made from more than the limit of %2 values.</source>
        <translation>產生 %1 所用的值超過 %2 個的上限。</translation>
    </message>
    <message>
        <source>Rows arrive in the order of a time or an int from the file, which %1 is not.</source>
        <translation>行的抵達順序須由檔案中的 time 或 int 欄位決定，而 %1 不是這樣的欄位。</translation>
    </message>
    <message>
        <source>Rollover needs a time field to go by.</source>
        <translation>按時間分表需要指定一個時間欄位。</translation>
    </message>
    <message>
        <source>Rollover goes by a time field, which %1 is not.</source>
        <translation>按時間分表須依據時間欄位，而 %1 不是。</translation>
    </message>
    <message>
        <source>A span is more than 0.</source>
        <translation>跨度必須大於 0。</translation>
    </message>
    <message>
        <source>encryption_key is a secret, and specs are shared. Set encryption alone, and HBase makes the key.</source>
        <translation>encryption_key 是機密，而設計檔會與他人共用。只要設定 encryption，HBase 就會產生金鑰。</translation>
    </message>
    <message>
        <source>A namespace needs a name.</source>
        <translation>命名空間需要名稱。</translation>
    </message>
    <message>
        <source>There is already a namespace %1.</source>
        <translation>命名空間 %1 已存在。</translation>
    </message>
    <message>
        <source>A table needs a name.</source>
        <translation>表需要名稱。</translation>
    </message>
    <message>
        <source>There is already a table %1.</source>
        <translation>表 %1 已存在。</translation>
    </message>
    <message>
        <source>%1 rows: %2% of all, %3× a fair share</source>
        <translation>%1 行：占總數的 %2%，平均份額的 %3 倍</translation>
    </message>
    <message>
        <source>%1 sample rows: about %2% of all, %3× a fair share</source>
        <translation>%1 行樣本：約占總數的 %2%，平均份額的 %3 倍</translation>
    </message>
    <message>
        <source>%1: rows per server</source>
        <translation>%1：各伺服器行數</translation>
    </message>
    <message>
        <source>%1: rows per region</source>
        <translation>%1：各 Region 行數</translation>
    </message>
    <message>
        <source>Server %1</source>
        <translation>伺服器 %1</translation>
    </message>
    <message>
        <source>Region 1, which holds every key</source>
        <translation>Region 1，包含所有行鍵</translation>
    </message>
    <message>
        <source>Region 1, before %1</source>
        <translation>Region 1，%1 之前</translation>
    </message>
    <message>
        <source>Region %1, from %2 on</source>
        <translation>Region %1，從 %2 起</translation>
    </message>
    <message>
        <source>Region %1, from %2 up to %3</source>
        <translation>Region %1，從 %2 到 %3 之前</translation>
    </message>
    <message>
        <source>No presplit</source>
        <translation>不預分區</translation>
    </message>
    <message>
        <source>One region, until HBase splits it by itself.</source>
        <translation>只有一個 Region，直到 HBase 自動分割。</translation>
    </message>
    <message>
        <source>Buckets</source>
        <translation>分桶</translation>
    </message>
    <message>
        <source>On the values that the key&apos;s first part can take.</source>
        <translation>依行鍵第一個片段的可能值分區。</translation>
    </message>
    <message>
        <source>Sample quantiles</source>
        <translation>樣本分位數</translation>
    </message>
    <message>
        <source>So that each region gets the same share of the sample.</source>
        <translation>讓每個 Region 分到一樣多的樣本。</translation>
    </message>
    <message>
        <source>Hex text</source>
        <translation>十六進位文字</translation>
    </message>
    <message>
        <source>HexStringSplit, for keys that start with lower-case hex digits.</source>
        <translation>HexStringSplit，適用於以小寫十六進位數字開頭的行鍵。</translation>
    </message>
    <message>
        <source>Decimal text</source>
        <translation>十進位文字</translation>
    </message>
    <message>
        <source>DecimalStringSplit, for keys that start with digits.</source>
        <translation>DecimalStringSplit，適用於以數字開頭的行鍵。</translation>
    </message>
    <message>
        <source>Uniform bytes</source>
        <translation>均勻位元組</translation>
    </message>
    <message>
        <source>UniformSplit, for keys that start with raw hash bytes.</source>
        <translation>UniformSplit，適用於以原始雜湊位元組開頭的行鍵。</translation>
    </message>
    <message>
        <source>Even steps between two keys, as Admin.createTable makes them.</source>
        <translation>在兩個鍵之間等距劃分，與 Admin.createTable 的做法相同。</translation>
    </message>
    <message>
        <source>Listed keys</source>
        <translation>手動指定</translation>
    </message>
    <message>
        <source>Split keys that you give.</source>
        <translation>由你指定分區點。</translation>
    </message>
    <message>
        <source>Add Namespace</source>
        <translation>新增命名空間</translation>
    </message>
    <message>
        <source>Add Table</source>
        <translation>新增表</translation>
    </message>
    <message>
        <source>Add Index</source>
        <translation>新增索引</translation>
    </message>
    <message>
        <source>Add Family</source>
        <translation>新增列族</translation>
    </message>
    <message>
        <source>Add Field</source>
        <translation>新增欄位</translation>
    </message>
    <message>
        <source>Add Query</source>
        <translation>新增查詢</translation>
    </message>
    <message>
        <source>The design has changed meanwhile. Try again.</source>
        <translation>設計在這段期間已變更。請重試。</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>建立副本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>The parts of row keys that used %1 were deleted with it.</source>
        <translation>行鍵中用到 %1 的片段已一併刪除。</translation>
    </message>
    <message>
        <source>The columns of %1 moved to the family %2.</source>
        <translation>%1 的列已移至列族 %2。</translation>
    </message>
    <message>
        <source>The tables of %1 were deleted with it.</source>
        <translation>%1 中的表已一併刪除。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重新命名</translation>
    </message>
    <message>
        <source>A namespace needs a name, without a colon.</source>
        <translation>命名空間需要名稱，且不能含冒號。</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>設定 %1</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>欄位</translation>
    </message>
    <message>
        <source>Fields are what a key is made of. Add one with +.</source>
        <translation>行鍵由欄位組成。按 + 新增一個。</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>查詢</translation>
    </message>
    <message>
        <source>A query says what a reader knows and wants. Add one with +, and see what it costs under this key.</source>
        <translation>查詢描述讀取端已知什麼、想要什麼。按 + 新增一個，看看它在這個行鍵下的成本。</translation>
    </message>
    <message>
        <source>This index has the usual family, i, with its table&apos;s compression and longest time to live. Add a family with + to set your own.</source>
        <translation>這個索引使用預設列族 i，沿用所屬表的壓縮方式和最長的 TTL。若要自行設定，請按 + 新增列族。</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假設條件</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Choose a File of Real Rows…</source>
        <translation>選擇真實資料檔…</translation>
    </message>
    <message>
        <source>Rollover</source>
        <translation>按時間分表</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>設計</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>命名空間</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未設定</translation>
    </message>
    <message>
        <source>default (%1)</source>
        <translation>預設（%1）</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>權重</translation>
    </message>
    <message>
        <source>1 region</source>
        <translation>1 個 Region</translation>
    </message>
    <message>
        <source>%1 regions, split at %2</source>
        <translation>%1 個 Region，分區點為 %2</translation>
    </message>
    <message>
        <source>Family %1</source>
        <translation>列族 %1</translation>
    </message>
    <message>
        <source>Fields: %1</source>
        <translation>欄位：%1</translation>
    </message>
    <message>
        <source>Queries: %1</source>
        <translation>查詢：%1</translation>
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
        <translation>所有檔案 (*)</translation>
    </message>
    <message>
        <source>This design has no tables yet</source>
        <translation>這個設計還沒有表</translation>
    </message>
    <message>
        <source>Add a Table</source>
        <translation>新增表</translation>
    </message>
    <message>
        <source>Start from a CSV File…</source>
        <translation>從 CSV 檔開始…</translation>
    </message>
    <message>
        <source>Import Existing Tables…</source>
        <translation>匯入現有的表…</translation>
    </message>
    <message>
        <source>A new table comes with a family, some fields and a key that works.</source>
        <translation>新的表會附帶一個列族、幾個欄位和一個可用的行鍵。</translation>
    </message>
    <message>
        <source>Rowsmith specs (*.yaml *.yml)</source>
        <translation>Rowsmith 設計檔 (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>視窗</translation>
    </message>
    <message>
        <source>Row key templates</source>
        <translation>行鍵範本</translation>
    </message>
    <message>
        <source>The spec</source>
        <translation>設計檔</translation>
    </message>
    <message>
        <source>Sample data</source>
        <translation>樣本資料</translation>
    </message>
    <message>
        <source>The analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Findings and fixes</source>
        <translation>診斷與修正</translation>
    </message>
    <message>
        <source>Sizing</source>
        <translation>容量估算</translation>
    </message>
    <message>
        <source>Exports</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>程式碼</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>匯入</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>變更</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>課程</translation>
    </message>
    <message>
        <source>The command line</source>
        <translation>命令列</translation>
    </message>
    <message>
        <source>Rowsmith Manual</source>
        <translation>Rowsmith 手冊</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目錄</translation>
    </message>
    <message>
        <source>About Rowsmith</source>
        <translation>關於 Rowsmith</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Rowsmith %1&lt;/h3&gt;&lt;p&gt;A schema designer for Apache HBase.&lt;/p&gt;&lt;p&gt;It is free software under the GNU General Public License, version 3, and comes with no warranty. What you design and export with it is yours.&lt;/p&gt;&lt;p&gt;The icons are Bootstrap Icons (MIT). The flights example holds on-time records of the U.S. Bureau of Transportation Statistics, as sampled by the vega-datasets project.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Rowsmith %1&lt;/h3&gt;&lt;p&gt;Apache HBase 表結構設計工具。&lt;/p&gt;&lt;p&gt;本軟體是自由軟體，依 GNU 通用公共授權條款第 3 版釋出，不提供任何擔保。你用它設計和匯出的內容歸你所有。&lt;/p&gt;&lt;p&gt;圖示來自 Bootstrap Icons（MIT）。flights 範例包含美國運輸統計局的航班準點記錄，由 vega-datasets 專案抽樣。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>佈景主題(&amp;T)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟隨系統(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>淺色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>語言(&amp;L)</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Start over from these fields: replace the table&apos;s fields, key, indexes and queries</source>
        <translation>以這些欄位重新開始：取代表的欄位、行鍵、索引和查詢</translation>
    </message>
    <message>
        <source>Fields of %1</source>
        <translation>%1 的欄位</translation>
    </message>
    <message>
        <source>Unicode (UTF-8 or UTF-16)</source>
        <translation>Unicode（UTF-8 或 UTF-16）</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>欄位</translation>
    </message>
    <message>
        <source>First values</source>
        <translation>前幾個值</translation>
    </message>
    <message>
        <source>Use This File</source>
        <translation>使用此檔案</translation>
    </message>
    <message>
        <source>Untick the columns that the table will not hold.</source>
        <translation>取消勾選不存入表的列。</translation>
    </message>
    <message>
        <source>The first row looks like data, and would be left out. If the file has no header, add one.</source>
        <translation>第一行看起來是資料，但會被略過。如果檔案沒有標題行，請加上。</translation>
    </message>
    <message>
        <source>Type of %1</source>
        <translation>%1 的型別</translation>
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
        <translation>從前幾行看不出 %1 是日在前還是月在前。請在型別中選擇。</translation>
    </message>
    <message>
        <source>Use Sample File</source>
        <translation>使用樣本檔</translation>
    </message>
    <message>
        <source>Tick at least one column.</source>
        <translation>請至少勾選一列。</translation>
    </message>
    <message>
        <source>The tables have over the limit of %1 regions in all. Choose fewer regions or periods.</source>
        <translation>各表的 Region 總數超過了 %1 的上限。請減少 Region 數或週期數。</translation>
    </message>
    <message>
        <source>The key&apos;s steps make %1 of one row, and a key has at most %2 bytes.</source>
        <translation>行鍵的步驟會為一行產生 %1，而行鍵最長只有 %2 位元組。</translation>
    </message>
    <message>
        <source>There is not enough memory for this. Simulate fewer rows or regions.</source>
        <translation>記憶體不足。請減少模擬的行數或 Region 數。</translation>
    </message>
    <message>
        <source>With its aliases, the file is over the limit of %1.</source>
        <translation>展開別名後，檔案超過了 %1 的上限。</translation>
    </message>
    <message>
        <source>Most of them have %1 = %2, and one value stays in one region however it is hashed. Put a bucket of another field first, or split within that value.</source>
        <translation>其中大多數的 %1 = %2，而同一個值無論怎樣雜湊都落在同一個 Region。請在最前面加上依另一個欄位計算的桶，或在這個值的內部再分區。</translation>
    </message>
</context>
<context>
    <name>rowsmith::Advisor</name>
    <message>
        <source>No findings</source>
        <translation>未發現問題</translation>
    </message>
</context>
<context>
    <name>rowsmith::BarChart</name>
    <message>
        <source>fair share</source>
        <translation>平均份額</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>empty in the sample</source>
        <translation>樣本中為空</translation>
    </message>
    <message>
        <source>overloaded</source>
        <translation>過載</translation>
    </message>
    <message>
        <source>hot now</source>
        <translation>目前熱點</translation>
    </message>
    <message>
        <source>read by the query</source>
        <translation>被查詢讀取</translation>
    </message>
    <message>
        <source>Fullest of each %1</source>
        <translation>每 %1 個中取最滿的</translation>
    </message>
    <message>
        <source>%1 to %2, of which %3 empty. The fullest:
%4</source>
        <translation>%1 到 %2，其中 %3 個是空的。最滿的：
%4</translation>
    </message>
</context>
<context>
    <name>rowsmith::Card</name>
    <message>
        <source>as it is</source>
        <translation>原樣</translation>
    </message>
    <message>
        <source> · %1 B</source>
        <translation> · %1 B</translation>
    </message>
    <message>
        <source>Drag or press Ctrl+Left or Ctrl+Right to move it, Delete to remove it.</source>
        <translation>拖曳或按 Ctrl+Left、Ctrl+Right 移動，按 Delete 移除。</translation>
    </message>
</context>
<context>
    <name>rowsmith::CardStrip</name>
    <message>
        <source>Add a part</source>
        <translation>新增片段</translation>
    </message>
    <message>
        <source>+ Add part</source>
        <translation>+ 新增片段</translation>
    </message>
    <message>
        <source>  This table has no row key yet. Drag a field or a recipe here, or click one.</source>
        <translation>  這張表還沒有行鍵。將欄位或常用寫法拖曳到這裡，或直接點選。</translation>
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
        <translation>在後面加入分隔符號</translation>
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
        <translation>比較對象</translation>
    </message>
    <message>
        <source>Pasted describe Output…</source>
        <translation>貼上的 describe 輸出…</translation>
    </message>
    <message>
        <source>An Older Spec or Script…</source>
        <translation>舊的設計檔或指令碼…</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>選擇比較對象</translation>
    </message>
    <message>
        <source>Specs, scripts and output (*.yaml *.yml *.rb *.txt)</source>
        <translation>設計檔、指令碼和輸出 (*.yaml *.yml *.rb *.txt)</translation>
    </message>
    <message>
        <source>The Saved File</source>
        <translation>已儲存的檔案</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>選擇比較對象</translation>
    </message>
    <message>
        <source>What does the cluster have now?</source>
        <translation>叢集上目前有什麼？</translation>
    </message>
    <message>
        <source>Compare the design with it, and get the create and alter commands between them. Whatever would delete data is listed first.</source>
        <translation>將設計與叢集現況比較，取得所需的 create 和 alter 命令。會刪除資料的操作列在最前面。</translation>
    </message>
    <message>
        <source>%1, as saved by %2</source>
        <translation>%1，截至 %2 儲存的版本</translation>
    </message>
    <message>
        <source>pasted text</source>
        <translation>貼上的文字</translation>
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
        <translation>複製</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>匯出…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Only the start is shown. Copy and Export give all of it.</source>
        <translation>只顯示開頭。「複製」和「匯出」會提供完整內容。</translation>
    </message>
</context>
<context>
    <name>rowsmith::ComparePanel</name>
    <message>
        <source>&amp;Compare Keys</source>
        <translation>比較行鍵(&amp;C)</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已釘選</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>目前</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Pin this key, edit on, and see both side by side.</source>
        <translation>釘選這個行鍵，繼續編輯，並排檢視兩者。</translation>
    </message>
    <message>
        <source>The analysis was cancelled.</source>
        <translation>分析已取消。</translation>
    </message>
    <message>
        <source>Keep Pinned Key</source>
        <translation>保留釘選的行鍵</translation>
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
        <translation>保留這個</translation>
    </message>
    <message>
        <source>Rows per region</source>
        <translation>各 Region 行數</translation>
    </message>
    <message>
        <source>%1 · fullest %2× · busiest %3 of writes</source>
        <translation>%1 · 最滿 %2× · 最忙的占寫入 %3</translation>
    </message>
    <message>
        <source>%1× read, requests: %2 · %3</source>
        <translation>讀取 %1×，請求數：%2 · %3</translation>
    </message>
    <message>
        <source>No error or warning</source>
        <translation>沒有錯誤或警告</translation>
    </message>
    <message>
        <source>Errors and warnings: %1</source>
        <translation>錯誤和警告：%1</translation>
    </message>
    <message>
        <source>It has no row key, or no rows.</source>
        <translation>沒有行鍵，或沒有資料行。</translation>
    </message>
</context>
<context>
    <name>rowsmith::Drafts</name>
    <message>
        <source>Unsaved work would not survive a crash. %1</source>
        <translation>未儲存的修改在當機後將無法復原。%1</translation>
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
        <translation>行鍵</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>欄位</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>列族</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>查詢</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>負載</translation>
    </message>
    <message>
        <source>Sizing</source>
        <translation>容量估算</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>選項</translation>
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
        <translation>變更</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>匯出 %1</translation>
    </message>
    <message>
        <source>Save Chart</source>
        <translation>儲存圖表</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG 圖片 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 向量圖 (*.svg)</translation>
    </message>
    <message>
        <source>An export is still running. Wait for it, or cancel it in the status bar.</source>
        <translation>匯出仍在進行。請等它完成，或在狀態列中取消。</translation>
    </message>
</context>
<context>
    <name>rowsmith::FigureTiles</name>
    <message>
        <source>Fullest region</source>
        <translation>最滿的 Region</translation>
    </message>
    <message>
        <source>Its rows, as a multiple of an even share.</source>
        <translation>它的行數是平均份額的幾倍。</translation>
    </message>
    <message>
        <source>Busiest region at a time</source>
        <translation>瞬間最忙的 Region</translation>
    </message>
    <message>
        <source>Its share of the writes of one moment. Bars can be even while one region after another takes every write.</source>
        <translation>它在某一時刻的寫入中所占的比例。即使長條很平均，也可能是各個 Region 輪流承擔所有寫入。</translation>
    </message>
    <message>
        <source>Duplicate keys</source>
        <translation>重複行鍵</translation>
    </message>
    <message>
        <source>Simulated records that overwrite another.</source>
        <translation>覆寫了其他記錄的模擬記錄。</translation>
    </message>
    <message>
        <source>Key length</source>
        <translation>行鍵長度</translation>
    </message>
    <message>
        <source>The key is stored again in every cell.</source>
        <translation>每個儲存格都會再存一份行鍵。</translation>
    </message>
    <message>
        <source>%1× fair</source>
        <translation>%1× 平均</translation>
    </message>
    <message>
        <source>%1 of writes</source>
        <translation>寫入占比 %1</translation>
    </message>
</context>
<context>
    <name>rowsmith::FileActions</name>
    <message>
        <source>&amp;New…</source>
        <translation>新增(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開啟(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>儲存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存新檔(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Use &amp;Sample File…</source>
        <translation>使用樣本檔(&amp;S)…</translation>
    </message>
    <message>
        <source>Choose a File of Real Rows</source>
        <translation>選擇真實資料檔</translation>
    </message>
    <message>
        <source>CSV, TSV and JSON Lines (*.csv *.tsv *.jsonl *.ndjson *.json *.txt)</source>
        <translation>CSV、TSV 和 JSON Lines (*.csv *.tsv *.jsonl *.ndjson *.json *.txt)</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>匯入(&amp;I)…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>&amp;Paste DDL or describe Output…</source>
        <translation>貼上 DDL 或 describe 輸出(&amp;P)…</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>沒有最近開啟的檔案</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>匯入</translation>
    </message>
    <message>
        <source>The design, as it stands here, is not saved. Save it?</source>
        <translation>目前的設計尚未儲存。要儲存嗎？</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存新檔</translation>
    </message>
    <message>
        <source>The file has changed on disk since it was opened. Replace those changes with yours?</source>
        <translation>檔案開啟後，磁碟上的內容已變更。要以你的修改覆寫那些變更嗎？</translation>
    </message>
</context>
<context>
    <name>rowsmith::FindingCard</name>
    <message>
        <source>Go to the cause</source>
        <translation>前往問題根源</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>建議</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>錯誤</translation>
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
        <translation>連帶問題（%1）</translation>
    </message>
    <message>
        <source>%1
But then: %2</source>
        <translation>%1
代價：%2</translation>
    </message>
</context>
<context>
    <name>rowsmith::FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation>診斷</translation>
    </message>
    <message>
        <source>errors: %1</source>
        <translation>錯誤：%1</translation>
    </message>
    <message>
        <source>warnings: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>advice: %1</source>
        <translation>建議：%1</translation>
    </message>
    <message>
        <source>None. This key spreads its rows and its writes, and keeps records apart.</source>
        <translation>沒有問題。這個行鍵能分散行和寫入，記錄也不會互相覆寫。</translation>
    </message>
    <message>
        <source>Accept a Finding</source>
        <translation>接受診斷</translation>
    </message>
    <message>
        <source>Why is %1 acceptable here? The reason is saved in the spec, and check passes.</source>
        <translation>為什麼這裡可以接受 %1？理由會儲存在設計檔中，check 也會通過。</translation>
    </message>
    <message>
        <source>The design has changed meanwhile. Try again.</source>
        <translation>設計在這段期間已變更。請重試。</translation>
    </message>
    <message>
        <source>Reopen Finding</source>
        <translation>取消接受診斷</translation>
    </message>
    <message>
        <source>Accept Finding</source>
        <translation>接受診斷</translation>
    </message>
</context>
<context>
    <name>rowsmith::FoundView</name>
    <message>
        <source>Namespace %1</source>
        <translation>命名空間 %1</translation>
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
        <translation>可作為起點的設計</translation>
    </message>
    <message>
        <source>New Design</source>
        <translation>新增設計</translation>
    </message>
    <message>
        <source>Empty design</source>
        <translation>空白設計</translation>
    </message>
    <message>
        <source>No tables yet. Add one, start from a file of rows, or import what you have.</source>
        <translation>還沒有表。可以新增一張表、從資料檔開始，或匯入現有的表。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>建立</translation>
    </message>
</context>
<context>
    <name>rowsmith::Heatmap</name>
    <message>
        <source>Writes over time</source>
        <translation>寫入隨時間的分布</translation>
    </message>
    <message>
        <source>Brightness is a region&apos;s share of one moment&apos;s writes, in multiples of a fair share.</source>
        <translation>亮度代表 Region 在某一時刻的寫入占比，以平均份額的倍數計。</translation>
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
        <translation>%1，%2：寫入為平均份額的 %3 倍</translation>
    </message>
    <message>
        <source>%1: writes over time</source>
        <translation>%1：寫入隨時間的分布</translation>
    </message>
</context>
<context>
    <name>rowsmith::ImportDialog</name>
    <message>
        <source>Texts</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>辨識結果</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>備註</translation>
    </message>
    <message>
        <source>Import into</source>
        <translation>匯入至</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>匯入</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>選擇比較對象</translation>
    </message>
    <message>
        <source>Into this design, for HBase %1</source>
        <translation>匯入目前的設計，適用於 HBase %1</translation>
    </message>
    <message>
        <source>As a new design</source>
        <translation>作為新設計</translation>
    </message>
    <message>
        <source>Add a File…</source>
        <translation>加入檔案…</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Add a File</source>
        <translation>加入檔案</translation>
    </message>
    <message>
        <source>Scripts and output (*.rb *.sql *.txt *.sh *.hbase *.ddl *.log)</source>
        <translation>指令碼和輸出 (*.rb *.sql *.txt *.sh *.hbase *.ddl *.log)</translation>
    </message>
    <message>
        <source>Nothing found yet</source>
        <translation>尚未找到內容</translation>
    </message>
    <message>
        <source>Tables found: %1</source>
        <translation>找到的表：%1</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>附註</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>已略過：%1</translation>
    </message>
</context>
<context>
    <name>rowsmith::ItemListPage</name>
    <message>
        <source>Duplicate</source>
        <translation>建立副本</translation>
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
        <translation>刪除</translation>
    </message>
</context>
<context>
    <name>rowsmith::KeyEditor</name>
    <message>
        <source>Fields</source>
        <translation>欄位</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>常用寫法</translation>
    </message>
    <message>
        <source>Row key as text</source>
        <translation>行鍵的文字形式</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步驟</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source># Literal</source>
        <translation># 常數</translation>
    </message>
    <message>
        <source>Fixed bytes, such as a separator.</source>
        <translation>固定的位元組，如分隔符號。</translation>
    </message>
    <message>
        <source>A field of type %1. Click to add it, or drag it into place.</source>
        <translation>%1 型別的欄位。按一下加入，或拖曳到所需位置。</translation>
    </message>
</context>
<context>
    <name>rowsmith::KeyModel</name>
    <message>
        <source>Add Part</source>
        <translation>新增片段</translation>
    </message>
    <message>
        <source>Move Part</source>
        <translation>移動片段</translation>
    </message>
    <message>
        <source>Remove Part</source>
        <translation>移除片段</translation>
    </message>
    <message>
        <source>Edit Row Key</source>
        <translation>編輯行鍵</translation>
    </message>
</context>
<context>
    <name>rowsmith::KeysModel</name>
    <message>
        <source>Row key</source>
        <translation>行鍵</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>位元組</translation>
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
        <translation>處理中</translation>
    </message>
</context>
<context>
    <name>rowsmith::LessonPanel</name>
    <message>
        <source>Next</source>
        <translation>下一課</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>離開課程</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Applies the solution, as a step that you can undo</source>
        <translation>套用解答，此動作可以復原</translation>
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
        <translation>預覽</translation>
    </message>
    <message>
        <source>This is an example. Drag a card or move the slider, and watch the chart. Then start on your own.</source>
        <translation>這是一個範例。拖曳卡片或移動滑桿，觀察圖表的變化，然後開始你自己的設計。</translation>
    </message>
    <message>
        <source>New Design</source>
        <translation>新增設計</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開啟…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>匯入…</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>第一課</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>復原(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做(&amp;R) %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Suggest a &amp;Key…</source>
        <translation>建議行鍵(&amp;K)…</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Sample keys</source>
        <translation>樣本行鍵</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>查詢計畫</translation>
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
        <translation>變更</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近開啟(&amp;R)</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>開啟範例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Compare With</source>
        <translation>選擇比較對象(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>匯出(&amp;E)</translation>
    </message>
    <message>
        <source>Chart as PNG or SVG…</source>
        <translation>圖表（PNG 或 SVG）…</translation>
    </message>
    <message>
        <source>Heatmap as PNG or SVG…</source>
        <translation>熱度圖（PNG 或 SVG）…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Find a Key&apos;s Region</source>
        <translation>尋找行鍵所在的 Region(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Design Settings</source>
        <translation>設計設定(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>表(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>課程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手冊(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Rowsmith</source>
        <translation>關於 Rowsmith(&amp;A)</translation>
    </message>
    <message>
        <source>The language changes when Rowsmith starts again.</source>
        <translation>語言會在 Rowsmith 重新啟動後切換。</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新啟動</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>課程</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已匯出至 %1</translation>
    </message>
    <message>
        <source>The file changed on disk, and was reloaded.</source>
        <translation>磁碟上的檔案已變更，已重新載入。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新載入</translation>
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
        <translation>Rowsmith 上次結束時，%1 還有未儲存的修改。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>還原</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>捨棄</translation>
    </message>
</context>
<context>
    <name>rowsmith::Notice</name>
    <message>
        <source>Close this message</source>
        <translation>關閉此訊息</translation>
    </message>
</context>
<context>
    <name>rowsmith::Outline</name>
    <message>
        <source>Outline</source>
        <translation>大綱</translation>
    </message>
    <message>
        <source>Untitled design</source>
        <translation>未命名設計</translation>
    </message>
    <message>
        <source>Time zone and cluster</source>
        <translation>時區和叢集</translation>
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
        <translation>命名空間</translation>
    </message>
</context>
<context>
    <name>rowsmith::PlanPanel</name>
    <message>
        <source>Query</source>
        <translation>查詢</translation>
    </message>
    <message>
        <source>Copy the commands</source>
        <translation>複製命令</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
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
        <translation>描述這張表的讀取方式，看看每次讀取的成本。</translation>
    </message>
    <message>
        <source>Add a Query</source>
        <translation>新增查詢</translation>
    </message>
    <message>
        <source># Copy has %1 more.</source>
        <translation># 複製的內容中還有 %1 條。</translation>
    </message>
    <message>
        <source># Copy also has the definition of get_by_index.</source>
        <translation># 複製的內容中還有 get_by_index 的定義。</translation>
    </message>
    <message>
        <source>Its regions are on another chart.</source>
        <translation>它的 Region 在另一張圖表上。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>顯示</translation>
    </message>
</context>
<context>
    <name>rowsmith::PropertyForm</name>
    <message>
        <source>Rare settings</source>
        <translation>不常用設定</translation>
    </message>
    <message>
        <source>Fewer settings</source>
        <translation>收合設定</translation>
    </message>
    <message>
        <source>More settings (%1)</source>
        <translation>更多設定（%1）</translation>
    </message>
</context>
<context>
    <name>rowsmith::RegionPanel</name>
    <message>
        <source>Rows per region</source>
        <translation>各 Region 行數</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>圖表顯示的內容</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>週期</translation>
    </message>
    <message>
        <source>Regions in view</source>
        <translation>可見的 Region</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>Rows per server</source>
        <translation>各伺服器行數</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重試</translation>
    </message>
    <message>
        <source>Suggest a Key…</source>
        <translation>建議行鍵…</translation>
    </message>
    <message>
        <source>Give the table a row key, and its rows will show here.</source>
        <translation>為表設定行鍵後，它的行就會顯示在這裡。</translation>
    </message>
    <message>
        <source>These fields of the key are generated, not read from the sample file: %1.</source>
        <translation>行鍵中的這些欄位是產生的，並非讀自樣本檔：%1。</translation>
    </message>
    <message>
        <source>Encoding and Types…</source>
        <translation>編碼與類型…</translation>
    </message>
</context>
<context>
    <name>rowsmith::SampleKeysPanel</name>
    <message>
        <source>Sample keys</source>
        <translation>樣本行鍵</translation>
    </message>
    <message>
        <source>Order of the keys</source>
        <translation>行鍵的順序</translation>
    </message>
    <message>
        <source>How bytes are shown</source>
        <translation>位元組的顯示方式</translation>
    </message>
    <message>
        <source>Find a key&apos;s region</source>
        <translation>尋找行鍵所在的 Region</translation>
    </message>
    <message>
        <source>Cells of the selected row</source>
        <translation>所選行的儲存格</translation>
    </message>
    <message>
        <source>Arrival order</source>
        <translation>抵達順序</translation>
    </message>
    <message>
        <source>Sorted</source>
        <translation>已排序</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>十六進位</translation>
    </message>
    <message>
        <source>Find a key&apos;s region…</source>
        <translation>尋找行鍵所在的 Region…</translation>
    </message>
    <message>
        <source>Regions %1 to %2</source>
        <translation>Region %1 到 %2</translation>
    </message>
    <message>
        <source>%1. Rows: %2.</source>
        <translation>%1。行數：%2。</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>全部顯示</translation>
    </message>
    <message>
        <source>No cells: give a field a column</source>
        <translation>沒有儲存格：請為欄位指定列</translation>
    </message>
    <message>
        <source>Cells of the selected row: %1</source>
        <translation>所選行的儲存格：%1</translation>
    </message>
    <message>
        <source>This index row, and its row of %1</source>
        <translation>此索引行及其在 %1 中對應的行</translation>
    </message>
    <message>
        <source>While keys are shown as hex, give two hex digits for each byte.</source>
        <translation>行鍵以十六進位顯示時，每個位元組請輸入兩位十六進位數字。</translation>
    </message>
    <message>
        <source>%1 gave %2</source>
        <translation>%1 得出 %2</translation>
    </message>
    <message>
        <source>It cannot be cut into this key&apos;s parts.</source>
        <translation>無法將它拆成這個行鍵的各個片段。</translation>
    </message>
</context>
<context>
    <name>rowsmith::ScriptBar</name>
    <message>
        <source>Skip what exists</source>
        <translation>略過已存在的</translation>
    </message>
    <message>
        <source>Allow data loss</source>
        <translation>允許遺失資料</translation>
    </message>
    <message>
        <source>Periods</source>
        <translation>週期</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>開始日期</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>結束日期</translation>
    </message>
    <message>
        <source>The script passes over tables that exist, and says so. It can then be run again.</source>
        <translation>指令碼會略過已存在的表並加以提示，因此可以重複執行。</translation>
    </message>
    <message>
        <source>Without this, commands that delete data are written as comments.</source>
        <translation>未勾選時，會刪除資料的命令將寫成註解。</translation>
    </message>
    <message>
        <source>The tables of the periods that these days touch, instead of the workload&apos;s.</source>
        <translation>使用這些日期所涵蓋週期的表，而非負載所涵蓋週期的表。</translation>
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
        <translation>各儲存格的位元組數</translation>
    </message>
    <message>
        <source>Bytes of a cell</source>
        <translation>儲存格位元組數</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>鍵</translation>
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
        <translation>HBase 額外負擔</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>改用 %1</translation>
    </message>
    <message>
        <source>Sizes follow from the row key and the fields that have a column.</source>
        <translation>容量是依行鍵和已指定列的欄位算出的。</translation>
    </message>
    <message>
        <source>Use Recommended Regions</source>
        <translation>使用建議的 Region 數</translation>
    </message>
</context>
<context>
    <name>rowsmith::SourceTabs</name>
    <message>
        <source>Text to import</source>
        <translation>要匯入的文字</translation>
    </message>
    <message>
        <source>Paste create and alter commands, the output of describe or get_splits, a whole terminal transcript, or MySQL&apos;s CREATE TABLE.</source>
        <translation>貼上 create 和 alter 命令、describe 或 get_splits 的輸出、整段終端機記錄，或 MySQL 的 CREATE TABLE。</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>貼上的文字</translation>
    </message>
    <message>
        <source>%1 (only its start is shown)</source>
        <translation>%1（只顯示開頭）</translation>
    </message>
</context>
<context>
    <name>rowsmith::SpecFile</name>
    <message>
        <source>Reload</source>
        <translation>重新載入</translation>
    </message>
    <message>
        <source>The file has changed on disk, and you have unsaved edits here.</source>
        <translation>磁碟上的檔案已變更，而你在這裡還有未儲存的修改。</translation>
    </message>
    <message>
        <source>The file has changed on disk, and cannot be opened. %1</source>
        <translation>磁碟上的檔案已變更，且無法開啟。%1</translation>
    </message>
</context>
<context>
    <name>rowsmith::SplitBar</name>
    <message>
        <source>Split method</source>
        <translation>分區方式</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Region 數</translation>
    </message>
    <message>
        <source>Edit Keys…</source>
        <translation>編輯分區點…</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>凍結</translation>
    </message>
    <message>
        <source>First split key</source>
        <translation>第一個分區點</translation>
    </message>
    <message>
        <source>Last split key</source>
        <translation>最後一個分區點</translation>
    </message>
    <message>
        <source>Turn these split points into a list of keys, which no longer follows the key.</source>
        <translation>將這些分區點轉為固定清單，不再隨行鍵變動。</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>分區方式</translation>
    </message>
    <message>
        <source>Change Range</source>
        <translation>變更範圍</translation>
    </message>
    <message>
        <source>Change Split Method</source>
        <translation>變更分區方式</translation>
    </message>
    <message>
        <source>Change Regions</source>
        <translation>變更 Region 數</translation>
    </message>
    <message>
        <source>Edit Split Keys</source>
        <translation>編輯分區點</translation>
    </message>
    <message>
        <source>Freeze Splits</source>
        <translation>凍結分區點</translation>
    </message>
</context>
<context>
    <name>rowsmith::SplitKeysDialog</name>
    <message>
        <source>Split keys</source>
        <translation>分區點</translation>
    </message>
    <message>
        <source>Split Keys</source>
        <translation>分區點</translation>
    </message>
    <message>
        <source>One key a line, in any order and without quotes. \xNN is a byte.</source>
        <translation>每行一個鍵，順序不限，不加引號。\xNN 代表一個位元組。</translation>
    </message>
    <message>
        <source>This key is given twice.</source>
        <translation>這個鍵重複了。</translation>
    </message>
    <message>
        <source>These keys make more than the limit of %1 regions.</source>
        <translation>這些鍵產生的 Region 超過 %1 個的上限。</translation>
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
        <translation>各 Region 行數</translation>
    </message>
    <message>
        <source>Rows per server</source>
        <translation>各伺服器行數</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Row key</source>
        <translation>行鍵</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>離開</translation>
    </message>
    <message>
        <source>Give the table a row key, and its rows will show here.</source>
        <translation>為表設定行鍵後，它的行就會顯示在這裡。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Share of the writes now, in %</source>
        <translation>各伺服器此刻的寫入占比（%）</translation>
    </message>
</context>
<context>
    <name>rowsmith::StatusBar</name>
    <message>
        <source>Progress</source>
        <translation>進度</translation>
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
        <translation>1 台伺服器</translation>
    </message>
    <message>
        <source>%1 servers</source>
        <translation>%1 台伺服器</translation>
    </message>
</context>
<context>
    <name>rowsmith::StepBar</name>
    <message>
        <source>Add a step</source>
        <translation>新增步驟</translation>
    </message>
    <message>
        <source>+ Step</source>
        <translation>+ 步驟</translation>
    </message>
    <message>
        <source>Argument of %1</source>
        <translation>%1 的參數</translation>
    </message>
    <message>
        <source>Literal</source>
        <translation>常數</translation>
    </message>
    <message>
        <source>\xNN is any byte</source>
        <translation>\xNN 代表任意位元組</translation>
    </message>
    <message>
        <source>Change Argument</source>
        <translation>變更參數</translation>
    </message>
    <message>
        <source>Change Source</source>
        <translation>變更來源</translation>
    </message>
    <message>
        <source>@random	a random number</source>
        <translation>@random	亂數</translation>
    </message>
    <message>
        <source>@rest	the key to its right</source>
        <translation>@rest	它右側的行鍵內容</translation>
    </message>
    <message>
        <source>Remove Step</source>
        <translation>移除步驟</translation>
    </message>
    <message>
        <source>Remove Steps from Here On</source>
        <translation>移除此步驟及後續步驟</translation>
    </message>
    <message>
        <source>Move Step Left</source>
        <translation>左移步驟</translation>
    </message>
    <message>
        <source>Move Step Right</source>
        <translation>右移步驟</translation>
    </message>
    <message>
        <source>Replace With</source>
        <translation>取代為</translation>
    </message>
    <message>
        <source>Insert Before</source>
        <translation>在前面插入</translation>
    </message>
    <message>
        <source>Add Step</source>
        <translation>新增步驟</translation>
    </message>
</context>
<context>
    <name>rowsmith::SuggestDialog</name>
    <message>
        <source>Progress</source>
        <translation>進度</translation>
    </message>
    <message>
        <source>Suggest a Key</source>
        <translation>建議行鍵</translation>
    </message>
    <message>
        <source>Simulating keys for %1…</source>
        <translation>正在為 %1 模擬行鍵…</translation>
    </message>
    <message>
        <source>Keys for %1, the best first. Each was simulated on its workload.</source>
        <translation>%1 的候選行鍵，最好的在前。每個都以該表的負載模擬過。</translation>
    </message>
    <message>
        <source>The table has no queries, so these keys are chosen for writes alone. Add queries, and they will suit your reads too.</source>
        <translation>這張表沒有查詢，所以這些行鍵只考量寫入。新增查詢後，也會兼顧讀取。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Use: %1</source>
        <translation>使用：%1</translation>
    </message>
    <message>
        <source>Use This Key</source>
        <translation>使用此行鍵</translation>
    </message>
    <message>
        <source>Use it, and show it beside the key that the table has now.</source>
        <translation>使用它，並與表目前的行鍵並排顯示。</translation>
    </message>
    <message>
        <source>Use Suggested Key</source>
        <translation>使用建議的行鍵</translation>
    </message>
</context>
<context>
    <name>rowsmith::TableActions</name>
    <message>
        <source>Add &amp;Table</source>
        <translation>新增表(&amp;T)</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Add &amp;Family</source>
        <translation>新增列族(&amp;F)</translation>
    </message>
    <message>
        <source>Add &amp;Index</source>
        <translation>新增索引(&amp;I)</translation>
    </message>
    <message>
        <source>Add &amp;Namespace</source>
        <translation>新增命名空間(&amp;N)</translation>
    </message>
    <message>
        <source>D&amp;uplicate %1</source>
        <translation>建立%1副本(&amp;U)</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>&amp;Rename %1</source>
        <translation>重新命名%1(&amp;R)</translation>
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
        <translation>刪除%1(&amp;D)</translation>
    </message>
</context>
<context>
    <name>rowsmith::Teaching</name>
    <message>
        <source>&amp;Present</source>
        <translation>簡報(&amp;P)</translation>
    </message>
    <message>
        <source>Large type, and the rows arriving over time</source>
        <translation>以大字體顯示，並呈現各行隨時間寫入的過程</translation>
    </message>
    <message>
        <source>Open a Lesson File…</source>
        <translation>開啟課程檔…</translation>
    </message>
    <message>
        <source>Open a Lesson</source>
        <translation>開啟課程</translation>
    </message>
    <message>
        <source>Lessons (*.yaml *.yml)</source>
        <translation>課程 (*.yaml *.yml)</translation>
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
