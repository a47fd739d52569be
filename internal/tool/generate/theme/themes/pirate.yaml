title: Pirate ship | 海盗船
stories:
  - name: Mutiny on the Black Heron | 黑鹭号哗变
    text: |
      The crew has gone ashore to drink, and at the turn of the tide they will be back to hang you. The captain's four doubloons open the hatch to the longboat.
      船员们都上岸喝酒去了，等潮水一转，他们就回来处置你们。找齐船长的四枚金币，才能打开通往小艇的舱盖。
  - name: The Widow's Gold | 女船长的黄金
    text: |
      Captain Ching's ship has struck a reef, and is going down with you aboard. She trusted nobody, so the way to the longboat opens only to her four marked doubloons.
      郑船长的船触了礁，正带着你们一点点下沉。她谁也信不过，通往小艇的舱盖只认她那四枚做了记号的金币。
pieces: skull doubloon, anchor doubloon, mermaid doubloon, crown doubloon | 骷髅金币、铁锚金币、人鱼金币、王冠金币
decoys: eye patch, ship's biscuit, wooden spoon, parrot feather | 眼罩、硬饼干、木勺、鹦鹉羽毛
exit: {name: longboat | 小艇, door: escape hatch | 逃生舱盖, text: "Two oars, and a light on the shore. | 两支桨，远处岸上有一点灯火。"}
finales:
  - name: dead man's hand | 骷髅的手
    kind: logic
    text: |
      A skeleton holds out a tray with four round hollows in a row. Its last words are cut in the rim: “{clue}”
      一具骷髅托着一只盘子，上面有一排四个圆槽。盘沿刻着它的遗言：“{clue}”
  - name: articles of the ship | 分赃契约
    kind: sums
    text: |
      The articles say what each coin is worth, with its stamp in place of its name: {key}. Fitted into the four notches at the foot, the coins run: {clue}.
      契约上用图案写着每枚金币值几份：{key}。契约下方有四个缺口，金币按齿纹嵌进去，依次是：{clue}。
