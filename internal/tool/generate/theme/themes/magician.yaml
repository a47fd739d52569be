title: Magician's theatre | 魔术剧场
stories:
  - name: The Great Orlando's Last Trick | 大魔术师的最后一场戏法
    text: |
      The Great Orlando stepped into his cabinet last night and never came out. His act goes to whoever can follow him, and his note says only “Find my four aces.”
      昨晚，大魔术师走进魔术柜，就再也没有出来。谁能跟上他，谁就继承他的全部戏法。他只留下一句话：“找到我的四张 A。”
  - name: The Apprentice's Audition | 学徒的考试
    text: |
      The Great Orlando takes on one troupe of apprentices a year. He has locked you in his theatre, hidden four aces, and gone to wait at the stage door with a watch.
      大魔术师每年只收一批学徒。他把你们锁在剧场里，藏好四张 A，自己拿着怀表在后门外等着。
pieces: ace of spades, ace of hearts, ace of clubs, ace of diamonds | 黑桃A、红桃A、梅花A、方块A
decoys: rubber chicken, false moustache, wilted carnation, bent spoon | 橡皮鸡、假胡子、蔫了的康乃馨、弯勺子
exit: {name: alley | 后巷, door: stage door | 剧场后门, text: "Someone in a top hat is applauding, slowly. | 一个戴礼帽的人正在慢慢鼓掌。"}
finales:
  - name: card frame | 纸牌镜框
    kind: logic
    text: |
      A gilt frame has four clips in a row. Its plate says “Deal them as I would”, and then: “{clue}”
      镀金镜框里有一排四个牌夹，铭牌上刻着“照我的规矩发牌”：“{clue}”
  - name: sealed prediction | 密封的预言
    kind: symbols
    text: |
      The prediction hangs under glass, by a lamp: “You will turn up {clue}.” Held to the lamp, each ace shows a watermark: {key}.
      预言封在玻璃罩里，旁边有一盏灯：“你们将依次翻开{clue}。”把牌对着灯，每张都透出一个水印：{key}。
    hint: A magician's cards are always marked. Try the lamp. | 魔术师的牌都做过记号。对着灯看看。
