title: Shanghai spies | 上海谍影
stories:
  - name: The Nightingale Is Missing | 夜莺失联
    text: |
      Shanghai, 1937. The agent who ran this teahouse has missed her call, and the secret police are sealing the street. Her four mahjong tiles open the way to the river.
      1937 年，上海。以茶馆作掩护的情报员“夜莺”没有按时联络，特务正在封锁整条街。找到她留下的四张麻将牌，才能打开通往河边的暗道。
  - name: The Last Ferry | 最后一班渡轮
    text: |
      Shanghai, 1941. The safe house is blown, and the last ferry leaves tonight. The owner told you only this: “Plum, orchid, bamboo, chrysanthemum. Then the back way.”
      1941 年，上海。联络站已经暴露，最后一班渡轮今晚开船。掌柜临走只留下一句话：“凑齐梅兰竹菊，从后面走。”
pieces: plum tile, orchid tile, bamboo tile, chrysanthemum tile | 梅花牌、兰花牌、竹子牌、菊花牌
decoys: tram ticket, cigarette card, hairpin, cinema programme | 电车票、香烟画片、发卡、电影说明书
exit: {name: river steps | 河埠头, door: hidden stair door | 暗梯门, text: "A sampan waits, with its lamp covered. | 一条舢板等在那里，船灯蒙着布。"}
finales:
  - name: tile rack | 牌尺
    kind: logic
    text: |
      A mahjong rack is screwed to the floor, with room for four tiles. A slip beneath it reads: “{clue}”
      一把麻将牌尺钉在地板上，正好能放四张牌。下面压着一张纸条：“{clue}”
  - name: four scrolls | 四条屏
    kind: symbols
    text: |
      The back of each tile slides off, to show a digit: {key}. Four scrolls over the way out are numbered one to four, and their paintings match, in turn: {clue}.
      每张牌的背面都能推开，里面刻着一个数字：{key}。出口上方挂着标有一二三四的四条屏，画的依次对应：{clue}。
    hint: The tiles rattle. Open them, and go by the paintings. | 这几张牌摇起来有响声。推开看看，再对照墙上的画。
    reset: Slide the backs of the tiles shut. | 把四张牌的背面推回原位。
