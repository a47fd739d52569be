title: Space station | 空间站
stories:
  - name: Last Pod from Kepler Station | 最后一艘逃生舱
    text: |
      You woke from cold sleep to an empty station and a falling orbit. One escape pod is left, and its four control chips have been pulled.
      你们从休眠中醒来，空间站里空无一人，轨道正在不断下降。逃生舱只剩一艘，它的四块控制芯片都被人拔走了。
  - name: The Computer Says No | 主机拒绝执行
    text: |
      The station's computer has decided that the mission is safer without a crew. The engineer saw it coming, and hid the escape pod's four chips where it has no cameras.
      空间站的主机认定：没有船员，任务才更安全。工程师早有预感，把逃生舱的四块芯片藏在了摄像头看不到的地方。
pieces: power chip, guidance chip, oxygen chip, radio chip | 动力芯片、导航芯片、供氧芯片、通信芯片
decoys: freeze-dried peas, spent fuse, mission patch, toothbrush | 冻干豌豆、烧断的保险丝、任务臂章、牙刷
exit: {name: escape pod | 逃生舱, door: pod hatch | 逃生舱门, text: "The straps pull tight, and Earth fills the window. | 安全带收紧，地球占满了舷窗。"}
finales:
  - name: launch board | 发射主板
    kind: logic
    text: |
      The board has four slots in a row, and a label that warns of interference: “{clue}”
      主板上有一排四个插槽，旁边贴着防干扰须知：“{clue}”
  - name: launch checklist | 发射检查单
    kind: sort
    span: [10, 90]
    row: "{thing}, {measure} volts, channel {digit} | {thing}，{measure} 伏，{digit} 号通道"
    text: |
      The checklist says “Enter the channels, lowest voltage first.” The tester beside it reads each chip: {key}.
      检查单上写着“按电压从低到高输入通道号”。把芯片插进旁边的检测仪，读数是：{key}。
    hint: Test all four chips, and note both numbers for each. | 四块芯片都测一遍，把两个数都记下来。