rooms:
  - name: dressing room | 化妆间
    text: Bulbs round the mirror, greasepaint, and flowers from an admirer. | 镜子四周亮着一圈灯泡，桌上是油彩和观众送的花。
    puzzles:
      - name: top hat | 礼帽
        kind: search
        text: The hat is empty, and shallower inside than out. | 礼帽是空的，可里面看着比外面浅。
        hint: Where does the rabbit wait? | 兔子出场之前躲在哪儿？
        solution: Press the false bottom to find the {gives}. | 按开帽子的夹层，里面是{gives}。
        reset: Put the {gives} under the false bottom. | 把{gives}放回礼帽的夹层。
      - name: tailcoat | 燕尾服
        kind: search
        text: A corner of red silk shows at one cuff. | 一只袖口露出一角红绸。
        hint: There is something up that sleeve. Keep pulling. | 袖子里有名堂，一直往外拉。
        solution: Pull out the string of silks. The last is knotted round the {gives}. | 把一长串绸巾全拉出来，最后一条里包着{gives}。
        reset: Knot the {gives} in the last silk, and feed them all up the sleeve. | 把{gives}包进最后一条绸巾，整串塞回袖子。
      - name: tour posters | 巡演海报
        kind: sort
        opens: steamer trunk | 旅行箱
        things: Paris, Cairo, Shanghai, Vienna, New York | 巴黎、开罗、上海、维也纳、纽约
        span: [1900, 1936]
        row: "{thing}, {measure}, nights: {digit} | {thing}，{measure} 年，演了 {digit} 场"
        text: |
          Four posters hang out of order, under “My life, from the beginning”: {key}.
          四张海报挂得没有次序，上方写着“我这一生，从头说起”：{key}。
        hint: Go by the years. How long did each show run? | 按年份排一排。每一站演了几场？
      - name: rail of costumes | 戏服架
        kind: symbols
        opens: shoe locker | 鞋柜
        things: clown, sultan, pirate, angel, devil, sailor | 小丑、国王、海盗、天使、魔鬼、水手
        text: |
          Each costume has a laundry mark inside its collar: {key}. A list of quick changes is stuck to the door: {clue}.
          每件戏服的领子里都有洗衣房的编号：{key}。门上贴着一张换装顺序表：{clue}。
        hint: Dress him in your mind, act by act, and look inside each collar. | 照着换装的顺序找戏服，翻开领子看看。
      - name: make-up mirror | 化妆镜
        kind: reveal
        needs: light bulb | 灯泡
        bulky: true
        opens: make-up case | 化妆箱
        text: One socket is empty, and the middle of the mirror looks darker than it should. | 镜框上空着一个灯座，镜子中间暗得不太正常。
        hint: Complete the ring of lights, and look past your own face. | 把那圈灯补齐，别光顾着看自己。
        solution: The bulb switches on a lamp behind the glass, where {code} is written. | 装上灯泡，镜子背后的灯也亮了，透出 {code}。
        reset: Unscrew the bulb. | 拧下灯泡。
      - name: bouquet | 花束
        kind: count
        needs: florist's card | 花店的卡片
        opens: vanity drawer | 梳妆台抽屉
        things: rose, lily, tulip, daisy, poppy | 玫瑰、百合、郁金香、雏菊、康乃馨
        text: |
          The silk flowers are wired into their vase: {key}. The card says “Count the ways I love you”, and draws four: {clue}.
          绢花都固定在花瓶里：{key}。卡片上写着“我的心意，请你数一数”，下面画着四种花：{clue}。
        hint: Turn the vase round, for there are more at the back. | 把花瓶转过来，背面还有。
      - name: call sheet | 演出通告
        kind: clock
        needs: pocket watch | 怀表
        opens: wig box | 假发盒
        text: |
          The sheet says “I vanish {clue} minutes after my watch stops. Mark the time.” The watch has stopped at {key}.
          通告上写着：“我的怀表停下 {clue} 分钟后，我将消失。记住那个时刻。”怀表停在 {key}。
      - name: fan letter | 观众来信
        kind: writing
        needs: red filter | 红色滤光片
        opens: writing desk | 写字台
        text: |
          The letter is a tangle of red ink. Through the filter, only “Look inside these” is left, with: {clue}.
          信纸上满是乱糟糟的红字。隔着滤光片看，只剩一句“请数笔画”和四个字：{clue}。
      - name: dove cage | 鸽笼
        kind: tool
        needs: magic wand | 魔杖
        bulky: true
        text: The cage has no door, only a star painted on its base and the words “Tap twice.” | 鸽笼没有门，底座上画着一颗星，写着“轻敲两下”。
        hint: A finger will not do. What would a magician tap it with? | 用手指敲没用。魔术师会用什么敲？
        solution: The wand's tip is a magnet. Tap the star, and the base opens on the {gives}. | 魔杖头里有磁铁。敲一敲星星，底座弹开，里面是{gives}。
        reset: Shut the {gives} in the base of the cage. | 把{gives}放回鸽笼的底座，关好。
  - name: prop store | 道具间
    door: wardrobe door | 衣柜里的暗门
    text: Forty years of illusions, and none of them quite what it seems. | 四十年攒下的魔术道具，没有一件是表面上的样子。
    puzzles:
      - name: sawing box | 锯人箱
        kind: search
        text: A pair of wooden feet sticks out of one half. One shoe is unlaced. | 半截箱子里伸出一双木头脚，一只鞋的鞋带散着。
        hint: The lady will not mind if you borrow a shoe. | 借她的鞋看看，她不会介意的。
        solution: Take off the unlaced shoe. The hollow leg holds the {gives}. | 脱下那只鞋，木腿是空心的，里面是{gives}。
        reset: Put the {gives} in the leg, and the shoe on the foot. | 把{gives}塞回木腿，把鞋穿上。
      - name: sawn portrait | 锯开的画像
        kind: jigsaw
        opens: wicker hamper | 藤条箱
        text: A portrait of the magician has been sawn into fourteen blocks. | 魔术师的画像被锯成了十四块。
        hint: Put him together, and see what he is holding. | 把他拼回去，看看他手里拿着什么。
        solution: The whole portrait holds four cards, which read {code}. | 拼好以后，他手里的四张牌是 {code}。
        reset: Mix the fourteen blocks. | 把十四块木块打乱。
      - name: fortune-telling machine | 算命机
        kind: sayings
        needs: brass token | 铜代币
        opens: costume trunk | 戏服箱
        text: |
          A wax lady sits in a booth with a coin slot. Paid, she deals a card of four sayings, each with a gap: {clue}.
          玻璃亭里坐着一个蜡像，旁边有投币口。投进代币，她吐出一张签，四个成语各缺一个字：{clue}。
        reset: Take the token from the coin box, and reload the card. | 从投币箱取回代币，把签装回去。
      - name: cup trick | 扣碗戏法
        kind: logic
        needs: page of patter, little gold cup | 一页台词、小金碗
        opens: conjuring table | 魔术桌
        things: gold cup, silver cup, copper cup, wooden cup | 金碗、银碗、铜碗、木碗
        text: |
          A mat has four circles, and only three cups. The set is: {key}. The patter runs: “Watch closely! {clue}”
          毡垫上有四个圆圈，碗却少了一只。整套应该是：{key}。台词写着：“各位看仔细了！{clue}”
      - name: ventriloquist's dummy | 腹语木偶
        kind: cipher
        needs: decoder ring | 解码戒指
        opens: dummy's suitcase | 木偶的手提箱
        things: DOVES, TRICK, CLOAK, CARDS, SMOKE | MOSHU=魔术、BAIGE=白鸽、LIMAO=礼帽、WUTAI=舞台
        text: |
          The dummy holds a slate that says {clue}. The ring has two turning alphabets, and is engraved “My dummy is always {key} letters ahead of me.”
          木偶抱着一块小黑板，写着 {clue}。戒指上有两圈可以转动的字母，内侧刻着“我的木偶总比我快 {key} 个字母”。
      - name: chained milk can | 锁链奶桶
        kind: knack
        needs: escapologist's hook | 逃脱师的铁钩
        text: A chain is threaded through the lid and two rings. It has no lock, and seems to have no end. | 一条铁链穿过桶盖和两个铁环，没有锁，也找不到头。
        hint: Do not pull. Use the hook to pass a loop of chain through the far ring. | 别硬拽。用钩子把一段链子从远处那个环里掏过去。
        solution: Pass the loop through the ring and over the handle. The lid lifts on the {gives}. | 把链圈掏过铁环，再绕过把手，桶盖就开了，里面是{gives}。
        reset: Put the {gives} in the can, and thread the chain back the same way. | 把{gives}放回奶桶，按相反的步骤穿好铁链。
      - name: magic square | 数字方阵
        kind: grille
        needs: punched ticket | 打过孔的戏票
        opens: nest of boxes | 套盒
        text: |
          A mind-reader's board has a star at one corner: {key}. The ticket has a star too, and four holes: {clue}.
          读心术用的数字板，一角有颗星：{key}。戏票的一角也有颗星，上面打了四个孔：{clue}。
  - name: auditorium | 演出厅
    door: iron pass door | 上场门
    text: One bare lamp on the stage, and three hundred empty seats. | 台上只亮着一盏灯，台下是三百个空座位。
    puzzles:
      - name: prompter's box | 提词台
        kind: search
        text: A low hood at the front of the stage hides a shelf from the audience. | 台口有一个矮罩子，挡住了观众的视线。
        hint: Get down to the prompter's level. | 蹲下来，从提词人的角度看。
        solution: Reach up inside the hood for the {gives}. | 伸手到罩子里面往上摸，能找到{gives}。
        reset: Put the {gives} back on the shelf inside the hood. | 把{gives}放回罩子里的搁板上。
      - name: mind-reading slate | 读心术黑板
        kind: sums
        opens: prediction chest | 预言箱
        things: rabbit, dove, hat, wand | 兔子、鸽子、礼帽、手杖
        text: |
          Last night's sums are still on the slate, in pictures: {key}. Under “You are thinking of” it has: {clue}.
          黑板上还留着昨晚的图画算式：{key}。“你心里想的是”后面画着：{clue}。
      - name: spotlight | 追光灯
        kind: reveal
        needs: cut-out disc, cartridge fuse | 镂空灯片、保险管
        opens: lamp locker | 灯具柜
        text: The spotlight has an empty slot, and no fuse. The backdrop is painted with broken strokes that spell nothing. | 追光灯上有一个空插槽，保险管也被拔了。幕布上画着一些断断续续的笔画，什么也不像。
        hint: Put the disc in the lamp, and aim so that light and paint join up. | 把灯片插进去，转动追光灯，让光影和笔画接上。
        solution: Light and paint together make {code}. | 光影和笔画合在一起，是 {code}。
        reset: Take out the disc and the fuse, and swing the lamp away. | 取出灯片和保险管，把灯转离幕布。
      - name: chalk marks | 走位记号
        kind: route
        needs: assistant's cue card | 助手的提示卡
        opens: sword basket | 插剑箱
        things: star, moon, sun, heart, key, eye | 星星、月亮、太阳、爱心、钥匙、眼睛
        text: |
          Seen from the footlights, six marks on the boards are {key}. The cue card gives the assistant's steps: {clue}.
          从台口看，地板上有六个记号，{key}。提示卡上是助手的走位：{clue}。
      - name: fly ropes | 吊景绳
        kind: relay
        needs: cue-light key | 信号灯钥匙
        opens: hanging trunk | 悬空的箱子
        things: forest, castle, sea, clouds | 森林、城堡、大海、云朵
        text: |
          While the key is turned at the prompt desk, it flashes five scenes: {clue}. The four labelled ropes are in the far wing.
          在舞台监督台上拧住钥匙，信号灯依次亮出五个场景：{clue}。挂着标签的四根绳子在对面的侧幕里。
      - name: spirit cabinet | 通灵柜
        kind: morse
        needs: medium's handbook | 灵媒手册
        bulky: true
        opens: séance drawer | 通灵桌的抽屉
        text: |
          Draw the curtain, and something inside raps and scrapes: {clue}. The handbook gives the spirits' signal for each digit.
          拉上帘子，柜子里就传出短促的敲击和长长的刮擦声：{clue}。手册里写着每个数字的暗号。
      - name: trapdoor | 舞台活板门
        kind: tool
        needs: iron ring | 铁拉环
        text: A small square is cut in the boards, with a threaded hole in the middle. | 台板上有一圈方形的细缝，正中有个带螺纹的小孔。
        hint: It only lacks a handle. | 它只是缺个把手。
        solution: Screw in the ring and lift, to find the {gives}. | 把拉环拧上去，提起来，下面是{gives}。
        reset: Put the {gives} under the trap, and unscrew the ring. | 把{gives}放回活板门下，拧下拉环。
