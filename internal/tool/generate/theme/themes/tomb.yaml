title: Han tomb | 汉墓探秘
stories:
  - name: The General's Tomb | 将军冢
    text: |
      You were first into the tomb of a Han general, and the stone came down behind you. The builders left themselves one way out, and four jade guardians to keep it.
      你们刚走进这座汉代将军墓，断龙石就在身后落了下来。当年的工匠给自己留了一条生路，由四块玉牌镇守。
  - name: The Lost Expedition | 失踪的考古队
    text: |
      Professor Shen's team went into this tomb in 1936, and came out on the far side of the mountain. Your air is running out. Find the four jades, as they did.
      1936 年，沈教授的考古队走进这座古墓，几天后却出现在山的另一边。空气越来越稀薄，你们得像他们一样找齐四块玉牌。
pieces: jade dragon, jade tiger, jade phoenix, jade tortoise | 青龙玉牌、白虎玉牌、朱雀玉牌、玄武玉牌
decoys: cracked roof tile, string of coins, candle stub, clay spoon | 残瓦当、一串铜钱、蜡烛头、陶勺
exit: {name: hillside | 山坡, door: builders' hatch | 工匠暗门, text: "Pine trees, and air that moves. | 松涛阵阵，终于有风了。"}
finales:
  - name: altar of the four guardians | 四象祭台
    kind: logic
    text: |
      The altar has four hollows in a row, each the size of a jade. Carved along its edge is: “{clue}”
      祭台上有一排四个凹槽，正好放得下玉牌。台沿刻着：“{clue}”
  - name: builders' tablet | 工匠碑
    kind: symbols
    text: |
      Held to a lamp, each jade shows a digit inside it: {key}. The tablet says “Let them pass in this order”, above four outlines: {clue}.
      把玉牌对着灯，每块里面都透出一个数字：{key}。碑上刻着“依此而行，可得生路”，下面是四个轮廓：{clue}。
    hint: Jade lets the light through. Match each one to its outline. | 玉是透光的。照一照，再和碑上的轮廓对上。
rooms:
  - name: passage | 墓道
    text: Painted walls slope down into the dark. An old expedition left its kit here. | 两壁画满了壁画，一路斜向黑暗深处。早年的考古队把装备丢在了这里。
    puzzles:
      - name: heap of sand | 流沙堆
        kind: search
        text: Sand has poured in from a crack. The end of a strap shows at its edge. | 沙子从墙缝里漏进来，堆成一堆，边上露出一截皮带。
        hint: Archaeologists dig. | 考古，总得动手挖一挖。
        solution: Dig out the satchel to find the {gives}. | 把挎包挖出来，里面是{gives}。
        reset: Put the {gives} in the satchel, and bury all but its strap. | 把{gives}装回挎包，埋进沙里，只露出皮带。
      - name: stone lion | 石狮子
        kind: search
        text: Two lions guard the way. One has its mouth open. | 一对石狮子守在两旁，其中一只张着嘴。
        hint: It takes a little courage, and a long arm. | 胆子大一点，手伸长一点。
        solution: Reach down the open mouth to find the {gives}. | 把手伸进狮子嘴里，能摸到{gives}。
        reset: Push the {gives} down the lion's throat, out of sight. | 把{gives}塞回狮子嘴里，从外面要看不见。
      - name: procession mural | 出行图壁画
        kind: count
        opens: expedition trunk | 考古队的皮箱
        things: horse, banner, chariot, drum, parasol | 马、旗、车、鼓、伞盖
        text: |
          The general rides out with all his train: {key}. Chalked below are four sketches, each with a question mark: {clue}.
          壁画上是将军出行的仪仗：{key}。下方有人用粉笔画了四个小图，各打了一个问号：{clue}。
        hint: Count carefully. Some are half hidden behind others. | 仔细数，有的被挡住了一半。
      - name: carved lintel | 门楣浮雕
        kind: sort
        opens: supply crate | 补给箱
        things: spring, summer, autumn, winter | 春耕、夏耘、秋收、冬藏
        text: |
          Four farming scenes are carved overhead, each with a digit hidden in its border: {key}. Above them runs “All follows the year”, and: {clue}.
          门楣上刻着四幅农事图，边框里各藏着一个数字：{key}。上方刻着“四时有序”：{clue}。
        hint: Ploughing, weeding, reaping, storing. Which scene is which? | 犁地、锄草、割麦、入仓，各是哪一幅？
      - name: worn stele | 残碑
        kind: reveal
        needs: rubbing paper, wax crayon | 宣纸、拓印蜡块
        opens: tool chest | 工具箱
        text: The stele is too worn to read, though a finger can still feel the carving. | 碑文已经看不清了，用手还能摸出浅浅的刻痕。
        hint: Hold the paper flat on the stone, and rub lightly all over. | 把纸按在碑上，用蜡块轻轻涂满。
        solution: The rubbing reads “{code} men built this tomb”. | 拓片上显出“役夫 {code} 人”。
        reset: Throw the used rubbing away, and fold a clean sheet in its place. | 收走用过的拓片，换一张新纸。
      - name: zodiac wheel | 生肖盘
        kind: facts
        needs: bamboo slip | 竹简
        opens: lacquer box | 漆盒
        things: rat=1, ox=2, tiger=3, rabbit=4, dragon=5, snake=6, horse=7, goat=8, monkey=9 | 子鼠=1、丑牛=2、寅虎=3、卯兔=4、辰龙=5、巳蛇=6、午马=7、未羊=8、申猴=9
        text: |
          The twelve animals run round a stone wheel, with one dot beside the rat and two beside the ox. The slip names four: {clue}.
          石盘上刻着一圈十二生肖，鼠旁有一个点，牛旁有两个点。竹简上写着四个：{clue}。
        hint: The rat is first and the ox is second. Keep counting. | 鼠排第一，牛排第二，接着往下数。
      - name: plan of the tomb | 墓室平面图
        kind: route
        needs: field notebook | 考古笔记
        opens: survey case | 测绘箱
        things: well, armoury, granary, shrine, stable, kitchen | 水井、兵器库、粮仓、祭堂、车马坑、庖厨
        text: |
          A plan pinned to the wall shows {key}. The notebook gives the only way that springs no trap: {clue}.
          墙上钉着一张平面图，{key}。笔记里记着唯一不会触发机关的走法：{clue}。
      - name: loose brick | 松动的墓砖
        kind: tool
        needs: trowel | 手铲
        bulky: true
        text: One brick has no mortar round it, but no finger will fit the gap. | 有一块砖四周没有灰浆，可缝太窄，手指伸不进去。
        hint: Something thin and flat would lever it. | 找个又薄又扁的东西撬一下。
        solution: Lever the brick out to find the {gives}. | 用手铲撬出墓砖，后面是{gives}。
        reset: Put the {gives} in the hole, and push the brick in flush. | 把{gives}放回墙洞，把砖推平。
      - name: wall inscription | 墙上的题记
        kind: sayings
        needs: strip of silk | 帛书残片
        opens: offering box | 供品匣
        text: |
          Half of each line has flaked away, and the silk is a copy of that half. Together they give four phrases, each with one gap: {clue}.
          题记剥落了一半，帛书上抄的正是那一半。合起来是四个成语，各缺一个字：{clue}。
  - name: treasury | 耳室
    door: bronze gate | 青铜门
    text: Bronze and clay are stacked to the roof, all that a general could want. | 青铜器和陶器一直堆到室顶，将军生前用的，这里样样都有。
    puzzles:
      - name: grain jars | 陶仓
        kind: search
        text: Five jars are full of millet. One has been spilt a little. | 五只陶仓装满了小米，其中一只旁边洒了一些。
        hint: Someone has had a hand in one of them. | 有一只被人翻动过。
        solution: Feel to the bottom of the spilt jar for the {gives}. | 把手伸到那只陶仓的底部，能摸到{gives}。
        reset: Bury the {gives} in the millet, and sweep up all but a little. | 把{gives}埋回小米里，地上只留少许米粒。
      - name: broken urn | 碎陶罐
        kind: jigsaw
        opens: bronze casket | 铜匣
        text: A painted urn lies in twelve pieces, round the stand that held it. | 一只彩绘陶罐碎成了十二片，散落在底座周围。
        hint: The pieces cling to each other. Build up from the base, and follow the red band. | 碎片能互相吸住。从罐底往上拼，顺着那道红纹。
        solution: Whole again, the urn has {code} painted round its shoulder. | 陶罐拼好后，肩部连成一行数字：{code}。
        reset: Take the urn apart, and scatter the twelve pieces. | 拆开陶罐，把十二块碎片散放在底座周围。
      - name: rack of bells | 编钟
        kind: echo
        needs: mallet, musician's tablet | 钟槌、乐师的木牍
        bulky: true
        opens: instrument chest | 乐器箱
        things: sun, moon, cloud, river, hill | 宫、商、角、徵、羽
        text: |
          Five bronze bells each bear a sign: {key}. The tablet is headed “To wake the general”: {clue}.
          五口铜钟上各铸着一个字：{key}。木牍上题着“迎将军曲”：{clue}。
        hint: The tablet is a tune. Strike the bells with the mallet. | 木牍上记的是曲谱，用钟槌照着敲。
      - name: steelyard | 铜秤
        kind: sort
        needs: counterweight | 秤砣
        opens: tribute chest | 贡品箱
        things: bronze ox, bronze goose, bronze bear, bronze ram, bronze fish | 铜牛、铜雁、铜熊、铜羊、铜鱼
        span: [200, 1000]
        row: "{thing}, {measure} g, marked {digit} | {thing}，重 {measure} 克，底部刻着 {digit}"
        text: |
          Four figures of one size stand by a steelyard that lacks its weight. Its beam says “The light go before the heavy.” They are: {key}.
          四件大小相仿的铜兽摆在一杆缺了秤砣的秤旁边，秤杆上刻着“轻者在前”。它们是：{key}。
        hint: Hang each figure on the hook, and slide the weight until the beam is level. | 把铜兽逐个挂上秤钩，移动秤砣，称出轻重。
      - name: clay soldiers | 陶俑阵
        kind: logic
        needs: order of battle | 布阵图
        opens: weapon chest | 兵器匣
        things: archer, drummer, rider, spearman | 弓手、鼓手、骑兵、矛兵
        text: |
          Four small soldiers lie beside a plinth with four sockets: {key}. The order of battle reads: “{clue}”
          四个小陶俑倒在一座有四个插孔的台子旁：{key}。布阵图上写着：“{clue}”
      - name: steward's accounts | 家丞的账册
        kind: sums
        needs: tally stick | 符券
        opens: coin chest | 钱柜
        things: silk, salt, iron, wine | 帛、盐、铁、酒
        text: |
          The accounts are on strips of bamboo: {key}. The tally lists what was buried: {clue}.
          账册写在竹片上：{key}。符券上列着随葬的四样东西：{clue}。
      - name: tiger casket | 虎纹匣
        kind: tool
        needs: half of a tiger tally | 半枚虎符
        text: Half of a bronze tiger is set in the lid, beside a hollow of the same shape. | 匣盖上嵌着半只铜虎，旁边有一个同样形状的凹槽。
        hint: An order was obeyed only when the two halves met. | 两半虎符合在一起，才能调兵。
        solution: Fit the half into the hollow, and the lid lifts on the {gives}. | 把半枚虎符放进凹槽，匣盖弹开，里面是{gives}。
        reset: Take the half out, and shut the {gives} in the casket. | 取下那半枚虎符，把{gives}放回匣中，合上盖子。
  - name: burial chamber | 主墓室
    door: stone door | 石门
    text: A black and red coffin lies under a ceiling of painted stars. | 黑底红纹的漆棺停在正中，头顶画着满天星斗。
    puzzles:
      - name: coffin | 漆棺
        kind: search
        text: The lid of the coffin is not quite straight. | 棺盖没有盖正。
        hint: The lid slides. The general is long gone, but his pillow is not. | 棺盖可以推开。将军早已不在，枕头还在。
        solution: Slide the lid back and lift the pillow to find the {gives}. | 推开棺盖，拿起玉枕，下面是{gives}。
        reset: Put the {gives} under the pillow, and leave the lid askew. | 把{gives}放回玉枕下，棺盖斜着盖上。
      - name: epitaph | 墓志
        kind: writing
        opens: robe chest | 衣箱
        text: |
          Four parts of the epitaph are picked out in gold: {clue}. It ends “Seek the number within.”
          墓志里有四个字描了金：{clue}。末尾写着“欲知其数，问诸笔画”。
      - name: star ceiling | 星象图
        kind: symbols
        needs: astronomer's scroll | 星官图卷
        bulky: true
        opens: incense chest | 香料箱
        things: Dipper, Weaver, Herdsman, Wolf, Bow, Well | 北斗、织女、牵牛、天狼、弧矢、东井
        text: |
          Each constellation overhead has a digit at its heart, but no name: {key}. The scroll draws four of them: {clue}.
          顶上每个星座的中心都有一个数字，却没有名字：{key}。图卷上画着其中四个：{clue}。
        hint: Find the same shapes overhead. Some are turned round. | 在头顶找出形状相同的星座，有的转了方向。
      - name: everlasting lamp | 长明灯
        kind: knack
        needs: bronze mirror | 铜镜
        bulky: true
        text: The lamp throws one narrow beam. Across the room, a carved toad sits in the dark over a shut niche. | 长明灯射出一道细细的光。对面暗处蹲着一只石蟾蜍，身下的壁龛关着。
        hint: The toad wants the light, and the light will not bend by itself. | 蟾蜍在等那道光，可光自己不会拐弯。
        solution: Hold the beam on the toad's eye for three seconds, and the niche opens on the {gives}. | 用铜镜把光反射到蟾蜍眼睛上，保持三秒，壁龛打开，里面是{gives}。
        reset: Shut the {gives} in the niche, and wipe the sensor in the toad's eye. | 把{gives}放回壁龛，关好，擦净蟾蜍眼里的感应器。
      - name: numbered tiles | 数字方砖
        kind: grille
        needs: pierced leather | 镂孔皮革
        opens: armour chest | 甲胄箱
        text: |
          Sixteen small tiles make a square, with a red corner: {key}. The leather is as large, with a red corner and four holes: {clue}.
          十六块小砖排成方阵，一角涂着朱砂：{key}。皮革和方阵一样大，也有一个红角，上面开了四个孔：{clue}。
      - name: chalk message | 粉笔留言
        kind: cipher
        needs: cipher ruler | 字母滑尺
        opens: specimen crate | 标本箱
        things: TIGER, CRANE, TORCH, SPEAR, PEARL | YUPEI=玉佩、MUDAO=墓道、HUOBA=火把、BIHUA=壁画
        text: |
          Afraid of looters, the old expedition left word in code: {clue}. The ruler has two sliding alphabets, and “shift {key}” on its back.
          当年的考古队怕被盗墓贼看懂，留下的是密文：{clue}。滑尺上有上下两行字母，背面写着“错开 {key} 格”。
      - name: twin dragons | 双龙石柱
        kind: teamwork
        needs: pair of bronze rings | 两只铜环
        text: Two pillars stand four paces apart. On each is a dragon with an empty mouth. | 两根石柱相隔四步，柱上各盘着一条龙，龙嘴都是空的。
        hint: One ring for each dragon, and neither moves alone. | 一条龙衔一只环，单拉一边是拉不动的。
        solution: Hook a ring in each mouth and pull both at once. A drawer slides out with the {gives}. | 把铜环分别挂进龙嘴，两人同时拉，柱脚弹出暗格，里面是{gives}。
        reset: Unhook the rings, and shut the {gives} in the drawer. | 取下铜环，把{gives}放回暗格，推回去。