rooms:
  - name: teahouse | 茶馆
    text: Stools on the tables, a kettle still warm, and boots in the street. | 板凳都翻上了桌，水壶还是温的，街上传来皮靴声。
    puzzles:
      - name: birdcage | 鸟笼
        kind: search
        text: An empty cage hangs by the window. Its floor is oddly thick. | 窗边挂着一只空鸟笼，笼底厚得出奇。
        hint: How would you clean it? | 想想平时怎么清理鸟笼。
        solution: Slide out the cage's tray to find the {gives}. | 抽出笼底的托盘，里面是{gives}。
        reset: Put the {gives} in the tray, and slide it home. | 把{gives}放回托盘，推回笼底。
      - name: corner table | 角落的茶桌
        kind: search
        text: One table is still laid, with the lid of the cup upside down. That is the sign for a drop. | 只有一张桌子还摆着茶，碗盖反扣着——这是“有东西”的暗号。
        hint: Sit where the agent sat. What could she reach unseen? | 坐到她的位子上。手往哪里放，别人看不见？
        solution: A ledge under the table holds the {gives}. | 桌板底下有个夹层，里面是{gives}。
        reset: Put the {gives} on the ledge, and turn the cup's lid over. | 把{gives}放回夹层，碗盖反扣。
      - name: price board | 水牌
        kind: sums
        opens: cash chest | 钱柜
        things: green tea, oolong, jasmine, pu'er | 龙井、乌龙、香片、普洱
        text: |
          The board has sums in place of prices: {key}. Under “The usual, for Mr Bai” it says: {clue}.
          水牌上没有价钱，只有几道算式：{key}。“白先生照旧”下面写着：{clue}。
      - name: abacus | 算盘
        kind: reveal
        opens: linen press | 毛巾柜
        text: The abacus on the counter has its beads glued fast, in four columns. A card beside it teaches a child to count. | 柜台上的算盘有四档珠子被胶粘死了，旁边是一张教孩子认数的卡片。
        hint: Only beads against the bar count. One above it is five, and each below is one. | 只看靠着横梁的珠子。上珠当五，下珠当一。
        solution: From left to right, the four columns show {code}. | 从左到右，四档珠子是 {code}。
      - name: account book | 账本
        kind: facts
        needs: apprentice's crib | 学徒的口诀卡
        opens: counter drawer | 柜台抽屉
        things: 〡=1, 〢=2, 〣=3, 〤=4, 〥=5, 〦=6, 〧=7, 〨=8, 〩=9 | 〡=1、〢=2、〣=3、〤=4、〥=5、〦=6、〧=7、〨=8、〩=9
        text: |
          One entry is in red, in the numerals of the market: {clue}. The crib explains them in a rhyme: each stroke is one, a cross is four, a loop is five, and a dot on top adds five.
          账本上有一笔用红笔记着苏州码子：{clue}。口诀卡上写着：“一道算一，打叉是四，绕圈是五，头上一点再加五。”
        hint: Each sign is one digit. Take the dot as five, and add what is under it. | 一个符号是一位数。头上的点当作五，再加上下面的。
      - name: gramophone | 留声机
        kind: sayings
        needs: record, winding handle | 唱片、摇把
        bulky: true
        opens: record cabinet | 唱片柜
        text: |
          The gramophone has no record and no handle. Once it plays, a storyteller speaks four phrases, and the needle skips in each: {clue}.
          留声机上没有唱片，也没有摇把。放起来是一段评书，四个成语各跳掉了一个字：{clue}。
        reset: Take off the record and the handle. | 取下唱片和摇把。
      - name: evening paper | 晚报
        kind: grille
        needs: paper fan | 折扇
        bulky: true
        opens: tea chest | 茶叶箱
        text: |
          The lottery results make a square, with a red stamp at one corner: {key}. The fan has the same stamp, and four burnt holes: {clue}.
          报上的彩票号码排成一个方块，一角盖着红印：{key}。扇面上有同样的红印，还烫了四个洞：{clue}。
      - name: teapot shelf | 茶壶架
        kind: logic
        needs: waiter's note | 跑堂的字条
        opens: crockery cupboard | 碗柜
        things: clay pot, copper pot, china pot, tin pot | 紫砂壶、铜壶、瓷壶、锡壶
        text: |
          The shelf has four ring marks, and four pots stand below: {key}. The note gives the signal for “all clear”: “{clue}”
          架子上有四个壶底印，下面放着四把壶：{key}。字条上写着表示“平安”的摆法：“{clue}”
      - name: letter box | 信箱
        kind: tool
        needs: small iron key | 小铁钥匙
        text: The box inside the street door has not been emptied today. | 大门内侧的信箱，今天还没人开过。
        hint: The keyhole is underneath. | 锁孔在信箱底下。
        solution: Unlock the box to find the {gives}. | 打开信箱，里面是{gives}。
        reset: Lock the {gives} in the letter box. | 把{gives}锁回信箱。
  - name: darkroom | 暗房
    door: door behind the screen | 屏风后的暗门
    text: A red lamp, a smell of vinegar, and prints dripping on a line. | 一盏红灯，一股酸味，绳上的照片还在滴水。
    puzzles:
      - name: blackout curtain | 遮光帘
        kind: search
        text: The curtain hangs dead straight, but for one corner. | 遮光帘垂得笔直，只有一个角鼓着。
        hint: Run a hand along the hem. | 顺着帘子的下摆摸一遍。
        solution: A pocket in the hem holds the {gives}. | 下摆里缝着一个口袋，里面是{gives}。
        reset: Put the {gives} back in the hem. | 把{gives}塞回帘子的下摆。
      - name: line of prints | 晾着的照片
        kind: sort
        opens: paper safe | 相纸箱
        things: the bank, the racecourse, the dance hall, the station, the barber's | 银行、跑马厅、舞厅、火车站、理发店
        span: [1, 29]
        row: "{thing}, May {measure}, door number {digit} | {thing}，5 月 {measure} 日，门牌 {digit} 号"
        text: |
          Four dated prints show the same man at four doors. A tag asks “Where did he go, and in what order?” They are: {key}.
          四张标着日期的照片，拍的是同一个人走进四扇门。标签上写着“他先后去了哪里？”照片是：{key}。
        hint: Put the prints in order of date, and look over each door. | 按日期排好，再看每扇门上的门牌。
      - name: enlarger | 放大机
        kind: reveal
        needs: strip of negatives | 一条底片
        opens: camera case | 相机箱
        text: The enlarger throws an empty square of light. One frame of the strip shows a black car. | 放大机投下一方空白的光。底片上有一格拍的是一辆黑色轿车。
        hint: Put the car under the lens, and focus on its number plate. | 把有轿车的那一格放进去，对准车牌调焦。
        solution: Enlarged, the car's number is {code}. | 放大以后，车牌号是 {code}。
        reset: Turn the enlarger out of focus. | 把放大机的焦距调乱。
      - name: developing tray | 显影盘
        kind: reveal
        needs: blank postcard | 空白明信片
        opens: chemical cupboard | 药水柜
        text: A tray of plain water is labelled “For letters from Auntie”. The postcard is signed Auntie, and says nothing. | 一盘清水上贴着“姨妈来信专用”。明信片的落款是“姨妈”，却没有正文。
        hint: The card will come to no harm in the water. | 放心，这张明信片不怕水。
        solution: Wet, the card reads “Ring me on {code}”. | 明信片一沾水，显出“请拨 {code}”。
        reset: Swap the wet postcard for a dry one, and top up the tray. | 换一张干的明信片，给盘里添水。
      - name: street map | 租界地图
        kind: route
        needs: shadow's report | 盯梢记录
        opens: filing drawer | 档案抽屉
        things: the Bund, the post office, the park, the temple, the hotel, the market | 外滩、邮局、公园、城隍庙、饭店、菜场
        text: |
          Six pins in the map mark {key}. The report follows a rickshaw: {clue}.
          地图上钉着六枚图钉，{key}。盯梢记录里，黄包车先后经过：{clue}。
      - name: sink | 水槽
        kind: knack
        needs: long tweezers | 长镊子
        text: An oilskin packet has been dropped behind the sink, and only its loop of wire shows. | 一个油布包掉在水槽后面的夹缝里，只能看见上面的铁丝环。
        hint: Fingers are too short. Catch the loop, and draw it up slowly. | 手指不够长。夹住铁丝环，慢慢往上提。
        solution: Draw the packet up to find the {gives}. | 把油布包夹上来，里面是{gives}。
        reset: Wrap the {gives} in the oilskin, and drop it behind the sink. | 把{gives}包回油布，放进水槽后的夹缝。
      - name: forged passes | 伪造的通行证
        kind: symbols
        needs: passenger list | 乘客名单
        opens: forger's case | 刻章工具箱
        things: nurse, priest, banker, sailor, singer, tailor | 护士、神父、买办、水手、歌女、裁缝
        text: |
          Six passes are drying, each with a trade and a berth: {key}. The list has four photographs, in boarding order: {clue}.
          六张通行证正晾着，各写着职业和铺位号：{key}。名单上按登船顺序贴着四张照片：{clue}。
        hint: Match the faces to the passes, and note the berths. | 按照片找到通行证，记下铺位号。
  - name: radio attic | 电台阁楼
    door: attic hatch | 阁楼门
    text: An aerial runs along the rafters, disguised as a washing line. | 天线沿着房梁拉过去，上面晾着衣服作掩护。
    puzzles:
      - name: floorboards | 地板
        kind: search
        text: One board under the rug creaks, and has no nails. | 地毯下有一块地板踩上去吱呀作响，上面没有钉子。
        hint: Walk about, and listen. | 来回走一走，听听脚下。
        solution: Press one end of the loose board, and lift it to find the {gives}. | 按住那块地板的一头，掀起来，下面是{gives}。
        reset: Put the {gives} under the board, and straighten the rug. | 把{gives}放回地板下，铺平地毯。
      - name: half-burnt telegram | 烧剩的电报
        kind: jigsaw
        opens: tin trunk | 铁皮箱
        text: A dozen scorched scraps lie in a cold brazier. | 冷了的火盆里有十二片烧焦的碎纸。
        hint: The printed border shows how the scraps fit. | 照着电报纸的边框来拼。
        solution: The telegram reads “TAKE TRAIN {code}”. | 电报上写着“速乘 {code} 次车”。
        reset: Mix the twelve scraps in the brazier. | 把十二片碎纸打乱，放回火盆。
      - name: wireless set | 电台
        kind: morse
        needs: radio valve, operator's card | 电子管、报务员的码表
        bulky: true
        opens: leather suitcase | 皮箱
        text: |
          The set has one empty socket. With the valve in, it repeats four groups: {clue}. The card gives the signal for each digit.
          电台上空着一个管座。插上电子管，喇叭里反复传来四组信号：{clue}。码表上印着每个数字的电码。
        reset: Pull the valve. | 拔下电子管。
      - name: message pad | 抄报纸
        kind: cipher
        needs: cipher compact | 粉盒密码盘
        opens: document case | 文件箱
        things: FERRY, RIVER, AGENT, NIGHT, TRAIN | MATOU=码头、CHELI=撤离、MIXIN=密信、DUKOU=渡口
        text: |
          The last message taken down is {clue}. The powder compact hides two rings of letters, and “{key}” in lipstick on its mirror.
          抄报纸上最后一条电文是 {clue}。粉盒里藏着两圈字母，镜子上用口红写着“{key}”。
      - name: railway timetable | 火车时刻表
        kind: clock
        needs: train ticket | 火车票
        opens: wicker trunk | 藤箱
        text: |
          The timetable gives each train's journey, and a note says “Meet me when it gets in.” The ticket is for the {key}, which takes {clue} minutes.
          时刻表上列着各趟车的运行时间，旁边写着“到站时见”。车票是 {key} 开的那一趟，全程 {clue} 分钟。
      - name: book of poems | 诗集
        kind: writing
        needs: pressed flower | 干花书签
        opens: bookcase | 书箱
        text: |
          The flower is tied to a page number, and “Read within the words.” On that page, four things are underlined: {clue}.
          书签上写着一个页码，还有“字字有数，笔笔当心”。翻到那一页，有四个字被圈了出来：{clue}。
      - name: aerial | 天线
        kind: teamwork
        needs: length of wire | 一段铜线
        text: The aerial has been cut. One end is by the window, and the other is across the room over a locked hatch. | 天线被剪断了，一头在窗边，另一头在房间对面，连着一个上了锁的小壁橱。
        hint: The wire is too short by itself. People conduct too. | 光靠铜线不够长。人也是导电的。
        solution: Join hands and the wire between the two ends, and the hatch opens on the {gives}. | 两人手拉手，再接上铜线，连通两头，壁橱弹开，里面是{gives}。
        reset: Shut the {gives} behind the hatch, and test its touch sensor. | 把{gives}放回壁橱，关好，试一下触摸感应器。
