# What all themes share. Words are "English | 中文", or an English line above a Chinese one.
# A change here changes the rooms that seeds give; adding a kind does not.

# A kind says how long a puzzle takes, in minutes, and which method of codes.go makes its code.
# A puzzle takes from its kind whichever of `things`, `row`, `hint` and `solution` it leaves out.
kinds:
  # Done by hand, with no code. The puzzle says how, in its `solution` and `reset`.
  search: {time: 2, range: [1, 4]}
  tool: {time: 1, range: [1, 2]}
  knack: {time: 3, range: [2, 6]}
  teamwork: {time: 3, range: [2, 5], players: 2}

  # The code is there to be read, once the players have done what the puzzle's `solution` says.
  reveal: {time: 2, range: [1, 4], method: number, lock: digits}
  jigsaw: {time: 5, range: [3, 8], method: number, lock: digits}

  # {key} gives each thing a digit, and {clue} names four of the things.
  symbols:
    time: 3
    range: [2, 5]
    method: match
    lock: digits
    row: "{thing} {digit} | {thing} {digit}"
    solution: "Look each one up, in order: {working}. | 按顺序逐个对照：{working}。"
  count:
    time: 4
    range: [2, 7]
    method: match
    lock: digits
    row: "{thing} ×{digit} | {thing}×{digit}"
    solution: "Count each sort, in the order given: {working}. | 按给出的顺序数出每一种的数量：{working}。"

  # {key} gives four things a digit each, and a {measure} from the puzzle's `span`. Least comes first.
  # With no span, the order is that of `things`, which {clue} lists.
  sort:
    time: 4
    range: [2, 7]
    method: sort
    lock: digits
    row: "{thing} {digit} | {thing} {digit}"
    solution: "In order, they are: {working}. | 排好以后依次是：{working}。"

  # {clue} is four of the things, each written here as "what players see=its digit".
  facts:
    time: 5
    range: [3, 8]
    method: facts
    lock: digits
    solution: "Each stands for one digit: {working}. | 每一项对应一位数字：{working}。"
  morse:
    time: 6
    range: [4, 10]
    method: facts
    lock: digits
    things: |
      •––––=1, ••–––=2, •••––=3, ••••–=4, •••••=5, –••••=6, ––•••=7, –––••=8, ––––•=9
      •––––=1、••–––=2、•••––=3、••••–=4、•••••=5、–••••=6、––•••=7、–––••=8、––––•=9
    hint: Five signals make one digit. Write down short and long first, and look them up afterwards. | 每五下是一个数字。先把长短记下来，再去查表。
    solution: "It is Morse code: {working}. | 这是摩尔斯电码：{working}。"
  sayings:
    time: 4
    range: [2, 7]
    method: facts
    lock: digits
    things: |
      “back to square __”=1, “it takes __ to tango”=2, “the __ Musketeers”=3, “a __-leaf clover”=4, “give me a high __”=5, “__ feet under”=6, “sail the __ seas”=7, “pieces of __”=8, “a stitch in time saves __”=9
      “□鸣惊人”=1、“□龙戏珠”=2、“入木□分”=3、“□面楚歌”=4、“学富□车”=5、“□神无主”=6、“□窍生烟”=7、“□仙过海”=8、“□霄云外”=9
    hint: Say each phrase aloud. What sort of word is missing every time? | 把成语补全。缺的那几个字有什么共同点？
    solution: "Each gap is a number: {working}. | 每个成语缺的都是数字：{working}。"
  # English hides a number in the spelling. Chinese counts the strokes of a character.
  writing:
    time: 5
    range: [3, 9]
    method: facts
    lock: digits
    things: |
      STONE=1, DRIFTWOOD=2, WITH REEDS=3, HALF OUR GOLD=4, IF I VENTURE=5, ATLAS IX=6, THIS EVENING=7, FREIGHT=8, CANINE=9
      “乙”=1、“刀”=2、“山”=3、“月”=4、“石”=5、“竹”=6、“花”=7、“雨”=8、“春”=9
    hint: Never mind the meaning or the spaces. A number is spelt out inside each. | 别管字的意思。用手指把每个字写一遍，一共写了几笔？
    solution: "A number is spelt inside each: {working}. | 数每个字的笔画：{working}。"

  # {clue} is a word of `things`, moved {key} letters on. Chinese words are "PINYIN=汉字".
  cipher:
    time: 6
    range: [4, 10]
    method: shift
    lock: letters
    hint: Each letter stands for the one {key} places earlier in the alphabet. | 把每个字母沿字母表往回数 {key} 位，再当成拼音来读。
    solution: "Move each letter of {clue} back by {key}, to spell {working}. | 把 {clue} 的每个字母往回移 {key} 位，得到“{working}”的拼音。"

  # {key} lays six things out in two rows, and {clue} is a walk among them.
  route:
    time: 5
    range: [3, 8]
    method: route
    lock: directions
    hint: Trace the journey with a finger. Which way does it move at each step? | 用手指把路线走一遍。每一步是朝哪个方向？
    solution: "Follow the journey: {working}. | 沿路线走：{working}。"

  # {key} is four sums that fix the digits of four things, and {clue} is their order.
  sums:
    time: 6
    range: [3, 10]
    method: sums
    lock: digits
    row: "{thing} = {digit} | {thing} = {digit}"
    hint: Start with the line that has the same thing twice, and carry its value to the next. | 先算两样东西相同的那一行，再把结果代入别的行。
    solution: "The sums give {working}. | 由算式可得：{working}。"

  # {key} is a square of digits, and {clue} says where a mask has its holes.
  grille:
    time: 4
    range: [2, 7]
    method: grille
    lock: digits
    hint: Lay one on the other, with the marked corners together, and read through the holes. | 把两样东西叠在一起，对齐有记号的角，看孔里露出什么。
    solution: With the marked corners together, the holes show {working}, from the top down. | 对齐有记号的角，孔里从上到下露出 {working}。

  # {key} is a time of day, and {clue} the minutes to add to it.
  clock:
    time: 3
    range: [2, 6]
    method: clock
    lock: digits
    hint: Add the minutes to the time. Hours and minutes together make four digits. | 把分钟数加到那个时刻上，几点几分连起来正好四位。
    solution: "{clue} minutes after {key} is {working}. | {key} 再过 {clue} 分钟是 {working}。"

  # {clue} is rules that allow one order of four things.
  logic:
    time: 7
    range: [4, 12]
    method: logic
    lock: places
    hint: Lay all four out, and move them about. Settle the two ends first. | 把四样都摆出来，边读边挪。先确定两头各是什么。
    solution: No other order keeps every rule. | 只有这一种排法符合全部条件。

  # {key} lists the things, and {clue} is five of them to repeat.
  echo: &echo
    time: 3
    range: [2, 5]
    method: echo
    lock: buttons
    solution: Repeat the five in the same order. | 照原来的顺序重复这五下。
  relay:
    <<: *echo
    players: 2
    hint: Nobody can see and reach at once. One of you calls out, and another does it. | 看得见的人够不着，够得着的人看不见。一个人报，一个人动手。
    solution: One player calls out the five, and another repeats them. | 一人报出这五下，另一人照着做。

