# Every field of format version 1.
version: 1
name: The vault
text: Two thieves, one guard.
unit: min
start: [street, roof]
players: 2
play: parallel
pickup: manual
inventory: {coin: 1}
goal: [jewel, not alarm]
time_limit: 30
ignore: skippable-action
x-slow: &slow {time: 2}
rooms:
  street: {exit: yes, pos: [0, 0]}
  roof: {items: [rope, coin], pos: [1, -1]}
  Hall: {name: 大厅, text: Marble., pos: [1, 0]}
  office: {requires: time % 2 == 0}
  007: {x-secret: true}
doors:
  - {<<: *slow, from: roof, to: hall, one-way: true, requires: rope, name: skylight}
  - {from: street, to: hall, toll: coin, sets: seen}
  - {from: hall, to: office, toggles: light, puzzle: A riddle.}
  - {from: hall, to: 007, consumes: Brass_Key, clears: seen}
  - {from: 007, to: street, oneWay: on, time: "0"}
actions:
  ask: {npc: clerk, says: Take it., gives: brass key, hints: [Be polite., Ask the clerk.]}
  cut wire: {room: office, clears: alarm, sets: dark, repeat: true, name: Cut the wire, text: Snip.}
  lift: {players: {hall: 1, office: 1}, unlocks: 007, toggles: light}
  crack: {room: 007, players: 1, time: 3.0, requires: {rope: 1}, consumes: rope, gives: {jewel: 1}}
npcs:
  clerk: {room: office, name: The clerk, text: Sleepy.}
  guard: {patrol: [street, hall, hall, roof], catches: seen and light and not dark and at(hall) >= 2}
items:
  jewel: {name: The jewel, max: 1, pinned: true}
flags:
  alarm: {initial: true, name: The alarm}
  dark: {lasts: 2}
