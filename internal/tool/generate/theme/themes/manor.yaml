title: Country house | 庄园疑案
stories:
  - name: The Last Will of Lady Ashcombe | 老夫人的遗嘱
    text: |
      Lady Ashcombe left her house to whichever heirs can leave it by the garden door before the solicitor rings. She has hidden her four silver seals to make that difficult.
      老夫人留下遗言：律师按响门铃之前，谁能从花园门走出去，庄园就归谁。为了考考你们，她把四枚银印藏了起来。
  - name: The Inspector Calls at Midnight | 午夜来访的探长
    text: |
      Your host has vanished, the doors have locked themselves, and the police are on their way to arrest you. He left a trail, and four silver seals that open the garden door.
      主人失踪了，房门自己上了锁，警察正赶来抓你们。好在他留下了一串线索：集齐四枚银印，就能打开花园门。
pieces: stag seal, swan seal, fox seal, owl seal | 鹿纹银印、鹤纹银印、狐纹银印、鹰纹银印
decoys: odd glove, opera ticket, empty inkwell, chipped teacup | 单只手套、旧戏票、空墨水瓶、缺口茶杯
exit: {name: garden | 花园, door: garden door | 花园门, text: Wet grass and the first birds. | 草叶上挂着露水，天快亮了。}
finales:
  - name: family crest | 家徽
    kind: logic
    text: |
      The crest over the way out has four empty sockets in a row. Its scroll reads: “{clue}”
      出口上方的家徽有一排四个凹槽，下面的绶带上刻着：“{clue}”
  - name: roll of heirs | 继承人名册
    kind: sort
    span: [1780, 1920]
    row: "{thing}, hallmarked {measure}, prints {digit} | {thing}，{measure} 年制，印文是 {digit}"
    text: |
      The roll lies open beside an ink pad, at the words “The eldest signs first.” Each seal has a year on its side and prints a digit: {key}.
      名册摊开着，旁边有一盒印泥，页首写着“长者先印”。每枚印的侧面刻着年份，盖出来是一个数字：{key}。
    hint: Stamp all four on the page, with the oldest seal first. | 把四枚印都盖在名册上，年份最早的先盖。
    reset: Lay a clean page in the roll. | 给名册换一页白纸。