rooms:
  - name: gun deck | 炮舱
    text: Low beams, swinging hammocks, and the sea slapping at the planks. | 横梁压得很低，吊床来回晃荡，海浪拍打着船板。
    puzzles:
      - name: hammocks | 吊床
        kind: search
        text: Three hammocks hang empty, but one of them sags. | 三张吊床都没人，却有一张往下坠着。
        hint: A sailor sleeps on what he values. | 水手总把值钱的东西压在身下。
        solution: A pocket under the sagging hammock holds the {gives}. | 下坠的那张吊床底下缝着暗袋，里面是{gives}。
        reset: Put the {gives} back in the hammock's pocket. | 把{gives}放回吊床的暗袋。
      - name: coil of rope | 缆绳堆
        kind: search
        text: A hawser is coiled knee high, with a bucket upside down on top. | 粗缆绳盘得齐膝高，顶上扣着一只木桶。
        hint: A coil is hollow in the middle. | 盘起来的缆绳，中间是空的。
        solution: Lift the bucket and reach into the coil for the {gives}. | 拿开木桶，伸手到缆绳中间，能摸到{gives}。
        reset: Drop the {gives} into the coil, and put the bucket on top. | 把{gives}放回缆绳中间，扣上木桶。
      - name: wanted posters | 通缉令
        kind: sort
        opens: bosun's locker | 水手长的柜子
        things: Red Anne, One-Eyed Jack, Long Tom, Mad Molly, Salt Peter | 红发安妮、独眼杰克、长腿汤姆、疯婆莫莉、铁钩老三
        span: [100, 900]
        row: "{thing}, {measure} guineas, cell {digit} | {thing}，悬赏 {measure} 两，{digit} 号牢房"
        text: |
          Four posters are nailed up under the words “The cheapest hangs first”: {key}.
          四张通缉令钉在墙上，上方刻着“赏金少的先上绞架”：{key}。
        hint: Put them in order of reward, and read the cells. | 按赏金从少到多排好，再读牢房号。
      - name: tattooed sailor | 文身水手像
        kind: route
        opens: gunner's chest | 炮手的箱子
        things: anchor, swallow, heart, dagger, mermaid, whale | 铁锚、海燕、红心、匕首、人鱼、鲸鱼
        text: |
          A wooden sailor has six tattoos on his back: {key}. Round his arm, “How I came by them” runs: {clue}.
          木雕水手的背上有六个文身，{key}。胳膊上绕着一圈“我的来路”：{clue}。
      - name: cannon | 火炮
        kind: knack
        needs: ramrod head | 通条钩
        text: Something is wedged far down the barrel. A bare pole is chained to the carriage. | 炮膛深处卡着什么东西。炮架上拴着一根光秃秃的长杆。
        hint: Screw the head on the pole, and twist as you push. | 把钩子装到长杆上，边转边往里探。
        solution: Hook the powder bag out of the barrel. It holds the {gives}. | 把炮膛里的火药袋钩出来，里面是{gives}。
        reset: Ram the bag home with the {gives} in it, and unscrew the head. | 把{gives}装回火药袋，推进炮膛，卸下钩子。
      - name: signal flags | 信号旗
        kind: symbols
        needs: signal book, furled flag | 旗语手册、卷起的小旗
        opens: flag locker | 旗箱
        things: red cross, blue stripe, yellow disc, black diamond, white star, green check | 红十字旗、蓝条旗、黄圆旗、黑菱旗、白星旗、绿格旗
        text: |
          A line has three flags and a gap. Made whole, it reads from the top: {clue}. The book gives each flag a number: {key}.
          绳上挂着三面旗，还空着一个位置。补齐以后，从上到下是：{clue}。手册里每面旗对应一个数字：{key}。
        hint: A hoist is read from the top. | 旗语要从上往下读。
        reset: Take the fourth flag off the line. | 把补上去的那面旗取下来。
      - name: ship's bell | 船钟
        kind: clock
        needs: watch bill | 值更表
        opens: sea chest | 水手箱
        text: |
          A slate by the bell says “Last rung at {key}.” The watch bill says “The guard changes {clue} minutes after the bell, and the hour is the password.”
          船钟旁的石板上写着“上次敲钟 {key}”。值更表上写着：“敲钟后 {clue} 分钟换岗，换岗的时刻就是口令。”
      - name: parrot | 鹦鹉
        kind: sayings
        needs: wooden cracker | 木头饼干
        opens: ditty box | 杂物匣
        text: |
          A stuffed parrot has its beak open over an empty dish. Once fed, it recites, with a squawk for each gap: {clue}.
          一只鹦鹉标本对着空食盆张着嘴。喂了它，它就背起成语来，每句都有一个字被怪叫盖住：{clue}。
        reset: Empty the parrot's dish. | 清空鹦鹉的食盆。
      - name: capstan | 绞盘
        kind: teamwork
        needs: iron pin | 铁销
        text: A cage hangs from the beams on the capstan's rope, and flies back up when the bar is let go. | 一只铁笼吊在梁上，绳子连着绞盘，一松手笼子就升回去。
        hint: One of you must hold the bar while another pins the rope at the far post. | 一个人推住绞盘，另一个人去对面的柱子上插销。
        solution: Wind the cage down and pin it, then take out the {gives}. | 把铁笼绞下来，插上铁销，取出{gives}。
        reset: Put the {gives} in the cage, draw the pin, and ease the cage up. | 把{gives}放回铁笼，拔出铁销，让笼子慢慢升上去。
  - name: hold | 货舱
    door: hold grating | 货舱栅门
    text: Plunder from a dozen ships, and a smell of tar and pepper. | 十几条船上抢来的货都堆在这里，满是焦油和胡椒的气味。
    puzzles:
      - name: spice sacks | 香料袋
        kind: search
        text: The sacks are sewn shut, but for one that is tied with a bow. | 麻袋都缝了口，只有一袋打的是活结。
        hint: No sailor tied that knot. | 水手不会打那样的结。
        solution: Untie the sack and dig in the peppercorns for the {gives}. | 解开活结，在胡椒粒里翻出{gives}。
        reset: Bury the {gives} in the sack, and tie a bow. | 把{gives}埋回麻袋，打上活结。
      - name: quartermaster's board | 军需官的账板
        kind: sums
        opens: pay chest | 饷银箱
        things: rum, pork, powder, limes | 朗姆酒、咸肉、火药、青柠
        text: |
          The quartermaster cannot write, so his sums are in pictures: {key}. Four are drawn again below: {clue}.
          军需官不识字，账都是画出来的：{key}。最下面又画了四样：{clue}。
      - name: cargo | 货堆
        kind: count
        needs: bill of lading | 提货单
        opens: tea chest | 茶叶箱
        things: keg, bottle, cannonball, lantern, cheese | 木桶、酒瓶、炮弹、提灯、奶酪
        text: |
          The cargo is lashed behind a net: {key}. The sea has washed the amounts off the bill, which lists: {clue}.
          货物捆在一张网后面：{key}。提货单上的数量被海水泡没了，只剩品名：{clue}。
        hint: Take stock of what is on the bill, and nothing else. | 只清点提货单上有的东西。
      - name: bilge pipe | 舱底水管
        kind: knack
        needs: tin mug | 铁皮杯
        bulky: true
        text: A corked jar lies at the bottom of a tall pipe, beside a butt of water. | 一根竖管的底部躺着一只塞紧的小罐，旁边有一大桶水。
        hint: If you cannot go down to it, make it come up to you. | 手下不去，就让它自己浮上来。
        solution: Fill the pipe until the jar floats up with the {gives}. | 往管里舀水，小罐浮上来，里面是{gives}。
        reset: Drain the pipe into the butt, and drop the jar in with the {gives}. | 把管里的水放回桶中，{gives}装回小罐，丢进管底。
      - name: prisoner's wall | 囚犯的刻字
        kind: cipher
        needs: brass cipher ring | 黄铜密码环
        opens: slop chest | 衣物箱
        things: SHARK, CORAL, PLANK, STORM, SKULL | HAITU=海图、JINBI=金币、HAIOU=海鸥、SHAYU=鲨鱼
        text: |
          A prisoner scratched {clue} on the planks, beside a drawing of a ring. The ring has two alphabets, and “drifted {key} points” engraved inside.
          囚犯在船板上刻下 {clue}，旁边画着一个圆环。密码环上有两圈字母，内侧刻着“偏航 {key} 格”。
      - name: row of kegs | 一排酒桶
        kind: logic
        needs: cook's note | 厨子的字条
        opens: larder | 食品柜
        things: rum, water, vinegar, oil | 酒桶、水桶、醋桶、油桶
        text: |
          Four small kegs have rolled off a rack of four cradles: {key}. The cook's note says how they go: “{clue}”
          四只小桶从架子上滚了下来：{key}。厨子的字条写着该怎么摆：“{clue}”
      - name: nailed crate | 钉死的木箱
        kind: tool
        needs: marlinspike | 铁锥
        bulky: true
        text: One crate is marked CAPTAIN ONLY, and its lid is scarred at one corner. | 一只木箱上写着“船长专用”，箱盖的一角有撬过的痕迹。
        hint: Lever it where it was levered before. | 别人从哪里撬，你就从哪里撬。
        solution: Prise up the scarred corner to find the {gives}. | 从那个角撬开箱盖，里面是{gives}。
        reset: Put the {gives} in the crate, and press the lid on to its catches. | 把{gives}放回木箱，把箱盖按回卡扣。
  - name: captain's cabin | 船长室
    door: cabin door | 船长室的门
    text: Stern windows, a table of charts, and a supper going cold. | 船尾一排大窗，桌上摊着海图，晚饭已经凉了。
    puzzles:
      - name: captain's coat | 船长的大衣
        kind: search
        text: A red coat hangs on a peg. Its pockets are empty, yet it hangs to one side. | 钩子上挂着一件红色大衣，口袋是空的，衣摆却歪向一边。
        hint: Smugglers do not use pockets. | 走私的人从来不用口袋。
        solution: Unbutton the lining to find the {gives}. | 解开衬里的暗扣，里面是{gives}。
        reset: Button the {gives} into the lining, and hang the coat up. | 把{gives}放回衬里，扣好，挂回大衣。
      - name: torn treasure map | 撕碎的藏宝图
        kind: jigsaw
        opens: chart drawer | 海图抽屉
        text: A map lies on the table in fourteen scraps. | 桌上的藏宝图被撕成了十四片。
        hint: Follow the coastline, then read what is written by the cross. | 顺着海岸线拼，再看红叉旁边写着什么。
        solution: The whole map says “{code} paces” beside the cross. | 拼好以后，红叉旁写着“{code} 步”。
        reset: Mix the fourteen scraps on the table. | 把十四块碎片打乱，摊在桌上。
      - name: sea chart | 海图
        kind: route
        needs: ship's log | 航海日志
        bulky: true
        opens: strongbox | 保险箱
        things: Skull Rock, Turtle Bay, Port Royal, Gull Island, Shark Reef, Fort George | 骷髅礁、海龟湾、皇家港、海鸥岛、鲨鱼滩、炮台山
        text: |
          The chart shows {key}. The log gives the last voyage: {clue}.
          海图上，{key}。日志里记着最后一次航行：{clue}。
      - name: stern window | 船尾窗
        kind: reveal
        needs: spyglass, lens | 望远镜筒、镜片
        bulky: true
        opens: window seat | 窗下的储物箱
        text: Far off through the window lies a navy ship, too small to make out. | 窗外远远停着一艘官船，小得看不清。
        hint: Fit the lens to the spyglass, and look at her sail. | 把镜片装进镜筒，看看那艘船的帆。
        solution: Through the glass, her sail bears the number {code}. | 从望远镜里看，帆上的编号是 {code}。
        reset: Take the lens out of the spyglass. | 把镜片从镜筒里取出来。
      - name: ship's wheel | 舵轮
        kind: relay
        needs: compass needle | 罗盘针
        opens: binnacle cupboard | 罗盘柜
        things: north, east, south, west | 东、南、西、北
        text: |
          Put back on its pivot, the needle swings to five points in turn: {clue}. The wheel, marked with the same points, is behind a screen.
          把针装回罗盘，它会依次指向五个方位：{clue}。舵轮上标着同样的方位，却隔在屏风后面。
        reset: Take the needle off its pivot. | 取下罗盘针。
      - name: letter of marque | 私掠许可证
        kind: grille
        needs: shot-torn playing card | 带弹孔的纸牌
        opens: pistol case | 手枪匣
        text: |
          The letter ends in a block of figures, with a wax spot at one corner: {key}. The card has a wax spot too, and four holes: {clue}.
          许可证末尾有一方数字，一角滴着火漆：{key}。纸牌的一角也有火漆，上面有四个弹孔：{clue}。
      - name: figurehead model | 船首像模型
        kind: tool
        needs: glass eye | 玻璃眼珠
        text: A carved sea serpent glares from the wall with its one eye. | 墙上的木雕海蛇瞪着仅剩的一只眼睛。
        hint: It would like its other eye back. | 它想要回另一只眼睛。
        solution: Press the eye into the socket, and the jaws open on the {gives}. | 把眼珠按进眼窝，蛇嘴张开，里面是{gives}。
        reset: Take the eye out, and shut the {gives} in the jaws. | 取出眼珠，把{gives}放回蛇嘴，合上。