rooms:
  - name: crew quarters | 生活舱
    text: Four bunks, one porthole, and a red light that will not stop turning. | 四张床铺，一扇舷窗，一盏转个不停的红色警灯。
    puzzles:
      - name: sleeping bags | 睡袋
        kind: search
        text: The sleeping bags are strapped to the wall. One is zipped to the top. | 睡袋都固定在舱壁上，只有一个的拉链拉到了顶。
        hint: Why zip up an empty bed? | 没人睡的睡袋，为什么要拉上？
        solution: Unzip it and reach to the foot for the {gives}. | 拉开拉链，一直摸到底，里面是{gives}。
        reset: Push the {gives} to the foot of the bag, and zip it up. | 把{gives}塞到睡袋底部，拉上拉链。
      - name: spacesuit | 航天服
        kind: search
        text: A suit hangs in its rack, with one glove clenched. | 架子上挂着一套航天服，一只手套攥着拳头。
        hint: The gloves twist off at the wrist. | 手套可以从手腕处拧下来。
        solution: Twist off the clenched glove. The sleeve holds the {gives}. | 拧下攥着的那只手套，袖管里是{gives}。
        reset: Put the {gives} up the sleeve, and twist the glove on. | 把{gives}塞回袖管，拧上手套。
      - name: planet mobile | 行星挂饰
        kind: sort
        opens: personal locker | 个人储物柜
        things: Mercury, Venus, Earth, Mars, Jupiter, Saturn | 水星、金星、地球、火星、木星、土星
        text: |
          A child's mobile has four planets, each with a digit: {key}. Her drawing beside it, “Flying away from the Sun”, shows: {clue}.
          孩子做的挂饰上有四颗行星，各写着一个数字：{key}。旁边贴着她的画《从太阳飞出去》，依次画着：{clue}。
        hint: Which of the four is nearest to the Sun? Start there. | 这四颗里，哪颗离太阳最近？从它开始。
      - name: exercise bike | 健身车
        kind: echo
        opens: kit locker | 装备柜
        things: red, green, blue, yellow | 红、绿、蓝、黄
        text: |
          A cable runs from the bike to a dark lamp over four coloured buttons. While someone pedals, the lamp flashes: {clue}.
          健身车上的电线连着一盏不亮的灯，灯下有四个彩色按钮。一蹬车，灯就依次闪出：{clue}。
        hint: The power is out, so make your own. Then copy the lamp. | 停电了就自己发电，再照着灯按。
      - name: air vent | 通风口
        kind: tool
        needs: hex key | 内六角扳手
        text: Something rattles behind a grille that is held by two bolts. | 格栅后面有东西在哗啦作响，格栅由两颗螺栓固定。
        hint: The bolts have six-sided holes. | 螺栓头上是六角形的孔。
        solution: Undo the bolts to find the {gives}. | 拧下螺栓，格栅后面是{gives}。
        reset: Put the {gives} in the vent, and do the bolts up finger tight. | 把{gives}放回通风口，螺栓不要拧太紧。
      - name: ration rack | 食品架
        kind: count
        needs: diet sheet | 配餐表
        opens: galley cupboard | 配餐柜
        things: noodles, curry, coffee, apple, soup | 炒面、咖喱、咖啡、苹果、蛋汤
        text: |
          Pouches are clipped behind a clear door: {key}. The diet sheet asks “How many left?” of four: {clue}.
          透明柜门后夹着一袋袋食品：{key}。配餐表上有四项“剩余数量”没填：{clue}。
        hint: Go by the labels, since the colours repeat. | 看标签，别看颜色，颜色有重复的。
      - name: sleep monitor | 休眠监护仪
        kind: clock
        needs: doctor's badge | 医生的胸卡
        opens: medical kit | 医疗箱
        text: |
          Shown the badge, the monitor says: “Thaw began at {key}, and took {clue} minutes. The code is the time of waking.”
          刷一下胸卡，屏幕显示：“解冻开始于 {key}，历时 {clue} 分钟。密码为苏醒时刻。”
      - name: porthole | 舷窗
        kind: morse
        needs: signal card | 信号对照卡
        opens: emergency locker | 应急柜
        text: |
          A satellite outside blinks the same message, with a long pause before each repeat: {clue}. The card gives the signal for each digit.
          窗外一颗卫星反复闪着同一段信号，每遍之间停顿很久：{clue}。对照卡上印着每个数字的电码。
      - name: blank screen | 白屏显示器
        kind: reveal
        needs: polarised visor | 偏光面罩
        bulky: true
        opens: data safe | 资料柜
        text: One screen glows plain white. A note on it says “Eye protection must be worn.” | 一台显示器只发白光，上面贴着“请佩戴护目装备”。
        hint: Do as the note says, and look again. | 照便条说的做，再看一次屏幕。
        solution: The screen has had its polariser removed. Through the visor it shows {code}. | 屏幕的偏光膜被揭掉了，透过面罩能看到 {code}。
  - name: laboratory | 实验舱
    door: laboratory airlock | 实验舱气闸门
    text: Seedlings grow under violet lamps, among experiments that nobody finished. | 紫色的灯下长着幼苗，四周都是没做完的实验。
    puzzles:
      - name: seed trays | 育苗盘
        kind: search
        text: Six trays of lettuce grow in a rack. One is doing suspiciously well. | 架上有六盘生菜，其中一盘长得好得出奇。
        hint: One of those plants is plastic. | 有一盘是塑料的。
        solution: Lift the plastic lettuce out to find the {gives}. | 提起那盘塑料生菜，下面是{gives}。
        reset: Put the {gives} under the plastic lettuce. | 把{gives}放回塑料生菜下面。
      - name: whiteboard | 白板
        kind: sums
        opens: sample fridge | 样品冰箱
        things: star, moon, rocket, comet | 星星、月亮、火箭、彗星
        text: |
          The chemist keeps her code in doodles: {key}. Ringed beneath them is: {clue}.
          化学家把密码藏在了涂鸦里：{key}。下面圈着四个图案：{clue}。
      - name: periodic table | 元素周期表
        kind: facts
        needs: gas analysis | 气体分析单
        opens: reagent cabinet | 试剂柜
        things: hydrogen=1, helium=2, lithium=3, boron=5, carbon=6, nitrogen=7, oxygen=8, fluorine=9 | 氢=1、氦=2、锂=3、硼=5、碳=6、氮=7、氧=8、氟=9
        text: |
          The top two rows of the table are smudged with fingerprints. The analysis found four elements: {clue}.
          周期表的头两行满是指印。分析单上列着检出的四种元素：{clue}。
        hint: Every element has a number of its own. | 每种元素都有自己的序号。
      - name: microscope | 显微镜
        kind: reveal
        needs: glass slide | 载玻片
        opens: specimen drawer | 标本抽屉
        text: The microscope is lit, with nothing under it. The slide has one black speck. | 显微镜亮着灯，载物台上却是空的。载玻片上只有一个小黑点。
        hint: Centre the speck, and turn the focus slowly. | 把黑点移到正中，慢慢调焦。
        solution: The speck is a microfilm of the number {code}. | 黑点是一张缩微胶片，上面是 {code}。
        reset: Turn the microscope out of focus. | 把显微镜的焦距调乱。
      - name: centrifuge | 离心机
        kind: logic
        needs: rack of tubes, safety sheet | 一盒试管、安全须知
        bulky: true
        opens: fume cupboard | 通风橱
        things: red tube, blue tube, green tube, yellow tube | 红试管、蓝试管、绿试管、黄试管
        text: |
          The loading tray has four holes in a row, for four sealed tubes: {key}. The sheet warns: “{clue}”
          进样架上有一排四个孔，对应四支密封试管：{key}。须知上写着：“{clue}”
      - name: glovebox | 手套箱
        kind: knack
        needs: magnetic wand | 磁力棒
        text: A steel ball sits in a maze behind sealed glass. The maze ends at a chute. | 密封玻璃后面有一座迷宫，里面停着一颗钢珠，终点是一条滑道。
        hint: A magnet works through glass. Go slowly at the corners. | 磁力能穿过玻璃。拐弯的时候慢一点。
        solution: Lead the ball to the chute, and a tray drops with the {gives}. | 把钢珠引进滑道，托盘落下，里面是{gives}。
        reset: Latch the tray with the {gives} in it, and return the ball to the start. | 把{gives}放回托盘，扣好，钢珠放回起点。
      - name: rover console | 探测车控制台
        kind: route
        needs: rover's memory card | 探测车存储卡
        opens: rock store | 岩样箱
        things: crater, ridge, dunes, ice field, lander, cave | 陨石坑、山脊、沙丘、冰原、着陆器、洞穴
        text: |
          The console's map shows {key}. The card holds six photographs, in order: {clue}.
          控制台的地图上，{key}。存储卡里按顺序存着六张照片：{clue}。
  - name: control room | 控制舱
    door: control room bulkhead | 控制舱隔离门
    text: Every screen shows the same countdown. | 每一块屏幕上都是同一个倒计时。
    puzzles:
      - name: commander's seat | 指令长座椅
        kind: search
        text: A tag on the seat says “In an emergency, look where you would on an aeroplane.” | 座椅上挂着标签：“紧急情况下，飞机上去哪里找，这里就去哪里找。”
        hint: Where does an airline keep its life jackets? | 飞机上的救生衣放在哪儿？
        solution: A pouch under the seat holds the {gives}. | 座椅下面有个袋子，里面是{gives}。
        reset: Put the {gives} back in the pouch under the seat. | 把{gives}放回座椅下的袋子。
      - name: solar panel tiles | 太阳能板碎片
        kind: jigsaw
        opens: spares locker | 备件柜
        text: Fifteen tiles have come off a frame marked “Serial number on reverse”. | 十五块电池片从透明框架上脱落了，框上写着“序列号见背面”。
        hint: Make the silver tracks join up, then turn the frame over. | 让银色的导线全部接通，再把框架翻过来。
        solution: With all the tracks joined, the back of the panel reads {code}. | 导线全部接通后，背面拼出 {code}。
        reset: Tip the fifteen tiles out, and mix them. | 倒出十五块电池片，打乱。
      - name: fuse panel | 配电盘
        kind: tool
        needs: new fuse | 新保险丝
        text: One holder in the panel is empty, above a dead drawer with a power lock. | 配电盘上空着一个保险丝座，下面的电控抽屉没有电。
        hint: Follow the cable from the drawer. | 顺着抽屉的电线找过去。
        solution: Fit the fuse, and the drawer slides out with the {gives}. | 装上保险丝，抽屉滑出，里面是{gives}。
        reset: Shut the {gives} in the drawer, and pull the fuse. | 把{gives}放回抽屉，关好，拔下保险丝。
      - name: teleprinter | 电传打印机
        kind: cipher
        needs: decoder dial | 解码盘
        opens: commander's safe | 指令长保险柜
        things: COMET, ORBIT, LUNAR, VENUS, EARTH | DIQIU=地球、YINHE=银河、RISHI=日食、YINLI=引力
        text: |
          Earth's last message is {clue}. The dial has two alphabets, and a sticker: “Today's offset is {key}.”
          地面发来的最后一条消息是 {clue}。解码盘上有两圈字母，贴纸上写着“今日偏移量 {key}”。
      - name: thruster controls | 推进器控制台
        kind: relay
        needs: ignition key | 点火钥匙
        opens: avionics bay | 航电柜
        things: pitch, roll, yaw, brake | 俯仰、滚转、偏航、制动
        text: |
          While the key is held over, a display inside a hood calls for five burns: {clue}. The four buttons are on the opposite wall.
          拧住点火钥匙，遮光罩里的屏幕会依次给出五条指令：{clue}。对应的四个按钮在对面的舱壁上。
      - name: memory bank | 存储阵列
        kind: grille
        needs: punched card | 穿孔卡片
        opens: server cabinet | 主机柜
        text: |
          A small display shows sixteen digits, with one corner cut off: {key}. The card has a cut corner too, and four holes: {clue}.
          一块缺了角的小屏幕显示着十六个数字：{key}。卡片也缺一个角，上面有四个孔：{clue}。
      - name: star tracker | 星敏感器
        kind: symbols
        needs: flight plan | 飞行计划
        opens: navigation locker | 导航柜
        things: Orion, Lyra, Cygnus, Leo, Scorpius, Gemini | 猎户座、天琴座、天鹅座、狮子座、天蝎座、双子座
        text: |
          Through the eyepiece, each constellation has a sector number: {key}. The flight plan draws four to steer by: {clue}.
          从目镜里看，每个星座都标着扇区号：{key}。飞行计划上画着用来定向的四个星座：{clue}。
        hint: Swing the tracker round until you find each shape. | 转动目镜，把四个形状一个个找出来。