# A lock's `text` ends the puzzle's, and its `answer` is the last hint.
locks:
  digits:
    text: The {opens} has a four-digit lock. | {opens}上有一把四位数字锁。
    answer: Set the lock on the {opens} to {code}. | 把{opens}上的锁拨到 {code}。
    reset: Lock the {opens} and scramble the dials. | 锁好{opens}，拨乱密码。
  letters:
    text: The {opens} has a five-letter word lock. | {opens}上有一把五位字母锁。
    answer: Set the lock on the {opens} to {code}. | 把{opens}上的锁拨到 {code}。
    reset: Lock the {opens} and scramble the letters. | 锁好{opens}，拨乱字母。
  directions:
    text: The {opens} has a directional padlock. | {opens}上挂着一把方向锁。
    answer: Click the shackle twice to clear the lock on the {opens}, then push {code}. | 把{opens}上的锁梁按两下清零，再依次拨：{code}。
    reset: Lock the {opens} and clear the padlock. | 锁好{opens}，把方向锁清零。
  places:
    text: The right order, and a press of the stud, release the {opens}. A wrong try blocks the stud for a minute. | 摆好后按一下机关钮，对了{opens}就会弹开，错了要等一分钟才能再按。
    answer: "From left to right: {code}. | 从左到右依次是：{code}。"
    reset: Clear the four places, and shut the {opens} until its magnet holds. | 清空四个位置，把{opens}关好，确认电磁锁吸合。
  buttons:
    text: The right sequence releases the {opens}. | 顺序对了，{opens}就会弹开。
    answer: "The sequence is {code}. | 正确的顺序是：{code}。"
    reset: Shut the {opens} until its magnet holds. | 把{opens}关好，确认电磁锁吸合。

phrases:
  minutes: min | 分钟
  sentences: "{a} {b} | {a}{b}"
  comma: "{a}, {b} | {a}、{b}"
  semicolon: "{a}; {b} | {a}；{b}"
  and: "{a} and the {b} | {a}和{b}"
  also: "{a}, the {b} | {a}、{b}"
  code: "Answer: {code}. | 答案：{code}。"
  first hint of a search: Something in the {room} has not been searched yet. | 再搜搜{room}，还有地方没找过。
  search there: Search the {name}. | 去搜{name}。
  first hint: All that you need for the {name} is in plain sight. | 先看看{name}，要用的线索都在明处。
  first hint with needs: Have you found the {needs}? Then try the {name}, in the {room}. | 找到{needs}了吗？带到{room}，看看{name}。
  holds: The {opens} holds the {gives}. | {opens}里放着{gives}。
  leads: This opens the way to the {beyond}. | 由此可以前往{beyond}。
  put back: Put the {gives} back in the {opens}. | 把{gives}放回{opens}。
  up: up | 上
  down: down | 下
  left: left | 左
  right: right | 右
  two rows: "{a} along the top, and {b} beneath them | 上排是{a}，下排是{b}"
  hole: row {a} column {b} | 第 {a} 行第 {b} 列
  at an end: The {a} is at one end. | {a}在最边上。
  at neither end: The {a} is at neither end. | {a}不在两头。
  left of: The {a} is somewhere left of the {b}. | {a}比{b}靠左。
  beside: The {a} is next to the {b}. | {a}挨着{b}。
  apart: The {a} is not next to the {b}. | {a}不挨着{b}。
