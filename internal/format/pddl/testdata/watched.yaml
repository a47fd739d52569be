pickup: auto
rooms:
  hall:
  shrine: {items: idol}
doors:
  - {from: hall, to: shrine, one_way: true}
actions:
  burn: {consumes: idol, time: 5}
npcs:
  priest: {room: hall, catches: idol}
goal: at(shrine) and not idol