rooms:
  - name: drawing room | 客厅
    text: Dust sheets, a cold hearth, and tea laid for a guest who never came. | 家具蒙着白布，壁炉早已冷了，茶几上还摆着没人动过的茶。
    puzzles:
      - name: umbrella stand | 伞架
        kind: search
        text: Five umbrellas stand by the door. Only one is tied shut. | 门边插着五把伞，只有一把系着带子。
        hint: One umbrella is heavier than the others. | 有一把伞比别的沉。
        solution: Untie the black umbrella and open it, and out will drop the {gives}. | 解开黑伞的带子，撑开，{gives}就会掉出来。
        reset: Roll the {gives} into the black umbrella, and tie it. | 把{gives}卷进黑伞，系好带子。
      - name: wing chair | 高背椅
        kind: search
        text: One cushion of the chair by the fire is on back to front. | 壁炉边那把椅子的坐垫放反了。
        hint: The seat does not feel as soft as it looks. | 这把椅子坐着有点硌人。
        solution: Unbutton the cushion to find the {gives}. | 解开坐垫的扣子，里面是{gives}。
        reset: Button the {gives} into the cushion, and lay it back to front. | 把{gives}塞回坐垫，扣好，反着放回去。
      - name: family portraits | 家族肖像
        kind: sort
        opens: hat box | 帽盒
        things: the admiral, the bishop, the bride, the judge, the huntsman | 将军、教授、新娘、法官、猎人
        span: [1790, 1910]
        row: "{thing}, born {measure}, with {digit} on the frame | {thing}，生于 {measure} 年，画框上是 {digit}"
        text: |
          Four portraits hang under the motto “Age before beauty”: {key}.
          “长幼有序”的匾额下挂着四幅肖像：{key}。
        hint: Who was born first? Read the frames in that order. | 谁出生得最早？按年龄从大到小读画框上的数字。
      - name: tea table | 茶几
        kind: logic
        opens: window seat | 窗下的储物箱
        things: teapot, milk jug, sugar bowl, cake stand | 茶壶、奶罐、糖缸、点心架
        text: |
          The tray has four lace mats in a row, for the tea things: {key}. A card gives her ladyship's rules: “{clue}”
          托盘上有一排四张蕾丝垫，旁边是茶具：{key}。卡片上写着老夫人的规矩：“{clue}”
      - name: mantel clock | 座钟
        kind: clock
        needs: butler's note | 管家的便条
        opens: sideboard | 餐边柜
        text: |
          The clock has stopped at {key}, and its hands are fixed. The note says: “The shot came {clue} minutes after the clock stopped. I shall never forget the time.”
          座钟停在 {key}，指针拨不动。便条上写着：“钟停之后又过了 {clue} 分钟，枪响了。那个时刻我永远忘不了。”
      - name: piano | 钢琴
        kind: echo
        needs: page of music | 一页乐谱
        opens: music cabinet | 乐谱柜
        things: C, D, E, G, A | 哆、来、咪、嗦、啦
        text: |
          Five keys of the piano have their names pencilled on them: {key}. One bar of the page is ringed in red, with its notes named beneath: {clue}.
          五个琴键上用铅笔标着唱名：{key}。乐谱上有一小节被红笔圈出，下面注着：{clue}。
        hint: Play only the bar that is ringed. | 只弹圈出来的那一小节。
      - name: china cabinet | 瓷器柜
        kind: count
        needs: maid's inventory | 女仆的清单
        opens: cutlery canteen | 餐具箱
        things: cup, jug, plate, bowl, vase | 茶杯、茶壶、盘子、碗、花瓶
        text: |
          Behind the glass stands the best china: {key}. The inventory has four lines, with the amounts left blank: {clue}.
          玻璃门后摆着成套的瓷器：{key}。清单上有四行，数量都空着：{clue}。
        hint: The maid never finished her count. Do it for her. | 女仆还没点完数，替她点完。
      - name: sampler | 刺绣挂屏
        kind: sayings
        needs: embroidered strip | 绣花布条
        opens: sewing box | 针线盒
        text: |
          The sampler has lost its right half. With the strip held against it, it has four lines, each with a word unpicked: {clue}.
          挂屏缺了半幅。把布条拼上去，是四个成语，各被拆掉了一个字：{clue}。
      - name: fire screen | 壁炉挡板
        kind: tool
        needs: screwdriver | 螺丝刀
        text: A brass panel in the screen is held by two bright new screws. | 挡板上有一块铜片，两颗螺丝新得发亮。
        hint: Someone has had that panel off lately. | 这块铜片最近有人拆过。
        solution: Unscrew the panel to find the {gives}. | 拧下铜片，后面是{gives}。
        reset: Put the {gives} behind the panel, and do the screws up finger tight. | 把{gives}放回铜片后面，螺丝不要拧太紧。
  - name: library | 书房
    door: library door | 书房门
    text: Books to the ceiling, and a green lamp still burning on the desk. | 书一直堆到天花板，桌上的绿罩台灯还亮着。
    puzzles:
      - name: encyclopedia | 百科全书
        kind: search
        text: Twelve volumes stand in a row, and two of them are volume VII. | 一排十二册书，第七册却有两本。
        hint: Read the numbers on the spines. | 看看书脊上的册数。
        solution: The second volume VII is hollow, and hides the {gives}. | 多出来的那本第七册是空心的，里面藏着{gives}。
        reset: Shut the {gives} in the hollow volume, and shelve it. | 把{gives}放回空心书，插回书架。
      - name: wastepaper basket | 废纸篓
        kind: jigsaw
        opens: deed box | 契据箱
        text: The basket holds a cheque, torn into sixteen pieces. | 纸篓里有一张支票，被撕成了十六片。
        hint: Start with the straight edges. How much was it for? | 先拼四条边。支票上的金额是多少？
        solution: Pieced together, the cheque is for {code} pounds. | 拼好以后，支票上的金额是 {code} 元。
        reset: Mix the sixteen pieces in the basket. | 把十六片碎纸打乱，放回纸篓。
      - name: typewriter | 打字机
        kind: cipher
        needs: cipher wheel | 密码转盘
        opens: dispatch case | 公文箱
        things: HEIRS, RAVEN, CLOCK, GHOST, MANOR | YIZHU=遗嘱、MISHI=密室、JIAPU=家谱、BIHUA=壁画
        text: |
          The sheet in the typewriter says only {clue}. The wheel has two alphabets, and “turn {key}” scratched on its hub.
          打字机上的纸只打了五个字母：{clue}。转盘上有内外两圈字母，中心刻着“转 {key} 格”。
      - name: estate map | 庄园地图
        kind: route
        needs: gamekeeper's diary | 守林人的日记
        opens: map chest | 地图柜
        things: lodge, mill, chapel, lake, stables, orchard | 门房、磨坊、教堂、湖、马厩、果园
        text: |
          The map shows {key}. The diary gives last night's round: {clue}.
          地图上，{key}。日记里记着昨夜巡查的路线：{clue}。
      - name: blotter | 吸墨纸
        kind: reveal
        needs: hand mirror | 小圆镜
        opens: desk drawer | 书桌抽屉
        text: The blotter has taken up the last line of a letter, in a looping hand and back to front. | 吸墨纸上印着一封信的最后一行，字迹潦草，而且是反的。
        hint: Stand the mirror along the edge of the writing. | 把镜子立在字的旁边。
        solution: In the mirror it reads “ask for box {code}”. | 从镜子里看，写的是“请取 {code} 号保险箱”。
      - name: chessboard | 棋盘
        kind: logic
        needs: bag of chessmen, postcard | 一袋棋子、棋友的明信片
        bulky: true
        opens: games cupboard | 棋柜
        things: king, queen, bishop, knight | 帅、车、马、炮
        text: |
          Four squares in a row are inlaid with brass, and the bag holds four pieces: {key}. The postcard sets a problem: “{clue}”
          棋盘上有一排四个位置镶着铜圈，袋里正好四枚棋子：{key}。明信片上出了一道题：“{clue}”
      - name: globe | 地球仪
        kind: tool
        needs: small brass key | 黄铜小钥匙
        text: The globe has a seam at the equator, and a keyhole in the Pacific. | 地球仪的赤道上有一条缝，太平洋中间有个锁孔。
        hint: Turn the globe all the way round. | 把地球仪转一整圈看看。
        solution: Unlock the globe and lift its top to find the {gives}. | 用钥匙打开地球仪，掀起上半球，里面是{gives}。
        reset: Lock the {gives} in the globe, and turn the keyhole to the wall. | 把{gives}锁回地球仪，锁孔转向墙壁。
  - name: wine cellar | 酒窖
    door: cellar door | 酒窖门
    text: Brick vaults, one bare bulb, and footprints in the dust. | 砖砌的拱顶下吊着一只灯泡，灰尘里有一行脚印。
    puzzles:
      - name: empty cask | 空酒桶
        kind: search
        text: Three casks lie on a trestle. The footprints stop at one. | 架子上横着三只酒桶，脚印停在其中一只前面。
        hint: Knock on each cask, and listen. | 挨个敲一敲，听听声音。
        solution: The end of the middle cask lifts off, to show the {gives}. | 中间那只桶的盖子能取下来，里面是{gives}。
        reset: Put the {gives} in the middle cask, and press its end home. | 把{gives}放回中间的酒桶，盖紧。
      - name: vintner's slate | 酒商的黑板
        kind: sums
        opens: cash box | 钱箱
        things: port, claret, sherry, brandy | 红酒、黄酒、米酒、汾酒
        text: |
          The prices have been rubbed out, but not the sums: {key}. Underneath is an order: {clue}.
          黑板上的单价被擦掉了，只剩几道算式：{key}。最下面是一张订单：{clue}。
      - name: wine rack | 酒架
        kind: symbols
        needs: dinner menu | 晚宴菜单
        opens: wine crate | 酒箱
        things: soup, fish, goose, venison, cheese, pudding | 冷盘、清蒸鱼、烧鹅、羊排、火腿、甜点
        text: |
          Each bottle has a tag that names a dish, and a digit on its base: {key}. The menu has four courses: {clue}.
          每瓶酒的吊牌上写着一道菜，瓶底有一个数字：{key}。菜单上有四道菜：{clue}。
        hint: Find the wine for each course, and look underneath it. | 给每道菜找到配它的酒，再看看瓶底。
      - name: floor drain | 地漏
        kind: knack
        needs: magnet on a string | 系绳的磁铁
        text: A tin lies under the grating, an arm's length too far down. | 铁栅下面躺着一只铁皮罐，伸手够不着。
        hint: The tin is steel, and one gap in the grating is wider than the rest. | 罐子是铁的，栅栏有一格比别的宽。
        solution: Fish the tin up through the wide gap. It holds the {gives}. | 用磁铁把罐子从最宽的那格钓上来，里面是{gives}。
        reset: Shut the {gives} in the tin, and lower it into the drain. | 把{gives}装回铁罐，放进地漏。
      - name: servants' bells | 唤人铃
        kind: relay
        needs: bell crank | 摇柄
        bulky: true
        opens: dumbwaiter | 送餐梯
        things: hall, study, nursery, kitchen | 门厅、卧房、饭厅、厨房
        text: |
          While the crank is turned, flags drop one by one on the bell board: {clue}. The four bell pulls are round the corner, out of its sight.
          转动摇柄，铃板上的牌子就依次翻下：{clue}。对应的四根铃绳在拐角后面，从那里看不见铃板。
      - name: whitewashed wall | 白灰墙
        kind: reveal
        needs: UV torch, batteries | 紫光手电、电池
        bulky: true
        opens: iron chest | 铁皮箱
        text: One patch of wall is cleaner than the rest. Chalked beside it is “Seen only in another light.” | 墙上有一块格外干净，旁边用粉笔写着“换一种光来看”。
        hint: Put the batteries in the torch, and shade the wall from the bulb. | 给手电装上电池，挡住灯光再照。
        solution: Under ultraviolet light, a handprint and {code} show on the wall. | 紫光一照，墙上显出一个手印和 {code}。
        reset: Take the batteries out of the torch, and test them. | 取出手电里的电池，检查电量。
      - name: cellar book | 藏酒簿
        kind: writing
        needs: bookmark | 书签
        opens: tasting cabinet | 品酒柜
        text: |
          The bookmark bears a date, and “What counts is on the inside.” On that day's page are four names for wines: {clue}.
          书签上写着一个日期，还有一句“一笔一画，皆有定数”。翻到那一天，四坛酒各用一个字命名：{clue}。
